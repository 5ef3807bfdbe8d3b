// Choices as a definition writes them.

import { defineSection } from '../../game/section.ts'
import { listOf, quote, recordOf, textsOf } from '../../schema/faults.ts'
import { field } from '../../schema/field.ts'

/** The parts of an option that can change a run. */
export const ODDS = {
  /** What rules call it. */
  name: field.required(field.label()),
  /** How likely it is to be drawn, against the others. */
  weight: field.float(1, { above: 0 }),
  /** The most times that it can be picked in a run; 0 for no limit. */
  most: field.int(0, { min: 0 }),
}

const OPTION = field.record(
  {
    ...ODDS,
    /** What the player reads. By default, its name. */
    label: field.text(),
    /** A line that says more. */
    note: field.text(),
  },
  { shorthand: 'name' },
)

/** What rules call the entity whose question was last answered. */
export const ASKER = 'asker'

const MOST_OPTIONS = 1000

function findProblemWithOptions(options: readonly { name: string }[]): string | undefined {
  if (options.length > MOST_OPTIONS)
    return `expected at most ${MOST_OPTIONS} options, got ${options.length}`
  const names = options.map(({ name }) => name)
  const repeated = names.find((name, index) => names.indexOf(name) < index)
  return repeated && `two options are named ${quote(repeated)}`
}

export const CHOICE = field.checked(
  field.record(
    {
      text: field.text(),
      /** Who says it. */
      speaker: field.text(),
      /** With none, it is a line to read. */
      options: field.checked(field.list(OPTION), findProblemWithOptions),
      /** How many of the options are offered, drawn at random; 0 for all of them, in order. */
      draw: field.int(0, { min: 0 }),
    },
    { shorthand: 'text' },
  ),
  ({ draw, options }) => (draw > 0 && options.length === 0 ? 'a draw needs options' : undefined),
)

/** A question as its author writes it. */
export type ChoiceData = Exclude<Parameters<typeof CHOICE.complete>[0], string>

export type ChoiceValues = typeof CHOICE.default

/** The names that answer a choice: its options', or for a line to read, its own. */
function answersTo([name, choice]: [string, unknown]): string[] {
  const options = listOf(recordOf(choice).options)
  return options.length > 0 ? textsOf(options.map((each) => recordOf(each).name ?? each)) : [name]
}

/** A game's choices, by name. */
export const Choices = defineSection('choices', {
  scope: 'game',
  field: () => field.table(CHOICE),
  declares: (data) => ({
    target: [ASKER],
    choice: Object.keys(recordOf(data)).sort(),
    answer: Object.entries(recordOf(data)).flatMap(answersTo).sort(),
  }),
  essence: (all) =>
    all.map(({ name, value: { draw, options } }) => [
      name,
      draw,
      options.map((each) => [each.name, each.weight, each.most]),
    ]),
})
