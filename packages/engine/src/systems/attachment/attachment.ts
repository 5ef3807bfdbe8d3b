import { get, has, set } from '../../ecs/access.ts'
import { borrowColumns } from '../../ecs/columns.ts'
import { defineComponent } from '../../ecs/component.ts'
import { slotBits } from '../../ecs/handle.ts'
import { defineRelation } from '../../ecs/relation.ts'
import type { World } from '../../ecs/world.ts'
import type { Entity } from '../../schema/entity.ts'
import { field } from '../../schema/field.ts'

export const ATTACHMENT_FIELDS = {
  /** Its place, from its parent's. */
  x: field.float(),
  y: field.float(),
  /** Whether that place, its heading and its collider turn with the parent's heading, or else its travel. */
  turns: field.boolean(),
  /** A further turn of those, in radians. */
  angle: field.unscaled(field.float()),
  /** Radians a second by which the angle grows, so that it orbits. */
  spin: field.float(),
  /** If above 0, it trails instead: it stays put until its parent is this far away, and is then dragged. */
  leash: field.float(0, { min: 0, zeroIsNone: true }),
}

/** How a child sits on its parent. */
export const Attachment = defineComponent('attachment', ATTACHMENT_FIELDS, {
  hidden: {
    // Its place from its parent's, as this tick ends and as it began.
    offsetX: field.float(),
    offsetY: field.float(),
    lastX: field.float(),
    lastY: field.float(),
    // The way that its parent last faced.
    facing: field.float(),
    // How far its heading and its collider have been turned.
    turned: field.float(),
    // Whether its `keep` is its root's.
    isKept: field.boolean(),
    isPlaced: field.boolean(),
  },
  check: ({ leash, spin }) =>
    leash > 0 && spin !== 0 ? 'what trails on a leash cannot spin' : undefined,
})

/** Ties a child to its parent, which it follows and is removed with. Setting it to `null` lets the child go. */
export const ChildOf = defineRelation('childOf', { removeWithTarget: true, requires: [Attachment] })

/** A child may have this many ancestors. */
export const MOST_ANCESTORS = 256

/** An entity, its parent, that one's parent and so on. It stops just past the limit. */
export function lineOf(world: World, entity: Entity): Entity[] {
  const line = [entity]
  while (has(world, line[line.length - 1], ChildOf) && line.length <= MOST_ANCESTORS + 1)
    line.push(get(world, line[line.length - 1], ChildOf).target)
  return line
}

/** The ancestor that has no parent: the entity itself, unless it is a child. */
export function rootOf(world: World, entity: Entity): Entity {
  return lineOf(world, entity).at(-1) ?? entity
}

/** Ties a child to a parent, afresh if it had another. */
export function tie(world: World, child: Entity, parent: Entity): void {
  if (lineOf(world, parent).includes(child))
    throw new Error('An entity cannot be attached to itself, or to one of its own children.')
  set(world, child, ChildOf, parent)
  borrowColumns(world, Attachment).isPlaced[slotBits(child)] = 0
}
