import type { Resource } from '../ecs/resource.ts'
import type { World } from '../ecs/world.ts'
import type { Field } from '../schema/field-types.ts'

/** The events that set a rule off. */
export interface Awaited {
  readonly event: string
  /** What its subjects must answer to: nothing, one name for any of them, or a name each for two. */
  readonly about: readonly string[]
  /** Whether it is passed over once a rule has removed one of its subjects. */
  readonly unlessSpent?: boolean
}

/** Something that a rule can wait for. Give it one of `awaits`, `times` and `occasion`. */
export interface TriggerType<Name extends string = string, Of extends Field = Field> {
  readonly kind: 'trigger'
  /** Its key in a rule's `on`. */
  readonly name: Name
  readonly field: Of
  /** A resource that each player has. The trigger is then asked about each of its holders. */
  readonly per?: Resource
  awaits?(value: Of['default']): Awaited
  /** How many times it goes off in this tick. */
  times?(world: World, value: Of['default'], player?: number): number
  /** 0 while a condition does not hold. It goes off whenever this becomes another whole number. */
  occasion?(world: World, value: Of['default'], player?: number): number
}

/** Declares a trigger. A mechanic lists it under `triggers`. */
export function defineTrigger<const Name extends string, Of extends Field>(
  name: Name,
  form: Of,
  options: Pick<TriggerType<Name, NoInfer<Of>>, 'per' | 'awaits' | 'times' | 'occasion'>,
): TriggerType<Name, Of> {
  return { kind: 'trigger', name, field: form, ...options }
}
