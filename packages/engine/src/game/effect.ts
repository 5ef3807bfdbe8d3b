import type { WorldEvent } from '../ecs/events.ts'
import type { World } from '../ecs/world.ts'
import type { Vector } from '../math/vector.ts'
import type { Entity } from '../schema/entity.ts'
import type { Fields, Values } from '../schema/field-types.ts'

/** What set a rule off. */
export interface Cause {
  /** The event, unless the trigger was a time, a press or a condition. */
  readonly event: WorldEvent | undefined
  /** Where it happened, if anywhere. */
  readonly at: Vector | undefined
  /** The player whom it is about, or else the owner of the first of its entities that has one. */
  readonly player: number | undefined
  /** The living entities that the trigger calls by this name; for any other name, all that match,
   * less the other players' if the trigger is about a player. */
  entities(name: string): Entity[]
  /** The places of the same, including one that the rule has just removed. */
  places(name: string): (Vector & { entity: Entity })[]
}

/** Something that a rule can do. */
export interface Effect<
  Name extends string = string,
  Of extends Fields = Fields,
  Shorthand extends string = string,
> {
  readonly kind: 'effect'
  /** Its key in a rule's `do` list. */
  readonly name: Name
  readonly fields: Of
  readonly shorthand?: Shorthand | undefined
  /** Whether it only changes how things look. Then it is no part of the fingerprint. */
  readonly cosmetic?: boolean
  run(world: World, values: Readonly<Values<Of>>, cause: Cause): void
}

/** Declares an effect. A game lists its own under `effects`. */
export function defineEffect<
  const Name extends string,
  const Of extends Fields,
  const Shorthand extends keyof Of & string = never,
>(
  name: Name,
  fields: Of,
  options: Pick<Effect<Name, Of, Shorthand>, 'shorthand' | 'cosmetic' | 'run'>,
): Effect<Name, Of, NoInfer<Shorthand>> {
  return { kind: 'effect', name, fields, ...options }
}
