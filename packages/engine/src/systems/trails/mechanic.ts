import { defineEffect } from '../../game/effect.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { field } from '../../schema/field.ts'
import { BURST_FIELDS, Emitter, Trail } from './components.ts'
import { simulation } from './simulation.ts'

const Burst = defineEffect(
  'burst',
  { ...BURST_FIELDS, at: field.name('target') },
  {
    shorthand: 'color',
    cosmetic: true,
    run: (world, values, cause) => simulation.burst?.(world, values, cause),
  },
)

export const trailsMechanic = defineMechanic({
  name: 'trails',
  components: [Trail, Emitter],
  effects: [Burst],
  systems: { react: [(world) => simulation.trails?.(world)] },
})
