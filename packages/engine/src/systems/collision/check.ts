import { namesOf } from '../../ecs/data.ts'
import { prefabValues } from '../../ecs/spawn.ts'
import type { World } from '../../ecs/world.ts'
import type { Fault } from '../../schema/faults.ts'
import { Body } from '../movement/components.ts'
import { Collider } from './shapes/collider.ts'

/** A polygon is met edge by edge, and two edges that lie level have no depth to hold each other off by. */
export function checkBodies(world: World): Fault[] {
  return namesOf(world, 'prefab').flatMap((prefab) => {
    const { shape, sensor } = prefabValues(world, prefab, Collider) ?? {}
    const isThin = shape === 'segment' || shape === 'polygon'
    if (!isThin || sensor || !prefabValues(world, prefab, Body)) return []
    const message = `a ${shape} cannot be a solid body. Make it a circle or a box, or take the body away`
    return { path: `prefabs.${prefab}.body`, message }
  })
}
