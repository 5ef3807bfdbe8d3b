import { get, has, set } from '../../ecs/access.ts'
import { borrowColumns } from '../../ecs/columns.ts'
import { defineComponent } from '../../ecs/component.ts'
import { Pace, Position, Velocity } from '../../ecs/core.ts'
import { events } from '../../ecs/events.ts'
import { entityAt } from '../../ecs/handle.ts'
import { query } from '../../ecs/query.ts'
import { DT } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { defineEffect } from '../../game/effect.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { distance, type Vector } from '../../math/vector.ts'
import type { Entity } from '../../schema/entity.ts'
import { field } from '../../schema/field.ts'
import { Respawned } from '../lives/lives.ts'
import { effectiveCopy } from '../statuses/effective.ts'

const SECONDS = field.unscaled(field.float(0.2, { above: 0 }))

/** A velocity that overrides an entity's steering, and dies away evenly over the seconds that are left. */
export const Knock = defineComponent('knock', {
  x: field.unscaled(field.float()),
  y: field.unscaled(field.float()),
  seconds: SECONDS,
})

/** Throws an entity back from a point. One that is on that very point is left alone. */
export function knock(
  world: World,
  entity: Entity,
  from: Vector,
  speed: number,
  seconds = SECONDS.default,
): void {
  const place = get(world, entity, Position)
  const away = distance(from, place)
  if (away === 0) return
  const [x, y] = [((place.x - from.x) / away) * speed, ((place.y - from.y) / away) * speed]
  set(world, entity, Knock, { x, y, seconds })
}

const KnockBack = defineEffect(
  'knock',
  {
    target: field.required(field.name('target')),
    /** It is thrown away from the nearest of these. */
    from: field.required(field.name('target')),
    speed: field.float(200, { above: 0 }),
    seconds: SECONDS,
  },
  {
    run(world, { target, from, speed, seconds }, cause) {
      const sources = cause.places(from)
      for (const entity of cause.entities(target)) {
        const place = get(world, entity, Position)
        const others = sources.filter((each) => each.entity !== entity)
        const [nearest] = others.sort((a, b) => distance(a, place) - distance(b, place))
        if (nearest) knock(world, entity, nearest, speed, seconds)
      }
    },
  },
)

function endAtRespawn(world: World): void {
  for (const { entity } of events(world, Respawned))
    if (has(world, entity, Knock)) set(world, entity, Knock, null)
}

function throwBack(world: World): void {
  const { x, y, seconds } = borrowColumns(world, Knock)
  const { rate } = effectiveCopy(world, Pace)
  const velocity = borrowColumns(world, Velocity)
  for (const slot of query(world, [Knock])) {
    const time = rate[slot] * DT
    const isOver = seconds[slot] - time <= time / 2
    const kept = isOver ? 0 : 1 - time / seconds[slot]
    velocity.x[slot] = x[slot] *= kept
    velocity.y[slot] = y[slot] *= kept
    seconds[slot] -= time
    if (isOver) set(world, entityAt(world, slot), Knock, null)
  }
}

/** Lets rules `knock` an entity back. It comes after all steering, and before gravity. */
export const knocking = defineMechanic({
  name: 'knocking',
  before: ['gravity'],
  components: [Knock],
  effects: [KnockBack],
  systems: { forces: [endAtRespawn, throwBack] },
})
