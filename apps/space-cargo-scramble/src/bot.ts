// Imagines the ways of flying for the next second or so, and takes the one that looks safest and most useful.
import {
  between,
  createRandom,
  distance,
  get,
  Position,
  runOf,
  toTicks,
  type Vector,
} from '@orrery/engine'
import { dashCharge } from '@orrery/engine/mechanics'
import { type Bot, keysToward } from '@orrery/engine/testing'
import { createCraft, placeOf, rockDanger, slide, WAYS } from './foresight.ts'
import { createLookout, HULL, type Outlook } from './lookout.ts'
import { createSearch, type Search } from './search.ts'
import { craftOf } from './systems/rescue.ts'

/** How well a bot flies. */
export interface Skill {
  /** Seconds from one decision to the next. */
  readonly thinkEvery: number
  /** The share of decisions in which it presses a neighbouring direction by mistake. */
  readonly slips: number
  readonly dashes: boolean
}

const EXPERT: Skill = { thinkEvery: 0.1, slips: 0, dashes: true }

const DASHES = { dashLeft: WAYS[4], dashRight: WAYS[0] }
const DASH_LENGTH = 172
const DASH_STEPS = 8
/** A dash is kept for when it is this much better than flying, since the next is five seconds off. */
const DASH_GAIN = 1300

/** Where a dash would end, unless a rock is in its way. */
function endOfDash(outlook: Outlook, here: Vector, way: Vector): Vector | undefined {
  const ship = createCraft(here, way)
  for (let step = 0; step < DASH_STEPS; step++) {
    slide(outlook.plan, ship, DASH_LENGTH / DASH_STEPS, HULL)
    if (rockDanger(outlook, placeOf(ship), 0.1) > 0) return undefined
  }
  return placeOf(ship)
}

/** A dash that is much better than flying, if there is one. */
function bestDash(search: Search, outlook: Outlook, here: Vector, flying: number): string[] {
  for (const [action, way] of Object.entries(DASHES)) {
    const end = endOfDash(outlook, here, way)
    if (end && search(outlook, end).value > flying + DASH_GAIN) return [action]
  }
  return []
}

/** A lifeboat makes for the ship that is coming for it. */
function paddle({ partner }: Outlook, here: Vector): string[] {
  return partner ? keysToward({ x: partner.x - here.x, y: partner.y - here.y }, HULL) : []
}

export function createBot(seed: number, player = 0, skill = EXPERT): Bot {
  const [lookAround, search] = [createLookout(player), createSearch()]
  const random = createRandom(seed + player * 7919)
  let held: string[] = []
  let thinkAt = toTicks(between(random, 0.2, 0.6))

  return (world) => {
    const { tick } = runOf(world)
    if (tick < thinkAt) return { held }
    thinkAt = tick + toTicks(skill.thinkEvery)
    const ship = craftOf(world, 'ship', player)
    const craft = ship ?? craftOf(world, 'lifeboat', player)
    if (craft === undefined) return {}
    const here = get(world, craft, Position)
    const outlook = lookAround(world, here)
    if (ship === undefined) {
      held = paddle(outlook, here)
      return { held }
    }
    const { way, value } = search(outlook, here)
    const slip = between(random, 0, 1) < skill.slips ? (between(random, 0, 1) < 0.5 ? 1 : 7) : 0
    held = keysToward(WAYS[(way + slip) % 8])
    const isCornered = outlook.pirates.some(({ place }) => distance(place, here) < 100)
    const mayDash = skill.dashes && isCornered && dashCharge(world, ship) === 1
    return { held, pressed: mayDash ? bestDash(search, outlook, here, value) : [] }
  }
}
