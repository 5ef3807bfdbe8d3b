import {
  columns,
  DT,
  defineComponent,
  defineEvent,
  defineMechanic,
  defineResource,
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
  spawn,
  subject,
  the,
  toTicks,
  type World,
  whileAny,
} from '@orrery/engine'
import { attach, attaching, nearestWithin, steerToward } from '@orrery/engine/mechanics'
import { tourSpeed } from './voyage.ts'

const WormHead = defineComponent('wormHead', { age: field.float() })

/** Which ring it is, counted from the head. */
export const WormRing = defineComponent('wormRing', { index: field.int() }, { shorthand: 'index' })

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
  for (let index = 1; index <= RINGS; index++) {
    const ring = spawn(world, 'wormRing', { wormRing: index })
    attach(world, ring, ahead, { leash: RING_GAP })
    ahead = ring
  }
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

export const worms = defineMechanic({
  requires: [attaching],
  components: [WormHead, WormRing],
  resources: [Nest],
  events: [WormEmerged],
  systems: { control: [release, whileAny(WormHead, hunt)] },
})
