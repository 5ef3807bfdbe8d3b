#!/usr/bin/env node
// Copies the starter into a new folder, with its own game or an example's, and packs the built
// engine beside it.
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
import { parseArgs } from 'node:util'

const ENGINE = new URL('../engine/', import.meta.url)
const EXAMPLES = new URL('examples/', ENGINE)
const TEMPLATES = readdirSync(EXAMPLES).filter((name) =>
  existsSync(new URL(`${name}/game.ts`, EXAMPLES)),
)
const USAGE = `Usage: npm run create -- <new folder> [--template ${TEMPLATES.join('|')}]`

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

function replaceIn(file, from, to) {
  writeFileSync(file, readFileSync(file, 'utf8').replace(from, to))
}

/** Puts an example's files in the place of the starter's game. */
function useExample(folder, example) {
  for (const part of ['src', 'art']) rmSync(join(folder, part), { recursive: true })
  cpSync(new URL(example, EXAMPLES), join(folder, 'src'), { recursive: true })
  replaceIn(join(folder, 'index.html'), 'art/firefly.svg', 'data:,')
  replaceIn(join(folder, 'index.html'), 'Firefly', example)
}

function writeProject(folder, name, example) {
  cpSync(new URL('template', import.meta.url), folder, { recursive: true })
  if (example) useExample(folder, example)
  const packed = execSync('npm pack --ignore-scripts --silent', {
    cwd: ENGINE,
    encoding: 'utf8',
    env: { ...process.env, npm_config_pack_destination: folder },
  })
  replaceIn(join(folder, 'package.json'), 'file:engine.tgz', `file:${packed.trim()}`)
  replaceIn(join(folder, 'package.json'), 'my-game', name)
  // Saves are kept by id, so two games on one site must not share one.
  replaceIn(join(folder, 'src/game.ts'), `id: '${example ?? 'my-game'}'`, `id: '${name}'`)
  const ignored = ['node_modules', 'dist', '/*.zip', 'playtest.html', 'playtest-*.json']
  writeFileSync(join(folder, '.gitignore'), `${ignored.join('\n')}\n`)
}

function readArguments() {
  try {
    return parseArgs({ allowPositionals: true, options: { template: { type: 'string' } } })
  } catch {
    fail(USAGE)
  }
}

const { positionals, values } = readArguments()
const [folder] = positionals
const { template } = values
if (positionals.length !== 1 || !folder) fail(USAGE)
if (template !== undefined && !TEMPLATES.includes(template))
  fail(`There is no template "${template}". There are: ${TEMPLATES.join(', ')}.`)
if (!existsSync(new URL('dist/index.js', ENGINE))) fail('Build the engine first: npm run build')

// npm runs scripts from the package's root, and says where it was called from.
const target = resolve(process.env.INIT_CWD ?? '.', folder)
claimFolder(target)

// The project is put together elsewhere, so that a failure leaves no half of one, and its one copy
// into place can refuse to overwrite.
const draft = mkdtempSync(join(tmpdir(), 'orrery-'))
try {
  writeProject(draft, nameOf(target), template)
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
