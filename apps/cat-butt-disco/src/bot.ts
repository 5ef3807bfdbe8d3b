import { between, createRandom, get, status, the, toTicks } from '@orrery/engine'
import { Lane, laneAt } from '@orrery/engine/mechanics'
import { type Bot, createEyes, extrapolate } from '@orrery/engine/testing'
import { CAT_Y, DEPTH, LANES } from './road.ts'
import { isWalking } from './systems/groove.ts'

const ALL_LANES = Array.from({ length: LANES }, (_, lane) => lane)

/** Further off than this, things are specks that a person cannot read. */
const READABLE_FROM = 500

export function createBot(seed: number): Bot {
  const see = createEyes()
  const random = createRandom(seed)
  let nextPress = toTicks(0.5)

  return (world) => {
    const { tick } = status(world)
    const ahead = (name: string): { lane: number; y: number }[] =>
      see(world, name)
        .map(extrapolate)
        .filter(({ y }) => y > READABLE_FROM && y < CAT_Y + DEPTH)
        .map(({ x, y }) => ({ lane: laneAt(world, x), y }))
    const [obstacles, records] = [ahead('obstacle'), ahead('record')]
    if (tick < nextPress) return {}
    if (!isWalking(world)) return { pressed: ['go'] }

    const rowY = Math.max(...obstacles.map(({ y }) => y))
    const isPassing = rowY > CAT_Y - DEPTH - 20
    const here = get(world, the(world, 'cat'), Lane).index
    const free = ALL_LANES.filter(
      (lane) => !obstacles.some((each) => each.lane === lane && rowY - each.y < 1),
    )
    const record = records.find(({ y }) => Math.abs(rowY - y) < 1)
    const goal = record?.lane ?? free.sort((a, b) => Math.abs(a - here) - Math.abs(b - here))[0]
    if (isPassing || goal === here) return {}
    nextPress = tick + toTicks(between(random, 0.16, 0.22))
    return { pressed: [goal < here ? 'left' : 'right'] }
  }
}
