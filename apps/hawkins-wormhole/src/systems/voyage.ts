// Atoms, wormholes, and the tour of the maps.
import {
  addScore,
  applyStatus,
  defineEffect,
  defineEvent,
  defineMechanic,
  defineResource,
  distance,
  type Entity,
  Expired,
  emit,
  events,
  field,
  find,
  get,
  goToLevel,
  Lifetime,
  levelCount,
  Position,
  pick,
  random,
  resource,
  spawn,
  status,
  the,
  touches,
  type Vector,
  type World,
} from '@orrery/engine'
import { Cursor, Damaged } from '@orrery/engine/mechanics'
import { playerWith } from './crew.ts'
import { clearSite } from './sites.ts'

export const WORMHOLE_POINTS = 100_000
const [OPEN_SECONDS, WIDENING_SECONDS] = [20, 5]
const JUMP_BONUS = 25_000

export const Voyage = defineResource(
  'voyage',
  {
    /** The score at which the next wormhole opens. */
    opensAt: field.float(WORMHOLE_POINTS),
    /** The maps of this tour that have been left behind. */
    seen: field.list(field.int()),
    jumps: field.int(),
    tours: field.int(),
    safeAtoms: field.int(),
  },
  { scope: 'run' },
)

/** What has been gathered on this map, and so can still be eaten. */
export const Basket = defineResource('basket', { atoms: field.int(), points: field.float() })

export const Gathered = defineEvent('gather')<Vector>()
export const Robbed = defineEvent('rob')<Vector & { atoms: number }>()
export const Jumped = defineEvent('wormholeJump')<{ tourDone: boolean }>()

/** Each tour's enemies are faster than the last's. */
export function tourSpeed(world: World): number {
  return 1 + 0.2 * resource(world, Voyage).tours
}

/** How far a wormhole has opened. At 1 it can be entered. */
export function openness(world: World, hole: Entity): number {
  return Math.min(1, (OPEN_SECONDS - get(world, hole, Lifetime).seconds) / WIDENING_SECONDS)
}

const Gather = defineEffect(
  'gather',
  { points: field.float() },
  {
    shorthand: 'points',
    run(world, { points }, cause) {
      const basket = resource(world, Basket)
      const [{ x, y }] = cause.places('atom')
      basket.atoms++
      basket.points += addScore(world, points, { at: { x, y } })
      emit(world, Gathered, { x, y })
    },
  },
)

function feedWorms(world: World): void {
  const basket = resource(world, Basket)
  for (const { cause, x, y } of events(world, Damaged)) {
    if (cause !== 'worm' || basket.atoms === 0) continue
    const atoms = Math.ceil(basket.atoms / 10)
    basket.points += addScore(world, (-basket.points * atoms) / basket.atoms, { at: { x, y } })
    basket.atoms -= atoms
    emit(world, Robbed, { x, y, atoms })
  }
}

function openWormhole(world: World): void {
  const orb = get(world, the(world, 'orb'), Position)
  spawn(world, 'wormhole', { position: clearSite(world, (site) => -distance(site, orb)) })
}

function jump(world: World): void {
  const trip = resource(world, Voyage)
  const { level } = status(world)
  const tourDone = trip.seen.length + 1 === levelCount(world)
  trip.seen = tourDone ? [] : [...trip.seen, level]
  trip.tours += Number(tourDone)
  trip.jumps++
  trip.safeAtoms += resource(world, Basket).atoms
  addScore(world, JUMP_BONUS * (tourDone ? 10 : 1))
  trip.opensAt = status(world).score + WORMHOLE_POINTS
  const all = Array.from({ length: levelCount(world) }, (_, each) => each)
  goToLevel(
    world,
    pick(
      random(world),
      all.filter((each) => each !== level && !trip.seen.includes(each)),
    ),
  )
  // The orb arrives in the middle. The cord must not drag it off before the player has looked round.
  const steering = playerWith(world, 'cord') ?? playerWith(world, 'lines')
  Object.assign(resource(world, Cursor, steering), { x: 640, y: 360 })
  applyStatus(world, 'arriving')
  emit(world, Jumped, { tourDone })
}

function tendWormhole(world: World): void {
  const trip = resource(world, Voyage)
  const hole = find(world, 'wormhole')
  const { score } = status(world)
  if (events(world, Expired).some(({ prefab }) => prefab === 'wormhole'))
    trip.opensAt = score + WORMHOLE_POINTS
  if (hole === undefined) {
    if (score >= trip.opensAt) openWormhole(world)
  } else if (openness(world, hole) === 1 && touches(world, hole).length > 0) jump(world)
}

export const voyage = defineMechanic({
  resources: [Voyage, Basket],
  events: [Gathered, Robbed, Jumped],
  effects: [Gather],
  systems: { react: [tendWormhole], rules: [feedWorms] },
})
