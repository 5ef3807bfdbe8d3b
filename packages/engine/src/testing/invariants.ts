// What must hold in every tick of any game.

import { get, has } from '../ecs/access.ts'
import { type ColumnSet, columnSetOf } from '../ecs/columns.ts'
import type { Component } from '../ecs/component.ts'
import { Position } from '../ecs/core.ts'
import { entityAt, isAlive, slotCount } from '../ecs/handle.ts'
import { defineMemo, stateOf } from '../ecs/private-state.ts'
import { query } from '../ecs/query.ts'
import { distinctRows, resource } from '../ecs/resource.ts'
import { prefabOf } from '../ecs/spawn.ts'
import { toTicks } from '../ecs/time.ts'
import type { World } from '../ecs/world.ts'
import { Run } from '../game/run.ts'
import type { Entity } from '../schema/entity.ts'
import {
  CLOCK,
  ContactFlag,
  listContacts,
  Of,
  Touching,
} from '../systems/collision/contacts/contacts.ts'
import { queryPoint } from '../systems/collision/queries/queries.ts'
import { Collider } from '../systems/collision/shapes/collider.ts'
import { Body } from '../systems/movement/components.ts'

/** Says whether something holds. A text in place of false says what is wrong. */
export type Invariant = (world: World) => boolean | string

const nameOf = (world: World, entity: Entity): string =>
  prefabOf(world, entity) || `entity ${entity}`

/** The path of the first NaN in some plain data. Infinity is left alone: resources use it for "no limit". */
function findNaN(value: unknown): string | undefined {
  if (typeof value !== 'object') return Number.isNaN(value) ? '' : undefined
  // Going through a list by its keys would make a text of each.
  if (Array.isArray(value) && value.every((each) => findNaN(each) === undefined)) return undefined
  for (const key in value) {
    const below = findNaN(value[key as keyof typeof value])
    if (below !== undefined) return `.${key}${below}`
  }
  return undefined
}

/** A component that has fractions, and the places of those among its columns. */
interface Fractional {
  readonly component: Component
  readonly stored: ColumnSet
  readonly fractions: readonly number[]
  /** The first and the last slot that had it, at some version. */
  first: number
  last: number
  version: number
}

/** Those among a world's components, for each number of them that it has put to use. */
const fractionalAmong = defineMemo((world, _count: number): Fractional[] =>
  Array.from(world.columnSets, ([component, stored]) => ({
    component,
    stored,
    fractions: stored.arrays.flatMap((each, i) => (each instanceof Float64Array ? i : [])),
    first: 0,
    last: 0,
    version: 0,
  })).filter(({ fractions }) => fractions.length > 0),
)

/**
 * The sum of a component's fractions, which is finite if they all are. It takes four slots at a time,
 * and so takes in some that lack the component.
 */
function sumOf(world: World, each: Fractional): number {
  const { arrays, present, version } = each.stored
  if (each.version !== version) {
    each.version = version
    each.first = present.indexOf(1)
    each.last = present.lastIndexOf(1, slotCount(world))
  }
  const { fractions, first, last } = each
  let sum = 0
  for (let i = 0; i < fractions.length; i++) {
    const column = arrays[fractions[i]] as Float64Array
    for (let at = first; at <= last; at += 4)
      sum += column[at] + column[at + 1] + (column[at + 2] + column[at + 3])
  }
  return sum
}

function describeNotFinite(
  world: World,
  { component, stored, fractions }: Fractional,
): string | undefined {
  for (const index of fractions) {
    const column = stored.arrays[index] as Float64Array
    const slot = query(world, [component]).find((each) => !Number.isFinite(column[each]))
    if (slot === undefined) continue
    return `${component.name}.${stored.fields[index][0]} of ${nameOf(world, entityAt(world, slot))} is ${column[slot]}`
  }
  return undefined
}

function finiteValues(world: World): boolean | string {
  for (const each of fractionalAmong(world, world.columnSets.size)) {
    if (each.stored.count === 0 || Number.isFinite(sumOf(world, each))) continue
    const problem = describeNotFinite(world, each)
    if (problem) return problem
  }
  // Walking through resources is slow, and a NaN there seldom goes away again.
  if (resource(world, Run).tick % 15 !== 1) return true
  for (const [{ name }, rows] of world.resources) {
    const path = distinctRows(rows).map(findNaN).find(Boolean)
    if (path !== undefined) return `${name}${path} is NaN`
  }
  return true
}

/** A body that is spawned in a wall, or run over by one, has this long to be eased out. */
const EASING_OUT = toTicks(1)

function isBuried(world: World, body: Entity, solid: Entity): boolean {
  if (!has(world, body, Body) || !has(world, solid, Collider) || has(world, solid, Body))
    return false
  return queryPoint(world, get(world, body, Position)).includes(solid)
}

function nothingInsideSolids(world: World): boolean | string {
  const contacts = stateOf(world, Touching)
  const { numbers } = contacts
  for (const contact of listContacts(contacts)) {
    const age = numbers[CLOCK] - numbers[contact + Of.Since]
    if (!(numbers[contact + Of.Flags] & ContactFlag.Firm) || age < EASING_OUT) continue
    const pair = [numbers[contact + Of.EntityA], numbers[contact + Of.EntityB]] as Entity[]
    if (!pair.every((each) => isAlive(world, each))) continue
    for (const [body, solid] of [pair, [pair[1], pair[0]]]) {
      if (isBuried(world, body, solid))
        return `${nameOf(world, body)} is inside ${nameOf(world, solid)}`
    }
  }
  return true
}

export function builtInInvariants(maxEntities: number): Record<string, Invariant> {
  return {
    'finite values': finiteValues,
    'a bounded number of entities': (world) =>
      columnSetOf(world, Position).count <= maxEntities || `there are more than ${maxEntities}`,
    'nothing inside a solid': nothingInsideSolids,
  }
}
