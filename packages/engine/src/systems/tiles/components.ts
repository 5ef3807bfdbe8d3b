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
  {
    kind: field.enum(['solid', 'oneWay', 'sensor']),
    layer,
    blocks,
    touches,
    /** Makes a slope of each tile of its class that has no shape: its height at either side, from 0 to 1. */
    heightLeft: field.unscaled(field.float(1, { min: 0, max: 1 })),
    heightRight: field.unscaled(field.float(1, { min: 0, max: 1 })),
  },
  {
    shorthand: 'kind',
    check: ({ heightLeft, heightRight }) =>
      heightLeft + heightRight > 0 ? undefined : 'a slope needs a height at one side',
  },
)

/** Has a prefab's collider take the size or the outline that each of its objects has in the editor. */
export const Resizable = defineComponent('resizable', {})
