import {
  clamp,
  findAll,
  get,
  length,
  ownerOf,
  Position,
  status,
  the,
  type Vector,
  Velocity,
} from '@orrery/engine'
import type { Bot } from '@orrery/engine/testing'

/** How far ahead it sees the puck, in seconds; and its share of full tilt, which a person can beat. */
const [FORESIGHT, PACE] = [0.1, 0.8]
/** A puck that comes faster than this takes it by surprise. */
const TOO_FAST = 450
/** The distance between the middles of a mallet and the puck that it touches. */
const REACH = 54

/** Where to go, on a table on which its own goal is at the left. `aim` is the height that it shoots at. */
function targetOf(mallet: Vector, puck: Vector, aim: number): Vector {
  if (puck.x > 490) return { x: 110, y: clamp(puck.y, 170, 370) }
  // With the puck behind it, it goes round, so as not to knock it into its own goal.
  if (puck.x < mallet.x + 10 && puck.x > 70) {
    const side = Math.abs(puck.y - 270) > 150 ? 270 - puck.y : mallet.y - puck.y
    return { x: puck.x - REACH, y: puck.y + (side < 0 ? -1 : 1) * (REACH + 16) }
  }
  const far = length(960 - puck.x, aim - puck.y)
  const behind = { x: (puck.x - 960) / far, y: (puck.y - aim) / far }
  const gap = Math.min(REACH, length(puck.x - mallet.x, puck.y - mallet.y) * 0.4)
  return { x: puck.x + behind.x * gap, y: puck.y + behind.y * gap }
}

/** Guards its goal while the puck is away, and shoots when it comes over. */
export function createBot(seed: number, player = 0): Bot {
  const mirror = ({ x, y }: Vector): Vector => ({ x: player ? 960 - x : x, y })
  return (world) => {
    const own = findAll(world, 'mallet').find((each) => ownerOf(world, each) === player)
    if (own === undefined) return {}
    const mallet = mirror(get(world, own, Position))
    const place = get(world, the(world, 'puck'), Position)
    const speed = get(world, the(world, 'puck'), Velocity)
    const puck = mirror({ x: place.x + speed.x * FORESIGHT, y: place.y + speed.y * FORESIGHT })
    const turn = seed + player * 2 + Math.floor(status(world).tick / 100)
    // Straight at either post, or off either side of the table.
    const isCaughtOut = speed.x * (player ? 1 : -1) > TOO_FAST && turn % 2 === 0
    if (isCaughtOut) return {}
    const target = targetOf(mallet, puck, [210, -230, 330, 770, 270][turn % 5])
    const [x, y] = [target.x - mallet.x, target.y - mallet.y]
    const tilt = PACE / Math.max(30, length(x, y))
    return { axes: { x: x * tilt * (player ? -1 : 1), y: y * tilt } }
  }
}
