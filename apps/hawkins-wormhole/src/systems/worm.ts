import {
  columns,
  DT,
  defineComponent,
  defineEvent,
  defineMechanic,
  defineRelation,
  defineResource,
  dependantsOf,
  distance,
  type Entity,
  effective,
  emit,
  entityAt,
  field,
  find,
  get,
  hasStatus,
  Pace,
  Position,
  query,
  resource,
  type Subject,
  slotOf,
  spawn,
  subject,
  TICKS_PER_SECOND,
  the,
  toTicks,
  Velocity,
  type World,
} from '@orrery/engine'
import { nearestWithin, steerToward } from '@orrery/engine/mechanics'
import { tourSpeed } from './voyage.ts'

const WormHead = defineComponent('wormHead', { age: field.float() })

/** `index` counts from the head. */
export const WormRing = defineComponent('wormRing', {
  ahead: field.entity(),
  index: field.int(),
})

/** Ties a ring to its worm's head. Without that, it pops. */
export const RingOf = defineRelation('ringOf', { removeWithTarget: true })

const Nest = defineResource('nest', { restTicks: field.int() })

export const WormEmerged = defineEvent('worm')<Subject>()

const RINGS = 9
const RING_GAP = 27
const SPEED = 215
const TURN = 1.7
/** It goes for atoms, then for the orb, then for atoms again. */
const [RACE_SECONDS, ROUND_SECONDS] = [5, 7.5]

function hatch(world: World, hole: Entity): void {
  const position = get(world, hole, Position)
  const head = spawn(world, 'wormHead', { position })
  steerToward(world, head, get(world, the(world, 'orb'), Position), Math.PI, SPEED)
  let ahead = head
  for (let index = 1; index <= RINGS; index++)
    ahead = spawn(world, 'wormRing', { position, wormRing: { ahead, index }, ringOf: head })
  emit(world, WormEmerged, subject(world, head))
}

/** Worms come only from an open wormhole, only while the orb is charged, and one at a time. */
function release(world: World): void {
  const nest = resource(world, Nest)
  const hole = find(world, 'wormhole')
  if (query(world, [WormHead]).length > 0) nest.restTicks = toTicks(8)
  else if (nest.restTicks > 0) nest.restTicks--
  else if (hole !== undefined && hasStatus(world, 'charged')) hatch(world, hole)
}

function hunt(world: World): void {
  const { age } = columns(world, WormHead)
  for (const slot of query(world, [WormHead])) {
    const time = effective(world, Pace).rate[slot] * DT
    const orb = get(world, the(world, 'orb'), Position)
    const twin = nearestWithin(world, orb, 'twin')
    const isRacing = age[slot] % ROUND_SECONDS < RACE_SECONDS
    const goal = twin ?? (isRacing ? nearestWithin(world, orb, 'atom') : undefined) ?? orb
    age[slot] += time
    steerToward(
      world,
      entityAt(world, slot),
      goal,
      TURN * time,
      SPEED * tourSpeed(world) * (twin ? 0.55 : 1),
    )
  }
}

/** Each ring closes the gap to the one ahead. */
function follow(world: World): void {
  const velocity = columns(world, Velocity)
  const head = find(world, 'wormHead')
  for (const ring of head === undefined ? [] : dependantsOf(world, head, RingOf)) {
    const { ahead } = get(world, ring, WormRing)
    const [here, there] = [get(world, ring, Position), get(world, ahead, Position)]
    const pull = Math.max(0, 1 - RING_GAP / distance(here, there)) * TICKS_PER_SECOND
    velocity.x[slotOf(world, ring)] = (there.x - here.x) * pull
    velocity.y[slotOf(world, ring)] = (there.y - here.y) * pull
  }
}

export const worms = defineMechanic({
  components: [WormHead, WormRing, RingOf],
  resources: [Nest],
  events: [WormEmerged],
  systems: { control: [release, hunt, follow] },
})
