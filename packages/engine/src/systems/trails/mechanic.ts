import { resource } from '../../ecs/resource.ts'
import { defineEffect } from '../../game/effect.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { Arena } from '../../game/run.ts'
import { field } from '../../schema/field.ts'
import { BURST_FIELDS, Emitter, Trail } from './components.ts'
import { simulation } from './simulation.ts'

const Burst = defineEffect(
  'burst',
  { ...BURST_FIELDS, at: field.name('target') },
  {
    shorthand: 'color',
    cosmetic: true,
    run(world, { at, ...options }, cause) {
      const { width, height } = resource(world, Arena)
      const middle = { x: width / 2, y: height / 2 }
      for (const place of at ? cause.places(at) : [cause.at ?? middle])
        simulation.burst?.(world, place, options)
    },
  },
)

export const trailsMechanic = defineMechanic({
  name: 'trails',
  components: [Trail, Emitter],
  effects: [Burst],
  systems: { react: [(world) => simulation.trails?.(world)] },
})
