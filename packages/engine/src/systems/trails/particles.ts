import { stateOf } from '../../ecs/private-state.ts'
import type { World } from '../../ecs/world.ts'
import { burstForRule } from './burst.ts'
import { type Particles, Pool } from './pool.ts'
import { simulation } from './simulation.ts'
import { trails } from './trails.ts'

// Particles change nothing else, and this is the only way to see them. A bundler leaves this file out
// of a program that never looks, such as a server's, and with it all the work on them.
simulation.trails = trails
simulation.burst = burstForRule

/** A world's particles, for drawing and for tests. */
export function particles(world: World): Readonly<Particles> {
  return stateOf(world, Pool).rows
}
