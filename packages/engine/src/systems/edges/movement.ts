import type { World } from '../../ecs/world.ts'
import { advance } from '../movement/advance.ts'
import { control } from '../movement/control.ts'
import { edges } from './edges.ts'

/**
 * The system: a whole tick of steering, acceleration, drag, top speed, travel and edges. `step` runs
 * the same three parts, with gravity after the first and collision after the second.
 */
export function movement(world: World): void {
  control(world)
  advance(world)
  edges(world)
}
