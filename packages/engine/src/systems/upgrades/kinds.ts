// Upgrades as a definition writes them.

import type { Component } from '../../ecs/component.ts'
import { defineSection } from '../../game/section.ts'
import { quote, recordOf } from '../../schema/faults.ts'
import { field } from '../../schema/field.ts'
import type { ColumnField, Field, Named } from '../../schema/field-types.ts'

/** Numbers for the fields of components, written as in a prefab. */
type Amounts = Readonly<Record<string, number | Readonly<Record<string, number>>>>

/** A lasting change to some entities. Granting it again makes the change again. */
export interface UpgradeData {
  /** The prefabs and tags that it changes, now and when more are spawned. */
  readonly affects: Named<'target'> | readonly Named<'target'>[]
  /** What it adds to fields, and then what it multiplies them by. */
  readonly add?: Amounts
  readonly multiply?: Amounts
}

export interface Upgrade {
  readonly affects: string[]
  readonly add: Record<string, Record<string, number>>
  readonly multiply: Record<string, Record<string, number>>
}

/** `neutral` is the amount that changes nothing. */
function findProblem(
  form: Pick<ColumnField, 'default' | 'scalable'>,
  amount: number,
  neutral: number,
): string | undefined {
  if (typeof form.default !== 'number') return 'an upgrade changes only numbers'
  // Only a quantity says how low it may go.
  return form.scalable || amount >= neutral ? undefined : 'an upgrade can only raise this field'
}

function amountsField(components: readonly Component[], neutral: number): Field {
  const amountsFor = ({ fields, shorthand }: Component): Field => {
    const amounts = Object.entries(fields).map(([key, form]) => [
      key,
      field.checked(field.float(neutral), (amount) => findProblem(form, amount, neutral)),
    ])
    return field.record(Object.fromEntries(amounts), { shorthand })
  }
  const all = components.map((each) => [each.name, amountsFor(each)])
  return field.record(Object.fromEntries(all), { holds: 'component' })
}

function upgradeField(components: readonly Component[]): Field<Upgrade, UpgradeData> {
  const kind = field.checked(field.name('target'), (name, { status, prefab }) =>
    status.includes(name) && !prefab.includes(name)
      ? `expected a prefab or its tag, but ${quote(name)} is a status`
      : undefined,
  )
  return field.record({
    affects: field.required(field.oneOrMore(kind)),
    add: amountsField(components, 0),
    multiply: amountsField(components, 1),
  }) as Field<Upgrade, UpgradeData>
}

/** What an upgrade does to one field. */
export interface Change {
  readonly component: Component
  readonly key: string
  readonly add: number
  readonly multiply: number
}

export function changesOf({ add, multiply }: Upgrade, components: readonly Component[]): Change[] {
  return components
    .flatMap((component) =>
      Object.keys(component.fields).map((key) => ({
        component,
        key,
        add: add[component.name][key],
        multiply: multiply[component.name][key],
      })),
    )
    .filter((change) => change.add !== 0 || change.multiply !== 1)
}

/** A game's upgrades, by name. */
export const Upgrades = defineSection('upgrades', {
  scope: 'game',
  field(components) {
    const table = field.table(upgradeField(components))
    const complete = (input: Readonly<Record<string, UpgradeData>>) =>
      table.complete(input).map(({ name, value }) => ({
        name,
        affects: value.affects,
        changes: changesOf(value, components),
      }))
    return { default: [] as ReturnType<typeof complete>, schema: table.schema, complete }
  },
  declares: (data) => ({ upgrade: Object.keys(recordOf(data)).sort() }),
  essence: (all) =>
    all.map(({ name, affects, changes }) => [
      name,
      affects,
      changes
        .filter(({ component }) => !component.cosmetic)
        .map(({ component, key, add, multiply }) => [component.name, key, add, multiply]),
    ]),
})
