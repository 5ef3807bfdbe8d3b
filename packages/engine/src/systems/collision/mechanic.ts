import { defineMechanic } from '../../game/mechanic.ts'
import { defineSection } from '../../game/section.ts'
import { defineTrigger } from '../../game/trigger.ts'
import { textsOf } from '../../schema/faults.ts'
import { field } from '../../schema/field.ts'
import { IS_PRODUCTION } from '../../schema/production.ts'
import { checkBodies } from './check.ts'
import { collision } from './collision.ts'
import { Touching } from './contacts/contacts.ts'
import { Crushed, EdgeBounced, Parted, Touched } from './contacts/events.ts'
import { finishRemovals, Waiting } from './contacts/removal.ts'
import { ReportBatch } from './contacts/reports.ts'
import { Collider } from './shapes/collider.ts'

/** A layer is one bit of a 32-bit number. */
const MOST_LAYERS = 32

const withDefault = (layers: readonly string[]): string[] => [...new Set(['default', ...layers])]

/** A game's collision layers besides `default`. */
const Layers = defineSection('layers', {
  scope: 'game',
  field: () =>
    field.checked(field.list(field.label()), (own) => {
      const count = withDefault(own).length
      if (count <= MOST_LAYERS) return undefined
      return `expected at most ${MOST_LAYERS} with the built-in one, got ${count}`
    }),
  declares: (own) => ({ layer: withDefault(textsOf(own)) }),
})

const pair = field.pair(field.name('target'), 'names')

const Touch = defineTrigger('touch', pair, {
  awaits: (about) => ({ event: Touched.name, about, unlessSpent: true }),
})

const TouchEnd = defineTrigger('touchEnd', pair, {
  awaits: (about) => ({ event: Parted.name, about }),
})

export const collisionMechanic = defineMechanic({
  name: 'collision',
  components: [Collider],
  events: [Touched, Parted, Crushed, EdgeBounced],
  triggers: [Touch, TouchEnd],
  sections: [Layers],
  state: [Touching, ReportBatch, Waiting],
  systems: { collide: [collision], rules: [finishRemovals] },
  ...(!IS_PRODUCTION && { check: checkBodies }),
})
