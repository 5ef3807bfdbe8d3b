#!/usr/bin/env node
// Copies the template into a new folder, with the built engine packed beside it.
import { execSync } from 'node:child_process'
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'

function fail(message) {
  console.error(message)
  process.exit(1)
}

const [folder, ...extra] = process.argv.slice(2)
if (!folder || folder.startsWith('-') || extra.length > 0)
  fail('Usage: npm run create -- <new folder>')

// npm runs scripts from the package's root, and says where it was called from.
const target = resolve(process.env.INIT_CWD ?? '.', folder)
if (existsSync(target) && readdirSync(target).length > 0)
  fail(`${target} is not empty. Nothing was changed.`)

const name =
  basename(target)
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '') || 'my-game'
const engine = new URL('../engine/', import.meta.url)
if (!existsSync(new URL('dist/index.js', engine))) fail('Build the engine first: npm run build')

cpSync(new URL('template', import.meta.url), target, { recursive: true })
const packed = execSync('npm pack --ignore-scripts --silent', {
  cwd: engine,
  encoding: 'utf8',
  env: { ...process.env, npm_config_pack_destination: target },
})
const replace = (file, from, to) =>
  writeFileSync(join(target, file), readFileSync(join(target, file), 'utf8').replace(from, to))
replace('package.json', 'file:engine.tgz', `file:${packed.trim()}`)
for (const file of ['package.json', 'src/game.ts']) replace(file, 'my-game', name)
writeFileSync(join(target, '.gitignore'), 'node_modules\ndist\nplaytest.html\n')

console.log(`Made ${target}. In that folder:\n\n  npm install\n  npm run dev\n  npm test`)
