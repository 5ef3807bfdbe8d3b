import { get, has, set } from '../../ecs/access.ts'
import { borrowColumns } from '../../ecs/columns.ts'
import { defineComponent } from '../../ecs/component.ts'
import { Position } from '../../ecs/core.ts'
import { defineEvent, emit, events } from '../../ecs/events.ts'
import { entityAt, isAlive } from '../../ecs/handle.ts'
import { query } from '../../ecs/query.ts'
import { resource } from '../../ecs/resource.ts'
import { type Subject, subject } from '../../ecs/spawn.ts'
import { toTicks } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { Arena } from '../../game/run.ts'
import { cos, sin, TAU } from '../../math/trig.ts'
import { clamp, type Vector } from '../../math/vector.ts'
import type { Entity } from '../../schema/entity.ts'
import { field } from '../../schema/field.ts'
import type { Values } from '../../schema/field-types.ts'
import { Touched } from '../collision/contacts/events.ts'
import { touches } from '../collision/contacts/touches.ts'
import { Room, roomAt } from '../collision/queries/room.ts'
import { boundingRadius, Collider } from '../collision/shapes/collider.ts'
import { Body } from '../movement/components.ts'

/** Sends a body that touches it to the mirror image of its place, with its velocity kept. */
export const Portal = defineComponent(
  'portal',
  { across: field.enum(['x', 'y']) },
  { shorthand: 'across' },
)

/** On a body that has just come through. No portal takes it until this is over and it touches none. */
const JustArrived = defineComponent('justArrived', { ticks: field.int() })

const ARRIVAL_SECONDS = 0.3

/** A body came through a portal. The event has where it is now, and where it was. */
export const Teleported = defineEvent('teleport')<Subject & { from: Vector }>()

/** The search goes outward in at most this many rings, of this many places each. */
const MOST_RINGS = 256
const RING_PLACES = 16

/** The nearest place to a wanted one, within the arena, where a collider is inside no solid. */
function clearPlaceNear(
  world: World,
  collider: Values<typeof Collider.fields>,
  wanted: Vector,
): Vector | undefined {
  const { width, height } = resource(world, Arena)
  const reach = boundingRadius(collider)
  const furthest = Math.max(width, height) / 2
  for (let away = 0; away < furthest; away += Math.max(reach, furthest / MOST_RINGS)) {
    for (let i = 0; i < (away === 0 ? 1 : RING_PLACES); i++) {
      const x = clamp(wanted.x + away * cos((i / RING_PLACES) * TAU), reach, width - reach)
      const y = clamp(wanted.y + away * sin((i / RING_PLACES) * TAU), reach, height - reach)
      if (roomAt(world, collider, { x, y }) !== Room.InsideSolid) return { x, y }
    }
  }
  return undefined
}

function send(world: World, portal: Entity, entity: Entity): void {
  if (!has(world, portal, Portal) || !has(world, entity, Body) || has(world, entity, JustArrived))
    return
  const from = get(world, entity, Position)
  const { width, height } = resource(world, Arena)
  const mirrored =
    get(world, portal, Portal).across === 'x'
      ? { x: width - from.x, y: from.y }
      : { x: from.x, y: height - from.y }
  const place = clearPlaceNear(world, get(world, entity, Collider), mirrored)
  if (!place) return
  set(world, entity, Position, place)
  set(world, entity, JustArrived, { ticks: toTicks(ARRIVAL_SECONDS) })
  emit(world, Teleported, { ...subject(world, entity), from })
}

function usePortals(world: World): void {
  for (const slot of query(world, [JustArrived])) {
    const entity = entityAt(world, slot)
    const waited = --borrowColumns(world, JustArrived).ticks[slot] <= 0
    if (waited && !touches(world, entity).some(({ other }) => has(world, other, Portal)))
      set(world, entity, JustArrived, null)
  }
  for (const { a, b } of events(world, Touched)) {
    if (!isAlive(world, a) || !isAlive(world, b)) continue
    send(world, a, b)
    send(world, b, a)
  }
}

/** Lets prefabs be a `portal`. */
export const portals = defineMechanic({
  name: 'portals',
  components: [Portal, JustArrived],
  events: [Teleported],
  systems: { react: [usePortals] },
})
