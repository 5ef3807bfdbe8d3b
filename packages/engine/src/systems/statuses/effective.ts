// A status never changes a stored value, so each one ends without disturbing another. Its factors are
// multiplied in when the value is read.

import { type ColumnSet, columnSetOf } from '../../ecs/columns.ts'
import type { Columns, Component } from '../../ecs/component.ts'
import { slotCount } from '../../ecs/handle.ts'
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
  readonly stored: ColumnSet
  readonly factors: readonly Factor[]
}

const scalingOf = defineMemo(
  (world, component: Component): Scaling => ({
    stored: columnSetOf(world, component),
    factors: [...stateOf(world, Statuses).values()].flatMap((held) =>
      factorsOf(held.settings, component).map(([key, factor]) => {
        const { max = Infinity } = component.fields[key].scalable ?? {}
        return { held, key, factor, max }
      }),
    ),
  }),
)

const isInForce = ({ held }: Factor): boolean => held.holders.size > 0

function copyColumn(from: Column, to: Column, end: number): void {
  for (let slot = 1; slot < end; slot++) to[slot] = from[slot]
}

/**
 * The same values as `effective`, worked out now and good until the next call. That costs a pass over
 * the columns, and then reads at full speed: call it once, before a loop over thousands of entities.
 */
export function effectiveCopy<Of extends Component>(world: World, component: Of): Columns<Of> {
  const { stored, factors } = scalingOf(world, component)
  const { columns } = stored
  if (!factors.some(isInForce)) return columns as Columns<Of>
  // New arrays in every call would be most of the cost.
  stored.derived ??= {
    ...columns,
    ...Object.fromEntries(factors.map(({ key }) => [key, columns[key].slice()])),
  }
  const copy = stored.derived
  for (const { key } of factors) copyColumn(columns[key], copy[key], slotCount(world))
  for (const { held, key, factor, max } of factors) {
    const column = copy[key]
    for (const slot of subjectsOfStatus(world, held))
      column[slot] = Math.min(column[slot] * factor, max)
  }
  return copy as Columns<Of>
}

/** A view of a column that works each value out when it is read. */
function multipliedView(world: World, component: Component, key: string): Column {
  const { factors: all } = scalingOf(world, component)
  const stored = columnSetOf(world, component).columns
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
  const { factors } = scalingOf(world, component)
  const stored = columnSetOf(world, component).columns
  const inForce = factors.filter(isInForce)
  if (inForce.length === 0) return stored as Columns<Of>
  const result = { ...stored }
  for (const { key } of inForce) result[key] = multipliedView(world, component, key)
  return result as Columns<Of>
}
