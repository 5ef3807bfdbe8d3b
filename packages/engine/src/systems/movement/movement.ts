import type { World } from '../../world/world.ts'
import { advance } from './advance.ts'
import { control } from './control.ts'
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
