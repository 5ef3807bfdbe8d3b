import { defineComponent } from '../../ecs/component.ts'
import { field } from '../../schema/field.ts'
import { Collider } from '../collision/shapes/collider.ts'

const { layer, blocks, touches } = Collider.fields

/**
 * Has a prefab stand for the tiles of a level's map that bear its name: by their class or their IntGrid
 * value, or else by their layer. One entity is all of them.
 */
export const Tiles = defineComponent(
  'tiles',
  { kind: field.enum(['solid', 'oneWay', 'sensor']), layer, blocks, touches },
  { shorthand: 'kind' },
)

/** Has a prefab's collider take the size or the outline that each of its objects has in the editor. */
export const Resizable = defineComponent('resizable', {})
