// The build shortens private property names. Most of the engine's tests run on its source, so these
// hold the built engine to it.
import { readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import * as forNode from '@orrery/engine'
import { expect, test } from 'vitest'
import { parse, privateNames } from '../packages/engine/build/private-names.ts'
import * as forBundlers from '../packages/engine/dist/bundlers/index.js'
import * as source from '../packages/engine/src/index.ts'
import { ENGINE, sourcesIn } from './sources.ts'

const DIST = join('packages', 'engine', 'dist')

function namesIn(mechanic, files = {}) {
  const all = Object.entries({ 'index.ts': '', 'systems/a.ts': mechanic, ...files })
  const sources = all.map(([path, text]) => parse(resolve('src', path), text))
  return privateNames(sources, sources.slice(0, 1))
}

const TYPE = 'export interface Work { slack: number }\n'
const exporting = (name) => ({ 'index.ts': `export { ${name} } from './systems/a.ts'` })

test.each([
  ['a member of a type', TYPE],
  ['a column', "createTable(['slack'], [])"],
  ['a column in a named list', "const LIST = ['slack'] as const; createTable(LIST, [])"],
  [
    'used inside a public function',
    `${TYPE}export function run(): void { let work: Work }`,
    exporting('run'),
  ],
  [
    "in a public mechanic's state",
    `${TYPE}const Kept = defineState<Work>({}); export const own = defineMechanic({ state: [Kept] })`,
    exporting('own'),
  ],
])('a name is private if it is only %s', (_, mechanic, files) => {
  expect(namesIn(mechanic, files)).toEqual(['slack'])
})

test.each([
  ['in an exported type', TYPE, exporting('Work')],
  ['in a public signature', `${TYPE}export function run(work: Work): void {}`, exporting('run')],
  ['in an inferred result', `${TYPE}export const run = () => ({ slack: 1 })`, exporting('run')],
  [
    'reached under another name',
    TYPE,
    {
      'index.ts': "export { Outer } from './systems/b.ts'",
      'systems/b.ts': "import type { Work as Job } from './a.ts'; export type Outer = Job[]",
    },
  ],
  ['a field', `${TYPE}const Part = defineComponent('part', { slack: field.float() })`],
  ['in an event', `${TYPE}const Done = defineEvent<Work>('done')`],
  ['also a text', `${TYPE}const key = 'slack'`],
  ['in a list with other uses', "const LIST = ['slack'] as const; createTable(LIST, []); f(LIST)"],
  ['used outside the mechanics', TYPE, { 'view/b.ts': 'element.slack = 1' }],
  ["one of JavaScript's", 'interface Work { sign: number }'],
  ["one of a package's", "import Flatbush from 'flatbush'; interface Work { neighbors: number }"],
])('a name is kept if it is %s', (_, mechanic, files) => {
  expect(namesIn(mechanic, files)).toEqual([])
})

test('no shortened name is a property in the published types', () => {
  const types = readdirSync(DIST)
    .filter((name) => name.endsWith('.d.ts'))
    .map((name) => readFileSync(join(DIST, name), 'utf8'))
    .join('\n')
  const sources = sourcesIn(ENGINE).map((file) => parse(resolve(file), readFileSync(file, 'utf8')))
  const entries = sources.filter(({ path }) =>
    /[\\/](index|browser|mechanics|main|vite)\.ts$/.test(path),
  )
  const names = privateNames(sources, entries)
  const published = new Set(types.match(/(?<=(^|[{;])\s*(readonly )?)\w+(?=\??[:(])/gm))
  expect(names.length).toBeGreaterThan(20)
  expect(published).toContain('normalX')
  expect(names.filter((name) => published.has(name))).toEqual([])
})

const SHAPES = [
  { shape: 'circle', radius: 9 },
  { shape: 'box', width: 22, height: 14, angle: 0.4 },
  { shape: 'polygon', points: [-9, 9, 0, 9].map((x, i) => ({ x, y: [-9, -9, 0, 9][i] })) },
]
const SCENE = {
  id: 'scene',
  arena: { width: 400, height: 300 },
  gravity: { y: 120 },
  levels: [
    {
      place: [
        { x: 200, y: 150, collider: SHAPES[0], well: { strength: 1e6 } },
        { x: 60, y: 240, collider: { shape: 'segment', x2: 200, y2: 30 } },
        ...[290, 270, 250].map((y) => ({
          x: 380,
          y,
          collider: { shape: 'box', width: 20, height: 20 },
          body: {},
          edges: 'stop',
        })),
        ...Array.from({ length: 40 }, (_, i) => ({
          x: 20 + (i % 10) * 38,
          y: 20 + Math.floor(i / 10) * 35,
          collider: { ...SHAPES[i % 3], sensor: i % 7 === 0 },
          velocity: { x: (i - 20) * 40 },
          body: { bounce: (i % 5) / 4 },
          edges: ['bounce', 'wrap', 'stop', 'despawn'][(i >> 1) % 4],
          trail: {},
        })),
      ],
    },
  ],
}

test.each([
  ['bundlers', forBundlers],
  ['Node', forNode],
])('the build for %s runs as the source does', (_, built) => {
  const [expected, actual] = [source, built].map((engine) => {
    const world = engine.createWorld(engine.loadGame(SCENE), { seed: 1 })
    const seen = Array.from({ length: 240 }, () => {
      engine.step(world)
      return [
        engine.hash(world),
        engine.events(world, engine.Touched),
        engine.raycast(world, { x: 0, y: 0 }, { x: 400, y: 300 }),
        engine.particles(world).count,
      ]
    })
    return { seen, bytes: engine.snapshot(world) }
  })
  expect(expected.seen.flatMap(([, touches]) => touches).length).toBeGreaterThan(50)
  expect(actual).toEqual(expected)
})
