import { type ComponentInput, get, has, set } from '../../ecs/access.ts'
import { defineComponent } from '../../ecs/component.ts'
import { Position } from '../../ecs/core.ts'
import { entityAt, slotOf } from '../../ecs/handle.ts'
import { query } from '../../ecs/query.ts'
import { checkBatch, prefabOf, prefabValues, spawnAt } from '../../ecs/spawn.ts'
import type { World } from '../../ecs/world.ts'
import { Keep } from '../../game/levels.ts'
import type { Entity } from '../../schema/entity.ts'
import { quote } from '../../schema/faults.ts'
import { field } from '../../schema/field.ts'
import type { ColumnField } from '../../schema/field-types.ts'
import { effective } from '../statuses/effective.ts'
import { ATTACHMENT_FIELDS, Attachment, lineOf, tie } from './attachment.ts'
import { place, rigOf } from './following.ts'

export const CHILD_FIELDS = { prefab: field.required(field.name('prefab')), ...ATTACHMENT_FIELDS }

const CHILD = field.checked(field.record(CHILD_FIELDS, { shorthand: 'prefab' }), (child) =>
  Attachment.check?.(child),
)
const LIST = field.list(CHILD)

export type Child = typeof CHILD.default

const listField: ColumnField<Child[], Parameters<typeof LIST.complete>[0], Child[][]> = {
  ...LIST,
  createColumn: () => [],
  encode: (list) => list,
  decode: (list) => list.map((child) => ({ ...child })),
}

/** The children that an entity comes with. Once they are spawned, it loses this component. */
export const Children = defineComponent('children', { list: listField }, { shorthand: 'list' })

/** Makes one entity the child of another, and puts it in its place at once. It outlives a level if its parent does. */
export function attach(
  world: World,
  child: Entity,
  parent: Entity,
  how: ComponentInput<typeof Attachment> = {},
): void {
  const slot = slotOf(world, child)
  set(world, child, Attachment, how)
  tie(world, child, parent)
  if (has(world, parent, Keep)) set(world, child, Keep, get(world, parent, Keep))
  place(rigOf(world, effective(world, Attachment)), slot)
}

export function spawnChild(world: World, parent: Entity, { prefab, ...how }: Child): void {
  const isOwnAncestor = (): boolean =>
    lineOf(world, parent).some((each) => prefabOf(world, each) === prefab)
  if (prefabValues(world, prefab, Children) && isOwnAncestor())
    throw new Error(`The prefab ${quote(prefab)} is among its own children, without end.`)
  // What its prefab says of the attachment holds, unless the parent says otherwise.
  const given = Object.entries(how).filter(
    ([key, value]) => value !== CHILD.default[key as keyof Child],
  )
  attach(
    world,
    spawnAt(world, prefab, get(world, parent, Position)),
    parent,
    Object.fromEntries(given),
  )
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
