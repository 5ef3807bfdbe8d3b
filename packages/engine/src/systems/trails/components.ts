import { defineComponent } from '../../ecs/component.ts'
import { TAU } from '../../math/trig.ts'
import { field } from '../../schema/field.ts'
import type { Inputs } from '../../schema/field-types.ts'

/** How a particle is drawn. The `style` column holds the index. */
export const PARTICLE_STYLES = ['glow', 'spark', 'smoke', 'dot'] as const

/** The most that a world holds. Past it, new particles take the places of old ones. */
export const MAX_PARTICLES = 32768

/** What trails, emitters and bursts all say about their particles. */
export const SPRAY_FIELDS = {
  color: field.color('#ffffff'),
  /** The colour that a particle fades toward. */
  endColor: field.color(),
  style: field.enum(PARTICLE_STYLES),
  /** Seconds that a particle lasts. For a trail this is its length. */
  life: field.float(0.5, { min: 0 }),
  /** A particle's diameter in pixels. */
  size: field.float(10, { above: 0 }),
  /** Particles scatter at up to this many pixels a second. */
  speed: field.float(0, { min: 0 }),
  /** The middle of the cone that they fly in, in radians clockwise from the right. */
  angle: field.float(),
  /** The cone's whole width, in radians. By default they fly in all directions. */
  spread: field.float(TAU, { min: 0 }),
}

/** A spray that an entity carries. */
const NOZZLE_FIELDS = {
  ...SPRAY_FIELDS,
  /** Where the particles start, from the entity's position. */
  offsetX: field.float(),
  offsetY: field.float(),
  /** Turns the angle and the offset with the entity's heading, or else with its velocity. */
  turns: field.boolean(),
}

/** Leaves particles evenly along the entity's path. Any field may change while it runs. */
export const Trail = defineComponent(
  'trail',
  {
    ...NOZZLE_FIELDS,
    /** Pixels from one particle to the next. */
    spacing: field.float(4, { min: 0.25 }),
  },
  { cosmetic: true },
)

/** Gives off particles steadily: from one point of the entity, or all along its segment. */
export const Emitter = defineComponent(
  'emitter',
  {
    ...NOZZLE_FIELDS,
    speed: field.float(30, { min: 0 }),
    /** Particles a second. */
    rate: field.float(30, { min: 0, max: 100_000 }),
  },
  { cosmetic: true },
)

export const BURST_FIELDS = {
  ...SPRAY_FIELDS,
  speed: field.float(200, { min: 0 }),
  count: field.int(20, { min: 0, max: MAX_PARTICLES }),
}

/** What a burst is like. */
export type BurstOptions = Inputs<typeof BURST_FIELDS>
