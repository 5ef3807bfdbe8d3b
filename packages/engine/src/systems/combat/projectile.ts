import { has } from '../../ecs/access.ts'
import { borrowColumns } from '../../ecs/columns.ts'
import { defineComponent } from '../../ecs/component.ts'
import { namesOf } from '../../ecs/data.ts'
import { events } from '../../ecs/events.ts'
import { slotOf } from '../../ecs/handle.ts'
import { whileAny } from '../../ecs/run-condition.ts'
import { prefabOf } from '../../ecs/spawn.ts'
import type { World } from '../../ecs/world.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { ownerOf } from '../../game/players.ts'
import { is } from '../../game/targets.ts'
import type { Entity } from '../../schema/entity.ts'
import { field } from '../../schema/field.ts'
import { Touched } from '../collision/contacts/events.ts'
import { despawnOnceAnswered } from '../collision/contacts/removal.ts'
import { effective } from '../statuses/effective.ts'
import { damage, isDead } from './health.ts'
import { healthKeeping } from './health-keeping.ts'

/** Damages what it touches, in the order that it meets them, until it is spent. It passes its own player's entities by. */
export const Projectile = defineComponent(
  'projectile',
  {
    hits: field.required(field.name('target')),
    damage: field.float(1, { min: 0 }),
    /** How many it passes through. The next one stops it. */
    pierce: field.int(0, { min: 0 }),
    /** What stops it without being hurt, such as a wall or a shield. */
    stoppedBy: field.name('target'),
  },
  { shorthand: 'hits', hidden: { struck: field.int(), isSpent: field.boolean() } },
)

function strike(world: World, shot: Entity, other: Entity): void {
  if (!has(world, shot, Projectile)) return
  const slot = slotOf(world, shot)
  const { hits, pierce, stoppedBy, struck, isSpent } = borrowColumns(world, Projectile)
  const otherIs = (name: number): boolean =>
    name >= 0 && is(world, other, namesOf(world, 'target')[name])
  const shooter = ownerOf(world, shot)
  if (isSpent[slot] || (shooter !== undefined && shooter === ownerOf(world, other))) return
  // One that another shot has just killed does not use this one up.
  if (otherIs(stoppedBy[slot])) {
    isSpent[slot] = 1
  } else if (otherIs(hits[slot]) && !isDead(world, other)) {
    damage(world, other, effective(world, Projectile).damage[slot], prefabOf(world, shot), shooter)
    isSpent[slot] = Number(++struck[slot] > pierce[slot])
  }
  if (isSpent[slot]) despawnOnceAnswered(world, shot)
}

function strikeAll(world: World): void {
  for (const { a, b } of events(world, Touched)) {
    strike(world, a, b)
    strike(world, b, a)
  }
}

/** Lets prefabs be a `projectile`. */
export const striking = defineMechanic({
  name: 'striking',
  requires: [healthKeeping],
  components: [Projectile],
  // A crowd's touches stay numbers unless someone reads them.
  systems: { react: [whileAny(Projectile, strikeAll)] },
})
