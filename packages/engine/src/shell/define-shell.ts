import { nameSchema } from '../schema/checks.ts'
import { type Fault, refuse } from '../schema/faults.ts'
import type { Fields, Values } from '../schema/field-types.ts'
import type { Inferring, Name } from '../schema/names.ts'
import { findFaults } from '../schema/schema.ts'
import type { Game } from '../systems/defaults.ts'
import type { Vocabulary } from '../systems/definition.ts'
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

function findChoiceFaults({ compiled }: Game, choice: Choice, path: string): Fault[] {
  const fields = compiled.resources.find(({ name }) => name === 'options')?.fields ?? {}
  const option = nameSchema("one of the game's options", Object.keys(fields))
  const faults = findFaults(option, choice.option, `${path}.option`)
  if (faults.length > 0) return faults
  const schema = fields[choice.option].schema(compiled.names)
  return choice.values.flatMap(({ value }, i) =>
    findFaults(schema, value, `${path}.values[${i}].value`),
  )
}

/** Refuses an icon whose name is that of no option, and markers over what the game does not have. */
export function checkNames({ id, compiled }: Game, { icons = {}, markers }: Shell): void {
  const option = nameSchema('an option of one of the choices', compiled.names.answer ?? [])
  const faults = Object.keys(icons).flatMap((name) => findFaults(option, name, 'icons'))
  if (markers && markers.over !== undefined)
    faults.push(
      ...findFaults(
        nameSchema('a prefab or a tag', compiled.names.target),
        markers.over,
        'markers.over',
      ),
    )
  refuse(`The shell of "${id}"`, faults)
}

/** Holds a shell's functions to its game's names, and checks its choices against the game's options. */
export function defineShell<
  V extends Vocabulary,
  const Given extends readonly unknown[] = readonly Choice[],
>(
  game: Game<V>,
  shell: NoInfer<Omit<Shell<V>, 'choices'>> & {
    readonly choices?: NoInfer<ChoicesAsGiven<OptionsOf<V>, Given>> & Inferring<Given, Given>
  },
): Shell {
  const { choices = [] } = shell as Shell
  const faults = choices.flatMap((choice, i) =>
    choice.affectsRun === false ? [] : findChoiceFaults(game, choice, `choices[${i}]`),
  )
  refuse(`The shell of "${game.id}"`, faults)
  checkNames(game, shell as Shell)
  return shell as Shell
}
