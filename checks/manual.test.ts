import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { createWorld, status } from '@orrery/engine'
import { playOut, playtest } from '@orrery/engine/testing'
import { expect, test } from 'vitest'
import { renderAll } from '../packages/manual/site/articles.ts'

const BUILT = 'packages/manual/dist/samples'
const NAMES = readdirSync(BUILT).map((file) => basename(file, '.json'))
const readSample = (name) => JSON.parse(readFileSync(join(BUILT, `${name}.json`), 'utf8'))

/** Writes a sample out as the playground gets it, and imports its game and its bot. */
async function load(name) {
  const folder = resolve('.reports/samples', name)
  const { files } = readSample(name)
  rmSync(folder, { recursive: true, force: true })
  mkdirSync(folder, { recursive: true })
  for (const [file, code] of Object.entries(files)) writeFileSync(join(folder, file), code)
  const bot = files['bot.ts'] && (await import(join(folder, 'bot.ts')))
  return { ...(await import(join(folder, 'game.ts'))), ...bot }
}

test.each(NAMES)('the sample %s loads, and survives random input', async (name) => {
  const { game } = await load(name)
  expect(name).toMatch(/^[\w-]+$/)
  expect(playtest(game, { seeds: 1, seconds: 5 }).failure?.message).toBeUndefined()
})

test('a sample takes the files of its page that the playground can run', () => {
  const filesOf = (name) => Object.keys(readSample(name).files).sort()
  expect(filesOf('first-game')).toEqual(['game.ts', 'main.ts'])
  // The tutorial's main.ts needs a picture.
  expect(filesOf('tutorial')).toEqual(['bot.ts', 'game.ts'])
  expect(filesOf('platformer-guide')).toEqual(['bot.ts', 'game.ts', 'main.ts', 'map.ts'])
  expect(readSample('maps').files['game.ts']).toContain('mapFromText')
})

test.each(['platformer-guide', 'action-guide'])(
  'the game of %s is won by its bot, and lost by standing still',
  async (name) => {
    const { game, createBot } = await load(name)
    const outcome = (seed, player) => playOut(createWorld(game, { seed }), player).outcome
    expect([1, 2, 3, 4, 5, 6].some((seed) => outcome(seed, createBot(seed)) === 'won')).toBe(true)
    expect(outcome(1, {})).toBe('lost')
  },
)

test.each([0, 1])('the game for two can be won from seat %i', async (seat) => {
  const { game, createBot } = await load('two-player-guide')
  const world = createWorld(game)
  playOut(
    world,
    [0, 1].map((player) => (player === seat ? createBot(1, player) : {})),
  )
  expect(status(world, seat)).toMatchObject({ outcome: 'won', score: 5 })
  expect(status(world, 1 - seat).outcome).toBe('lost')
})

test.each([
  ['[a page](missing.md)', 'docs/missing.md'],
  ['[an anchor](gravity.md#missing)', 'docs/gravity.md#missing'],
  ['[an anchor here](#missing)', 'docs/new.md#missing'],
  ['![a picture](pictures/missing.png)', 'docs/pictures/missing.png'],
])('the build refuses a dead link to %s', (link, target) => {
  const page = { file: 'docs/new.md', markdown: `# New\n\n${link}` }
  expect(() => renderAll([page])).toThrow(`docs/new.md links to ${target}`)
})
