// Statuses as a definition writes them.

import type { Component } from '../../ecs/component.ts'
import { defineSection } from '../../game/section.ts'
import { quote, recordOf, textsOf } from '../../schema/faults.ts'
import { field } from '../../schema/field.ts'
import type { ColumnField, Field } from '../../schema/field-types.ts'
import { IS_PRODUCTION } from '../../schema/production.ts'

function findProblemWithFactor(
  { scalable }: Pick<ColumnField, 'scalable'>,
  factor: number,
): string | undefined {
  if (!scalable)
    return `a status cannot multiply this field${IS_PRODUCTION ? '' : '. Change it with a rule or a system'}`
  const { min = -Infinity, above = -Infinity, zeroIsNone } = scalable
  if (above >= 0 || zeroIsNone)
    return factor > 0 ? undefined : `expected a factor above 0, got ${factor}`
  return min < 0 || factor >= 0 ? undefined : `expected a factor of at least 0, got ${factor}`
}

/** A factor for each of a component's fields. */
function factorsFor({ fields, shorthand }: Component): Field<Record<string, number>> {
  const factors = Object.entries(fields).map(([key, each]) => [
    key,
    field.checked(field.float(1), (factor) => findProblemWithFactor(each, factor)),
  ])
  return field.record(Object.fromEntries(factors), { shorthand })
}

function statusField(components: readonly Component[]) {
  const factors = Object.fromEntries(components.map((each) => [each.name, factorsFor(each)]))
  return field.record({
    duration: field.float(Infinity, { above: 0 }),
    stack: field.enum(['refresh', 'extend', 'ignore']),
    limit: field.float(Infinity, { above: 0 }),
    tags: field.list(field.label()),
    affects: field.oneOrMore(
      field.checked(field.name('target'), (name, { status, prefab }) =>
        status.includes(name) && !prefab.includes(name)
          ? `expected a prefab or its tag, but ${quote(name)} is a status`
          : undefined,
      ),
    ),
    multiply: field.record(factors, { holds: 'component' }),
    multiplyScore: field.float(1, { min: 0 }),
    keep: field.boolean(),
  })
}

/** One status's settings, with every default filled in. */
export type StatusSettings = ReturnType<typeof statusField>['default']

/** The factors of a status that change anything, for one component. */
export function factorsOf({ multiply }: StatusSettings, { name }: Component): [string, number][] {
  return Object.entries(multiply[name]).filter(([, factor]) => factor !== 1)
}

/** A game's statuses, by name. */
export const StatusKinds = defineSection('statuses', {
  scope: 'game',
  field: (components) => field.table(statusField(components)),
  declares(data) {
    const status = Object.keys(recordOf(data)).sort()
    const tags = Object.values(recordOf(data)).flatMap((each) => textsOf(recordOf(each).tags))
    return { status, target: [...status, ...tags] }
  },
})
