// A status never changes a stored value, so each one ends without disturbing another. Its factors are
// multiplied in when the value is read.

import { borrowColumns } from '../../ecs/columns.ts'
import type { Columns, Component } from '../../ecs/component.ts'
import { copyColumn } from '../../ecs/copy-column.ts'
import { defineMemo, stateOf } from '../../ecs/private-state.ts'
import type { World } from '../../ecs/world.ts'
import type { Column } from '../../schema/field-types.ts'
import { actsOn, type Held, Statuses, subjectsOfStatus } from './holders.ts'
import { factorsOf } from './kinds.ts'

/** A status's factor for one field. */
interface Factor {
  readonly held: Held
  readonly key: string
  readonly factor: number
  /** The field's own limit, which no status takes it past. */
  readonly max: number
}

/** What statuses may do to one component. */
interface Scaling {
  /** A status touches only the columns that hold numbers. They are borrowed once, since they are only read. */
  readonly stored: Record<string, Column>
  readonly factors: readonly Factor[]
}

const scalingOf = defineMemo(
  (world, component: Component): Scaling => ({
    stored: borrowColumns(world, component) as Record<string, Column>,
    factors: [...stateOf(world, Statuses).values()].flatMap((held) =>
      factorsOf(held.settings, component).map(([key, factor]) => {
        const { max = Infinity } = component.fields[key].scalable ?? {}
        return { held, key, factor, max }
      }),
    ),
  }),
)

/** The columns of some of a component's fields, and of its hidden ones. */
export type SomeColumns<Of extends Component, Key extends keyof Of['fields']> = Pick<
  Columns<Of>,
  Key | keyof Of['hidden']
>

/**
 * The same values as `effective`, copied as they are now. That costs a pass over the columns, and
 * then reads at full speed: call it once, before a loop over thousands of entities. Name the fields
 * that the loop reads in `only`, and no others are copied.
 */
export function effectiveCopy<
  Of extends Component,
  Key extends keyof Of['fields'] = keyof Of['fields'],
>(world: World, component: Of, only?: readonly Key[]): SomeColumns<Of, Key> {
  const { stored, factors } = scalingOf(world, component)
  let result = stored
  for (const { held, key, factor, max } of factors) {
    if (held.holders.size === 0 || only?.includes(key as Key) === false) continue
    if (result === stored) result = { ...stored }
    if (result[key] === stored[key]) result[key] = copyColumn(world, stored[key])
    const column = result[key]
    for (const slot of subjectsOfStatus(world, held)) {
      column[slot] = Math.min(column[slot] * factor, max)
    }
  }
  return result as Columns<Of>
}

/** A view of a column that works each value out when it is read. */
function multipliedView(world: World, component: Component, key: string): Column {
  const { stored, factors: all } = scalingOf(world, component)
  const factors = all.filter((each) => each.key === key)
  const valueAt = (slot: number): number =>
    factors.reduce(
      (value, { held, factor, max }) =>
        actsOn(world, held, slot) ? Math.min(value * factor, max) : value,
      stored[key][slot],
    )
  return new Proxy(stored[key], {
    get(column, property) {
      const slot = typeof property === 'string' ? Number(property) : Number.NaN
      if (slot >= 0) return valueAt(slot)
      const member = Reflect.get(column, property)
      // The methods of a typed array work only on a real one.
      return typeof member === 'function'
        ? member.bind(column.map((_, each) => valueAt(each)))
        : member
    },
  })
}

/** A component's columns with the statuses in force multiplied in, for reading. It copies nothing. */
export function effective<Of extends Component>(world: World, component: Of): Columns<Of> {
  const { stored, factors } = scalingOf(world, component)
  const inForce = factors.filter(({ held }) => held.holders.size > 0)
  if (inForce.length === 0) return stored as Columns<Of>
  const result = { ...stored }
  for (const { key } of inForce) result[key] = multipliedView(world, component, key)
  return result as Columns<Of>
}
