import { has, set } from '../../ecs/access.ts'
import { borrowColumns } from '../../ecs/columns.ts'
import { entityAt } from '../../ecs/handle.ts'
import { query } from '../../ecs/query.ts'
import type { World } from '../../ecs/world.ts'
import { Keep } from '../../game/levels.ts'
import { Attachment } from './attachment.ts'
import { familiesOf } from './families.ts'

/** The system: has each child outlive a level for as long as its root does. */
export function shareKeep(world: World): void {
  const { roots } = familiesOf(world)
  const { isKept } = borrowColumns(world, Attachment)
  const { kept } = borrowColumns(world, Keep)
  for (const slot of query(world, [Attachment])) {
    const isWanted = kept[roots[slot] ?? 0] === 1
    const entity = entityAt(world, slot)
    if (isWanted ? has(world, entity, Keep) : !isKept[slot]) continue
    set(world, entity, Keep, isWanted || null)
    isKept[slot] = Number(isWanted)
  }
}
