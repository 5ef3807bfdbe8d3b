// The effects that are about the run itself.

import { nameSchema } from '../schema/checks.ts'
import { field } from '../schema/field.ts'
import type { Field, Named } from '../schema/field-types.ts'
import { defineEffect } from './effect.ts'
import { goToLevel, levelCount } from './levels.ts'
import { playersNamed, WHO } from './players.ts'
import { endRun, runOf } from './run.ts'
import { spend } from './spent.ts'

const Despawn = defineEffect(
  'despawn',
  { target: field.required(field.name('target')) },
  {
    shorthand: 'target',
    run(world, { target }, cause) {
      for (const { entity } of cause.places(target)) spend(world, entity)
    },
  },
)

const End = defineEffect(
  'end',
  {
    outcome: field.required(field.enum(['won', 'lost', 'draw'])),
    reason: field.text(),
    player: WHO,
  },
  {
    shorthand: 'outcome',
    run(world, { outcome, reason, player }, cause) {
      for (const each of playersNamed(world, player, cause)) endRun(world, outcome, reason, each)
    },
  },
)

const destination: Field<string, 'next' | 'again' | Named<'level'>> = {
  ...(field.text() as Field<string, unknown>),
  required: true,
  schema: (names) =>
    nameSchema('"next", "again" or the name of a level', ['next', 'again', ...names.level]),
}

const ChangeLevel = defineEffect(
  'level',
  { to: destination },
  {
    shorthand: 'to',
    run(world, { to }) {
      const { level } = runOf(world)
      if (to === 'again') goToLevel(world, level)
      else if (to !== 'next') goToLevel(world, to)
      else if (level + 1 < levelCount(world)) goToLevel(world, level + 1)
      else endRun(world, 'won')
    },
  },
)

export const RUN_EFFECTS = [Despawn, End, ChangeLevel] as const
