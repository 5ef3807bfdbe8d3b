import * as engine from '@orrery/engine'
import { afterEach, expect, test, vi } from 'vitest'
import { link } from '../sandbox/modules.ts'
import { describeError } from '../sandbox/port.ts'
import { compile } from './compile.ts'
import { locate } from './locate.ts'

const assets = { urls: { 'art/a.svg': 'data:image/svg+xml,a' }, json: { 'atlas.json': '{"n":3}' } }

const run = ({ modules }) =>
  link({ edition: 7, modules, assets }, { '@orrery/engine': engine })('main.ts')

/** Each problem of a project, as the text that it underlines and its message. */
async function problemsOf(files) {
  const compiled = compile(files)
  const edition = { number: 7, files, sourceMaps: compiled.sourceMaps }
  const problems = compiled.problems.length
    ? compiled.problems
    : await run(compiled).then(
        () => [],
        (error) => locate(edition, describeError(error)),
      )
  return problems.map(({ place, message }) => [
    `${place.file}:${files[place.file].slice(0, place.from).split('\n').length}`,
    message,
  ])
}

afterEach(() => vi.restoreAllMocks())

test('modules import each other, assets and JSON, and may await at their top', async () => {
  const files = {
    'main.ts': `import { n } from './other.ts'
import atlas from './atlas.json'
import picture from './art/a.svg'
const name: string = 'a'
export const all = [n, atlas.n, picture, new URL(\`./art/\${name}.svg\`, import.meta.url).href, 'import.meta']`,
    'other.ts': `import './main'\nexport const n = await Promise.resolve(2)`,
  }
  const url = assets.urls['art/a.svg']
  expect((await run(compile(files))).all).toEqual([2, 3, url, url, 'import.meta'])
})

test.each([
  ['const a = {\n  b: 1\n  c: 2 }', 3, "',' expected."],
  ['type A = 1\n\nthrow new Error("No")', 3, 'No'],
  ['throw new Error("No")', 1, 'No'],
  ['\nimport "./gone"', 2, 'There is no file "./gone" in this project.'],
  ['\nimport "three"', 2, 'The playground has the engine and pixi.js, but not "three".'],
  ['\n\nnew URL("b.png", import.meta.url)', 3, 'There is no file "b.png" in this project.'],
  ['import { spwan } from "@orrery/engine"\n\nspwan()', 3, 'spwan is not a function'],
])('%j is blamed on line %i', async (text, line, message) => {
  expect(await problemsOf({ 'main.ts': text })).toEqual([[`main.ts:${line}`, message]])
})

test('each fault of a definition is at its own line, also behind a constant', async () => {
  const game = `import { defineGame } from '@orrery/engine'
const rock = {
  collider: { shape: 'circle',
    radius: -1 },
} as const
export const game = defineGame({
  id: 'a',
  arena: { width: 10, height: 10 },
  prefabs: { rock },
  levels: [{ place: [
    { prefab: 'rock', x: 1, y: 1 },
    { prefab: 'rok', x: 1, y: 1 },
  ] }],
})`
  expect(await problemsOf({ 'main.ts': `import './game'`, 'game.ts': game })).toEqual([
    ['game.ts:4', expect.stringContaining('prefabs.rock.collider.radius')],
    ['game.ts:12', expect.stringContaining('Did you mean "rock"?')],
  ])
})

test("a system's error is at the system's line, and not in the engine", async () => {
  const main = `import { createWorld, defineGame, step, the } from '@orrery/engine'
function hunt(world) {
  the(world, 'rock')
}
const game = defineGame({ id: 'a', arena: { width: 9, height: 9 }, prefabs: { rock: {} }, systems: { control: [hunt] } })
step(createWorld(game))`
  expect(await problemsOf({ 'main.ts': main })).toEqual([
    ['main.ts:3', expect.stringContaining('rock')],
  ])
})

test.each([
  'while (true) {}',
  'for (let i = 0; i < 9; ) continue',
  'do ; while (true)',
  'outer: for (;;) for (const each of [1]) continue outer',
  'for (;;) await 0',
  'function* g() { while (true) {} }; g().next()',
])('%s is stopped at its line', async (loop) => {
  let now = 0
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 100))
  expect(await problemsOf({ 'main.ts': `const a: number = 1\n${loop}` })).toEqual([
    ['main.ts:2', expect.stringContaining('may be endless')],
  ])
})

test('a loop that waits for timers, and a generator, may go on for as long as they like', async () => {
  let now = 0
  vi.spyOn(performance, 'now').mockImplementation(() => now)
  const main = `function* count() { for (let i = 0; ; i++) yield i }
export const counter = count()
for (let i = 0; i < 1100; i++) if (i % 200 === 0) await new Promise((go) => setTimeout(go, 1))`
  const ticking = setInterval(() => (now += 5000))
  const { counter } = await run(compile({ 'main.ts': main })).finally(() => clearInterval(ticking))
  for (let i = 0; i < 999; i++, now += 100) counter.next()
  expect(counter.next().value).toBe(999)
})

test("a fault is followed into another file's constant, and into a call's options", async () => {
  const files = {
    'main.ts': `import { DataError } from '@orrery/engine'
import { look } from './look'
function show(_options) { throw Object.assign(new DataError('It', [{ path: 'sprites.shp', message: 'no' }]), { stack: new Error().stack.replace(/.*show.*/, '') }) }
show({ look })`,
    'look.ts': 'export const look = {\n  sprites: {\n    shp: 1 } }',
  }
  expect(await problemsOf(files)).toEqual([['look.ts:3', 'sprites.shp: no']])
})

test("a reworded error is at its cause's line, and older code's is not shown", async () => {
  const files = { 'main.ts': 'const cause = new Error("a")\nthrow new Error("b", { cause })' }
  expect(await problemsOf(files)).toEqual([['main.ts:1', 'b']])
  const thrown = { message: 'b', stack: 'at draft://6/main.ts:2:1', faults: [] }
  expect(locate({ number: 7, files, ...compile(files) }, thrown)).toEqual([])
})
