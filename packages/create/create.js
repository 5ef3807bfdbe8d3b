#!/usr/bin/env node
// Copies the template into a new folder, with the built engine packed beside it.
import { execSync } from 'node:child_process'
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join, resolve } from 'node:path'

const ENGINE = new URL('../engine/', import.meta.url)

function fail(message) {
  console.error(message)
  process.exit(1)
}

function claimFolder(target) {
  try {
    mkdirSync(target, { recursive: true })
  } catch (error) {
    fail(`${target} cannot be made a folder (${error.code}). Nothing was changed.`)
  }
  if (readdirSync(target).length > 0) fail(`${target} is not empty. Nothing was changed.`)
}

function nameOf(target) {
  const words = basename(target)
    .toLowerCase()
    .match(/[a-z0-9]+/g)
  return words?.join('-') ?? 'my-game'
}

function writeProject(folder, name) {
  cpSync(new URL('template', import.meta.url), folder, { recursive: true })
  const packed = execSync('npm pack --ignore-scripts --silent', {
    cwd: ENGINE,
    encoding: 'utf8',
    env: { ...process.env, npm_config_pack_destination: folder },
  })
  const replace = (file, from, to) =>
    writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replace(from, to))
  replace('package.json', 'file:engine.tgz', `file:${packed.trim()}`)
  for (const file of ['package.json', 'src/game.ts']) replace(file, 'my-game', name)
  writeFileSync(join(folder, '.gitignore'), 'node_modules\ndist\nplaytest.html\nplaytest-*.json\n')
}

const [folder, ...extra] = process.argv.slice(2)
if (!folder || folder.startsWith('-') || extra.length > 0)
  fail('Usage: npm run create -- <new folder>')
if (!existsSync(new URL('dist/index.js', ENGINE))) fail('Build the engine first: npm run build')

// npm runs scripts from the package's root, and says where it was called from.
const target = resolve(process.env.INIT_CWD ?? '.', folder)
claimFolder(target)

// The project is put together elsewhere, so that a failure leaves no half of one, and its one copy
// into place can refuse to overwrite.
const draft = mkdtempSync(join(tmpdir(), 'orrery-'))
try {
  writeProject(draft, nameOf(target))
  for (const entry of readdirSync(draft))
    cpSync(join(draft, entry), join(target, entry), {
      recursive: true,
      force: false,
      errorOnExist: true,
    })
} finally {
  rmSync(draft, { recursive: true })
}

console.log(`Made ${target}. In that folder:\n\n  npm install\n  npm run dev\n  npm test`)
