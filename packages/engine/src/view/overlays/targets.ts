// Which entities an overlay is for.
import { borrowColumns } from '../../ecs/columns.ts'
import { Origin } from '../../ecs/core.ts'
import { entityAt } from '../../ecs/handle.ts'
import type { Blueprint, World } from '../../ecs/world.ts'
import { is, mayBe, prefabIs } from '../../game/targets.ts'
import { declaredName } from '../../schema/column-fields.ts'
import type { Schema } from '../../schema/schema.ts'

export const targetSchema = ({ names }: Blueprint): Schema => declaredName('target', names)

/** Returns a test of whether a slot answers to a name. It holds for the present tick. */
export function matcherOf(world: World, name: string): (slot: number) => boolean {
  // What has no prefab can only get the name from a status.
  if (mayBe(world, '', name)) return (slot) => is(world, entityAt(world, slot), name)
  const answers = world.blueprint.names.prefab.map((each) => prefabIs(world, each, name))
  const { prefab } = borrowColumns(world, Origin)
  return (slot) => prefab[slot] >= 0 && answers[prefab[slot]]
}
