import { createWorld, findAll, get, Position, status, the } from '@orrery/engine'
import { nearestWithin, question, upgradeCount, Weapon } from '@orrery/engine/mechanics'
import { createTape, decodeReplay, encodeReplay, verifyReplay } from '@orrery/engine/replay'
import { answer, runUntil } from '@orrery/engine/testing'
import { expect, test } from 'vitest'
import { game } from './game.ts'

/** Walks to the nearest gem, and lets the weapons aim themselves. */
function gather(world) {
  const hero = get(world, the(world, 'hero'), Position)
  const gem = nearestWithin(world, hero, 'gem') ?? hero
  return { axes: { x: gem.x - hero.x, y: gem.y - hero.y }, held: ['lance'] }
}

const offers = (world, name) => question(world)?.options.some((each) => each.name === name)

test('a level-up stops the garden until a gift is picked, and the gift lasts', () => {
  const world = createWorld(game, { seed: 1 })
  const player = (each) => (question(each) ? { answer: 0 } : gather(each))
  runUntil(world, () => offers(world, 'more-shots'), { player })
  answer(world, 'more-shots')
  expect(upgradeCount(world, 'more-shots')).toBe(1)
  expect(findAll(world, 'armed').every((each) => get(world, each, Weapon).count === 2)).toBe(true)
})

test('a replay verifies across three level-ups', () => {
  const tape = createTape(game, { seed: 2 })
  for (let gifts = 0; gifts < 3 && status(tape.world).outcome === 'playing'; ) {
    const asked = question(tape.world)
    if (asked?.choice === 'gift') gifts++
    // Thinking it over is no part of the run.
    for (let i = 0; asked && i < 30; i++) tape.record(gather(tape.world))
    const aim = tape.tick % 120 < 20 ? { x: 1, y: tape.tick % 7 } : undefined
    tape.record(asked ? { answer: 0 } : { ...gather(tape.world), aim })
  }
  const verdict = verifyReplay(game, decodeReplay(encodeReplay(tape.toReplay())))
  expect(verdict).toMatchObject({ ok: true, actual: { outcome: 'playing' } })
  expect(verdict.actual.score).toBeGreaterThanOrEqual(20)
})
