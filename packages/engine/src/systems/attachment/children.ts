import { type ComponentInput, get, set } from '../../ecs/access.ts'
import { defineComponent } from '../../ecs/component.ts'
import { Position } from '../../ecs/core.ts'
import { entityAt, slotOf } from '../../ecs/handle.ts'
import { query } from '../../ecs/query.ts'
import { checkBatch, spawnAt } from '../../ecs/spawn.ts'
import type { World } from '../../ecs/world.ts'
import { giveTo, ownerOf } from '../../game/players.ts'
import type { Entity } from '../../schema/entity.ts'
import { field } from '../../schema/field.ts'
import type { ColumnField } from '../../schema/field-types.ts'
import { effective } from '../statuses/effective.ts'
import { ATTACHMENT_FIELDS, Attachment, tie } from './attachment.ts'
import { place, rigOf } from './following.ts'

export const CHILD_FIELDS = { prefab: field.required(field.name('prefab')), ...ATTACHMENT_FIELDS }

const CHILD = field.record(CHILD_FIELDS, { shorthand: 'prefab' })
const LIST = field.list(CHILD)

/** A child, with only the fields that were given, so that the rest are as its prefab has them. */
export type Child = Partial<typeof CHILD.default> & { prefab: string }

const copyOf = (list: readonly unknown[]): Child[] =>
  list.map((child) => (typeof child === 'string' ? { prefab: child } : { ...(child as Child) }))

const listField: ColumnField<Child[], Parameters<typeof LIST.complete>[0], Child[][]> = {
  ...LIST,
  complete: copyOf,
  createColumn: () => [],
  encode: (list) => list,
  decode: copyOf,
}

/** The children that an entity comes with. Once they are spawned, it loses this component. */
export const Children = defineComponent('children', { list: listField }, { shorthand: 'list' })

/** Makes one entity the child of another, and puts it in its place at once. */
export function attach(
  world: World,
  child: Entity,
  parent: Entity,
  how: ComponentInput<typeof Attachment> = {},
): void {
  const slot = slotOf(world, child)
  set(world, child, Attachment, how)
  tie(world, child, parent)
  place(rigOf(world, effective), slot)
}

export function spawnChild(world: World, parent: Entity, { prefab, ...how }: Child): void {
  const child = spawnAt(world, prefab, get(world, parent, Position))
  attach(world, giveTo(world, child, ownerOf(world, parent)), parent, how)
}

/** The system: spawns the children of whatever is new, and theirs. */
export function spawnChildren(world: World): void {
  let count = 0
  for (let slots = query(world, [Children]); slots.length > 0; slots = query(world, [Children])) {
    const parents = Array.from(slots, (slot) => entityAt(world, slot))
    const lists = parents.map((parent) => get(world, parent, Children).list)
    count += lists.reduce((sum, list) => sum + list.length, 0)
    checkBatch(count, 'Spawning children')
    parents.forEach((parent, index) => {
      set(world, parent, Children, null)
      for (const child of lists[index]) spawnChild(world, parent, child)
    })
  }
}
