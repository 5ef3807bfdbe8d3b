// Bad data in a shell would fail on a screen that is seldom opened, or quietly do nothing.
import {
  booleanSchema,
  entriesSchema,
  filledListSchema,
  listSchema,
  nameSchema,
  textSchema,
} from '../schema/checks.ts'
import { numberSchema } from '../schema/column-fields.ts'
import { type Fault, quote, recordOf } from '../schema/faults.ts'
import { anySchema, either, findFaults, refine, type Schema } from '../schema/schema.ts'
import {
  chosenSchema,
  fieldsSchema,
  functionSchema,
  urlSchema,
  wordSchema,
} from '../schema/settings.ts'
import type { Game } from '../systems/defaults.ts'
import type { Badge, HudItem } from './shell.ts'

const THEME = [
  'font',
  'displayFont',
  'background',
  'panel',
  'text',
  'accent',
  'onAccent',
  'outline',
  'radius',
]
const SCREENS = [
  'title',
  'help',
  'pause',
  'settings',
  'results',
  'badges',
  'credits',
  'levels',
  'question',
]
const CORNERS = ['top-left', 'top', 'top-right', 'bottom-left', 'bottom-right']

const words = (): Schema => textSchema('a text')

/** An object that may have any of some fields, all of one kind. */
function someOf(names: readonly string[], schema: Schema): Schema {
  return fieldsSchema({}, Object.fromEntries(names.map((name) => [name, schema])))
}

function hudItemSchema({ compiled }: Game): Schema {
  const resources = compiled.resources.map(({ name }) => name)
  const fields = fieldsSchema(
    { label: words() },
    {
      icon: urlSchema(),
      corner: wordSchema(CORNERS),
      perPlayer: booleanSchema,
      unlessShared: nameSchema('a resource', resources),
      text: functionSchema(),
      pips: functionSchema(),
      meter: functionSchema(),
      urgent: functionSchema(),
      announce: booleanSchema,
    },
  )
  return refine<HudItem>(fields, ({ text, pips, meter }) =>
    text || pips || meter ? undefined : 'it would show nothing. Give it text, pips or meter.',
  )
}

function badgesSchema(): Schema {
  const badge = fieldsSchema(
    { id: words(), name: words(), description: words(), earned: functionSchema() },
    { icon: urlSchema() },
  )
  return refine<Badge[]>(listSchema(badge), (badges) => {
    const ids = badges.map(({ id }) => id)
    const twice = ids.find((id, i) => ids.indexOf(id) < i)
    return twice === undefined ? undefined : `two badges have the id ${quote(twice)}`
  })
}

/** A choice is held to the option that it names, unless it is a mere preference. */
function choiceSchema({ compiled }: Game, { option, affectsRun }: Record<string, unknown>): Schema {
  const options = compiled.resources.find(({ name }) => name === 'options')?.fields ?? {}
  const names = Object.keys(options)
  const isPreference = affectsRun === false
  const known = isPreference ? undefined : names.find((name) => name === option)
  const value = fieldsSchema(
    { value: known ? options[known].schema(compiled.names) : anySchema, label: words() },
    { locked: functionSchema(), ranked: booleanSchema },
  )
  return fieldsSchema(
    {
      option: isPreference ? words() : nameSchema("one of the game's options", names),
      label: words(),
      screen: wordSchema(['title', 'settings']),
      values: filledListSchema(value),
    },
    { affectsRun: booleanSchema },
  )
}

/** Every way in which a value is not a shell for a game. */
export function findShellFaults(game: Game, shell: unknown): Fault[] {
  const { names } = game.compiled
  const animated = fieldsSchema({ src: urlSchema(), fps: numberSchema({ above: 0 }) })
  const over = nameSchema('a prefab or a tag', names.target)
  const markers = fieldsSchema({}, { over, above: numberSchema({}) })
  const schema = fieldsSchema(
    {},
    {
      title: words(),
      tagline: words(),
      playLabel: words(),
      theme: someOf(THEME, textSchema('a CSS value')),
      art: someOf(['title', 'won', 'lost', 'draw'], either(urlSchema(), animated)),
      players: listSchema(fieldsSchema({ name: words() }, { color: words(), icon: urlSchema() })),
      markers: chosenSchema((given) => (given === false ? anySchema : markers)),
      help: listSchema(fieldsSchema({ text: words() }, { icon: urlSchema() })),
      hud: listSchema(hudItemSchema(game)),
      banner: functionSchema(),
      ending: functionSchema(),
      record: fieldsSchema(
        {},
        { best: wordSchema(['highest', 'lowest']), label: words(), format: functionSchema() },
      ),
      endDelay: numberSchema({ min: 0 }),
      badges: badgesSchema(),
      choices: listSchema(chosenSchema((given) => choiceSchema(game, recordOf(given)))),
      icons: entriesSchema(urlSchema(), names.answer ?? []),
      levels: wordSchema(['separate', 'checkpoints']),
      daily: booleanSchema,
      credits: listSchema(words()),
      screens: someOf(SCREENS, functionSchema()),
    },
  )
  return findFaults(schema, shell)
}
