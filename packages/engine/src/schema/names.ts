// Types that hold a written name to those that a game declares.
import type { NameTypes } from './field-types.ts'

type Patterns<Given extends string> = Given extends unknown
  ? Record<never, never> extends Record<Given, unknown>
    ? Given
    : never
  : never

/**
 * One of the `Known` names, where `Given` is inferred from what was written. What is only known when
 * the code runs is let through, and checked then: a `string`, a pattern such as `seal${number}`, and
 * an event's prefab, which is told by its being able to be empty.
 */
export type Name<Known extends string, Given extends string> =
  Known | ('' extends Given ? Given : Patterns<Given>)

/** Lets the compiler infer `Parameter` from where it stands in `Pattern`, and asks nothing of the value. */
export type Inferring<Parameter, Pattern> = [Parameter] extends [unknown] ? unknown : Pattern

/** The names of a game, as in `World<NamesOf<typeof game>>`. */
export type NamesOf<Game extends { readonly vocabulary?: NameTypes }> = NonNullable<
  Game['vocabulary']
>
