import { defineEvent } from '../../../ecs/events.ts'
import type { Subject } from '../../../ecs/spawn.ts'
import type { Entity } from '../../../schema/entity.ts'

/** Two entities that touch, and where. */
export interface TouchDetails {
  readonly a: Entity
  readonly b: Entity
  readonly prefabA: string
  readonly prefabB: string
  readonly x: number
  readonly y: number
  /** A unit vector from `a` toward `b`. */
  readonly normalX: number
  readonly normalY: number
}

const bothSides = ({ a, b, prefabA, prefabB, x, y }: TouchDetails): Subject[] => [
  { entity: a, prefab: prefabA, x, y },
  { entity: b, prefab: prefabB, x, y },
]

/** Two entities began to touch. `speed` is how fast they were closing along the normal, in pixels a second. */
export const Touched = defineEvent('touch')<TouchDetails & { readonly speed: number }>({
  subjects: bothSides,
})

/** Two entities parted by half a pixel, or one of them is gone. */
export const Parted = defineEvent('touchEnd')<TouchDetails>({ subjects: bothSides })

/** A moving solid, `by`, left a body no room. It comes once until the two have parted. */
export const Crushed = defineEvent('crush')<Subject & { by: Entity }>()

export const SIDES = ['left', 'right', 'top', 'bottom'] as const

/** An entity with `edges: 'bounce'` met the arena's border. */
export const EdgeBounced = defineEvent('edge')<Subject & { side: (typeof SIDES)[number] }>()
