import { readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { gzipSync } from 'node:zlib'
import { build } from 'vite'
import { expect, test, vi } from 'vitest'
import { temporaryFolder } from './project.ts'

const ENGINE = resolve('packages/engine')
const pathOf = (file) => JSON.stringify(join(ENGINE, file))

const FIRST_GAME = `export { game } from ${pathOf('examples/slingshot/game.ts')}
export { createWorld, status, step } from ${pathOf('dist/bundlers/index.js')}
`

/** Gives the bundler the engine's source maps, so that its own map names the engine's source files. */
const engineSourceMaps = {
  name: 'engine-source-maps',
  load: (id) =>
    id.includes('/engine/dist/')
      ? { code: readFileSync(id, 'utf8'), map: readFileSync(`${id}.map`, 'utf8') }
      : undefined,
}

/** A program as a user's build makes it, and the files that have some code in it. */
async function bundle(program) {
  const input = join(temporaryFolder(), 'main.js')
  writeFileSync(input, program)
  // Vitest has set it to "test". A user's `vite build` sets this.
  vi.stubEnv('NODE_ENV', 'production')
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [engineSourceMaps],
    build: {
      write: false,
      sourcemap: 'hidden',
      rolldownOptions: { input, preserveEntrySignatures: 'strict' },
    },
  })
  const chunks = output.filter(({ type }) => type === 'chunk')
  return {
    code: chunks.map(({ code }) => code).join(''),
    files: chunks
      .flatMap(({ map }) => map?.sources ?? [])
      .map((file) => file.replace(/.*engine\/src\//, '')),
  }
}

const run = (code) => import(`data:text/javascript,${encodeURIComponent(code)}`)

test("the README's first game, headless, is under 40 KB gzipped", async () => {
  const { code } = await bundle(FIRST_GAME)
  const size = gzipSync(code).length
  console.log(`The first game, headless: ${(size / 1000).toFixed(1)} KB gzipped`)
  const { game, createWorld, step, status } = await run(code)
  const world = createWorld(game, { seed: 1 })
  for (let i = 0; i < 360; i++) step(world)
  expect(status(world).lives).toBe(2)
  expect(size).toBeLessThan(40_000)
})

test('a build for players still refuses bad data, and has particles once they are read', async () => {
  const { code } = await bundle(
    `${FIRST_GAME}export { defineGame, particles, spawn } from ${pathOf('dist/bundlers/index.js')}`,
  )
  const { game, createWorld, defineGame, particles, spawn, step } = await run(code)
  const ball = { collider: { shape: 'circle', radius: -1 } }
  expect(() => defineGame({ id: 'bad', prefabs: { ball } })).toThrow('prefabs.ball.collider.radius')
  const actions = Array.from({ length: 29 }, (_, i) => ({ kind: 'action', name: `act${i}` }))
  expect(() => defineGame({ id: 'bad', actions })).toThrow('actions: expected at most 32')
  const world = createWorld(game, { seed: 1 })
  expect(() => spawn(world, 'shop')).toThrow(
    'There is no prefab "shop". The choices are ship, star, sun.',
  )
  const nested = defineGame({
    id: 'nested',
    arena: { width: 9, height: 9 },
    systems: { react: [(own) => step(own)] },
  })
  expect(() => step(createWorld(nested))).toThrow('A system cannot step the world')
  for (let i = 0; i < 30; i++) step(world, { held: ['up'] })
  expect(particles(world).count).toBeGreaterThan(0)
})

const OPTIONAL_FILES = Array.from(
  readFileSync(join(ENGINE, 'src/mechanics.ts'), 'utf8').matchAll(/from '\.\/(.+)'/g),
  ([, file]) => file,
)

const isOptIn = (file) =>
  OPTIONAL_FILES.includes(file) ||
  /^ecs\/relation|^(replay|net|testing|devtools|cli|view|shell)\/|pixi|fflate|flatbush|jiti/.test(
    file,
  )

test.each([
  ['no mechanic', '', []],
  ['dashing', 'dashing', ['systems/characters/dash.ts']],
  [
    'healthKeeping',
    'healthKeeping',
    ['health', 'hazard', 'health-keeping'].map((name) => `systems/combat/${name}.ts`),
  ],
  ['patrolling', 'patrolling', ['systems/steering/patrol.ts']],
])('a game that lists %s gets no other opt-in code', async (_, name, own) => {
  const { files } = await bundle(
    `${FIRST_GAME}export { ${name} } from ${pathOf('dist/bundlers/mechanics.js')}`,
  )
  expect(files).toContain('game/step.ts')
  expect(files.filter(isOptIn)).toEqual(own)
})

test('in a build for players, a run that awaits an answer waits for it', async () => {
  const { code } = await bundle(
    `${FIRST_GAME}export { awaitAnswer } from ${pathOf('dist/bundlers/index.js')}`,
  )
  const { awaitAnswer, createWorld, game, status, step } = await run(code)
  const world = createWorld(game)
  awaitAnswer(world, 2)
  step(world)
  expect(status(world).tick).toBe(0)
  step(world, { answer: 1 })
  expect(status(world).tick).toBe(1)
})

test('a look gets the code of only those overlays that it names', async () => {
  const { files } = await bundle(
    `export { bar, defineLook, play } from ${pathOf('dist/bundlers/browser.js')}`,
  )
  const kinds = ['bar', 'label', 'damage-numbers', 'writer']
  expect(kinds.filter((kind) => files.includes(`view/overlays/${kind}.ts`))).toEqual(['bar'])
})

test.each([
  ['breakout', 100],
  ['asteroids', 100],
  ['air-hockey', 100],
  ['triptych', 120],
  ['platformer', 150],
  ['survivors', 200],
  ['dungeon', 250],
])('the %s example is under %d lines', (name, limit) => {
  const code = ['game', 'main'].map((file) =>
    readFileSync(`packages/engine/examples/${name}/${file}.ts`, 'utf8'),
  )
  expect(code.join('').split('\n').length - 1).toBeLessThan(limit)
})
