import { resource } from '../ecs/resource.ts'
import { Arena, runOf } from '../game/run.ts'
import { between, createRandom } from '../math/random.ts'
import { clamp } from '../math/vector.ts'
import type { Input } from '../systems/input/input.ts'
import type { Bot } from './drive.ts'

/** A player who does things at random: keeps each mix of actions up for a while, aims, waves the pointer about and answers at once. */
export function createMonkey(seed: number, player = 0): Bot {
  const random = createRandom(seed, -3 - 2 * player)
  const chance = (odds: number): boolean => between(random, 0, 1) < odds
  const hand = { x: 0.5, y: 0.5, driftX: 0, driftY: 0, down: false }
  const whims = createRandom(seed, -4 - 2 * player)
  const aimAtRandom = (): Input['aim'] =>
    between(whims, 0, 1) < 0.5 ? undefined : { x: between(whims, -1, 1), y: between(whims, -1, 1) }
  let input: Input = {}
  let ticksLeft = 0

  return (world) => {
    const actions = world.blueprint.names.action
    const { width, height } = resource(world, Arena)
    if (ticksLeft-- <= 0) {
      ticksLeft = between(random, 0, chance(0.3) ? 90 : 15)
      const axes = chance(0.2)
        ? { x: between(random, -1, 1), y: between(random, -1, 1) }
        : undefined
      input = { held: actions.filter(() => chance(0.3)), axes, aim: aimAtRandom() }
      Object.assign(hand, {
        driftX: between(random, -0.02, 0.02),
        driftY: between(random, -0.02, 0.02),
        down: chance(0.6),
      })
    }
    hand.x = clamp(hand.x + hand.driftX, -0.05, 1.05)
    hand.y = clamp(hand.y + hand.driftY, -0.05, 1.05)
    const pointer = { x: hand.x * width, y: hand.y * height, down: hand.down }
    const { awaited } = runOf(world)
    const answer = awaited > 0 ? Math.floor(between(whims, 0, awaited)) : undefined
    return { pressed: actions.filter(() => chance(0.005)), pointer, answer, ...input }
  }
}
