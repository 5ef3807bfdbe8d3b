import { refuse } from '../schema/faults.ts'
import type { Fields, Values } from '../schema/field-types.ts'
import type { Inferring, Name } from '../schema/names.ts'
import type { Game } from '../systems/defaults.ts'
import type { Vocabulary } from '../systems/definition.ts'
import { findShellFaults } from './check.ts'
import type { Choice, Shell } from './shell.ts'

type OptionsIn<Resource> = Resource extends { name: 'options'; fields: infer Of extends Fields }
  ? Values<Of>
  : never

/** The values of a game's options, by name. A game that is not known may have any. */
type OptionsOf<V extends Vocabulary> = string extends V['resources']['name']
  ? Record<string, Choice['values'][number]['value']>
  : [OptionsIn<V['resources']>] extends [never]
    ? Record<never, never>
    : OptionsIn<V['resources']>

type ValueOf<Known, Given> =
  | Exclude<Known, string>
  | ([Known & string] extends [never] ? never : Name<Known & string, Given & string>)

/** A choice, held to the option that it names unless it is a mere preference. */
type ChoiceAsGiven<Options, Given> = Given extends { readonly affectsRun: false }
  ? Choice
  : Given extends Choice<infer Option, infer Value>
    ? Option extends keyof Options
      ? Choice<Option, ValueOf<Options[Option], Value>>
      : Choice<Name<keyof Options & string, Option>>
    : Choice

type ChoicesAsGiven<Options, Given> = {
  readonly [Index in keyof Given]: ChoiceAsGiven<Options, Given[Index]>
}

/** Holds a shell's functions to its game's names, checks every field, and reports every fault at once. */
export function defineShell<
  V extends Vocabulary,
  const Given extends readonly unknown[] = readonly Choice[],
>(
  game: Game<V>,
  shell: NoInfer<Omit<Shell<V>, 'choices'>> & {
    readonly choices?: NoInfer<ChoicesAsGiven<OptionsOf<V>, Given>> & Inferring<Given, Given>
  },
): Shell {
  refuse(`The shell of "${game.id}"`, findShellFaults(game, shell))
  return shell as Shell
}
