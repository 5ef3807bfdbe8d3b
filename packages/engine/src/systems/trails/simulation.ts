// Whether particles are simulated: in a program, and in each world of it.
import { defineCache } from '../../ecs/private-state.ts'
import type { System, World } from '../../ecs/world.ts'
import type { Cause } from '../../game/effect.ts'
import type { BurstOptions } from './components.ts'

/** What makes and moves particles. `particles.ts` fills it in. */
export const simulation: {
  trails?: System
  burst?: (world: World, values: BurstOptions & { at: string }, cause: Cause) => void
} = {}

export const ParticleSwitch = defineCache(() => ({ isOn: true }))
