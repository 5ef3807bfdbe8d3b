import { defineComponent } from '../../ecs/component.ts'
import { field } from '../../schema/field.ts'

/** Lets contacts and gravity move an entity. */
export const Body = defineComponent(
  'body',
  {
    /** The share of closing speed that a contact gives back. A pair uses the greater. */
    bounce: field.float(0, { min: 0, max: 1 }),
    /** How strongly it grips what it presses on: 0 is ice, and 1 holds on a slope of 45 degrees. A pair uses the greater. */
    friction: field.float(0, { min: 0 }),
    mass: field.float(1, { above: 0 }),
    /** Slows it by `drag * velocity` a second. */
    drag: field.float(0, { min: 0 }),
    /** Pixels a second; 0 for no limit. */
    maxSpeed: field.float(0, { min: 0, zeroIsNone: true }),
    /** How strongly wells and uniform gravity act on it. */
    gravity: field.float(1),
  },
  {
    hidden: {
      // The slot of the last immovable thing that it hit, and when: this is how a squeeze is noticed.
      lastSolid: field.int(),
      lastSolidTick: field.int(),
      // How many ticks it has been still, and a digest of the forces that it sleeps under.
      calm: field.int(),
      load: field.float(),
    },
  },
)

/** A steady change of velocity, in pixels a second squared. */
export const Acceleration = defineComponent('acceleration', { x: field.float(), y: field.float() })

/** The way an entity points, in radians clockwise from the right. */
export const Heading = defineComponent(
  'heading',
  { angle: field.unscaled(field.float()) },
  { shorthand: 'angle' },
)

/** What the arena's border does to an entity. */
export const Edges = defineComponent(
  'edges',
  { mode: field.required(field.enum(['bounce', 'stop', 'wrap', 'despawn'])) },
  { shorthand: 'mode' },
)

/** The numbers that the column of `Edges` holds. */
export enum EdgeMode {
  Bounce,
  Stop,
  Wrap,
  Despawn,
}
