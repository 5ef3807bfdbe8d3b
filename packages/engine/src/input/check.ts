// A misspelt name in the controls would leave a player without a button, or fail in mid-run.
import {
  booleanSchema,
  entriesSchema,
  listSchema,
  nameSchema,
  textSchema,
} from '../schema/checks.ts'
import { type Fault, quote, recordOf, textsOf } from '../schema/faults.ts'
import { findFaults, refine, type Schema } from '../schema/schema.ts'
import { fieldsSchema, wordSchema } from '../schema/settings.ts'
import type { Game } from '../systems/defaults.ts'
import { findProblemWithKey } from '../systems/input/key-codes.ts'

/** `taken` are the keys of the other half. */
function halfSchema(actions: readonly string[], taken: readonly string[]): Schema {
  const key = refine<string>(textSchema('a key'), (code) =>
    taken.includes(code) ? `${quote(code)} is on both halves` : findProblemWithKey(code),
  )
  return entriesSchema(listSchema(key), actions)
}

/** Every way in which a value is not the controls of a game. */
export function findControlFaults({ compiled: { names } }: Game, controls: unknown): Fault[] {
  const action = nameSchema('an action', names.action)
  const text = textSchema('a text')
  const { left } = recordOf(recordOf(controls).halves)
  const onTheLeft = Object.values(recordOf(left)).flatMap(textsOf)
  const halves = { left: halfSchema(names.action, []), right: halfSchema(names.action, onTheLeft) }
  const schema = fieldsSchema(
    {},
    {
      move: wordSchema(['stick', 'sides', 'none']),
      moveLabel: text,
      aim: nameSchema('a prefab or a tag', names.target),
      buttons: listSchema(action),
      turnedLabels: entriesSchema(text, names.action),
      swipes: booleanSchema,
      pointer: text,
      any: action,
      halves: fieldsSchema({}, halves),
    },
  )
  return findFaults(schema, controls, 'controls')
}
