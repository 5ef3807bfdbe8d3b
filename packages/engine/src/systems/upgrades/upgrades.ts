// An upgrade belongs to the run, or to one player in it. It is written into each entity that it affects, once, so that it
// costs nothing afterwards and reaches what no status can, such as a count or the most health.

import { get, has, set } from '../../ecs/access.ts'
import { borrowColumns } from '../../ecs/columns.ts'
import { type Component, defineComponent } from '../../ecs/component.ts'
import { checkData, namesOf } from '../../ecs/data.ts'
import { defineEvent, emit } from '../../ecs/events.ts'
import { entityAt } from '../../ecs/handle.ts'
import { slotsOfPrefab } from '../../ecs/prefab-index.ts'
import { defineCache, stateOf } from '../../ecs/private-state.ts'
import { defineResource, resource } from '../../ecs/resource.ts'
import type { World } from '../../ecs/world.ts'
import { defineEffect } from '../../game/effect.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { ownerOf, playersNamed, WHO } from '../../game/players.ts'
import { section } from '../../game/section.ts'
import { prefabIs } from '../../game/targets.ts'
import { clamp } from '../../math/vector.ts'
import type { Entity } from '../../schema/entity.ts'
import { refuseName } from '../../schema/faults.ts'
import { field } from '../../schema/field.ts'
import { Health, isDead } from '../combat/health.ts'
import { checkUpgrades } from './check.ts'
import { type Change, Upgrades } from './kinds.ts'

type Row = Record<string, unknown>

/** The upgrades that the run has been granted, in order, each by its number. A player of -1 is everyone. */
const Granted = defineResource(
  'granted',
  { list: field.list(field.record({ upgrade: field.int(), player: field.int() })) },
  { scope: 'run' },
)

/** Whether a grant counts for a player. What is nobody's has everyone's. */
const isFor = (grant: { player: number }, player: number | undefined): boolean =>
  grant.player < 0 || player === undefined || grant.player === player

/** How many of those an entity has been brought up to. */
const UpToDate = defineComponent('upToDate', { upgrades: field.int() })

/** The run was granted an upgrade, and now has it `count` times. */
export const Upgraded = defineEvent('upgrade')<{
  upgrade: string
  count: number
  player: number | undefined
}>({
  subjects: false,
  topic: 'upgrade',
})

/** For each prefab that any upgrade affects, by number: the changes that each upgrade makes to it. */
const Affected = defineCache((world) => {
  const upgrades = section(world, Upgrades)
  return namesOf(world, 'prefab')
    .map((name, prefab) => ({
      prefab,
      changesBy: upgrades.map(({ affects, changes }) =>
        affects.some((each) => prefabIs(world, name, each)) ? changes : [],
      ),
    }))
    .filter(({ changesBy }) => changesBy.some((changes) => changes.length > 0))
})

const ROUNDING = 1e-9

/** A field's next value, within its limits. A whole number is rounded up, so that it always grows. */
function changed(
  value: number,
  { component, key, add, multiply }: Change,
  column: unknown,
): number {
  const { min = -Infinity, max = Infinity, zeroIsNone } = component.fields[key].scalable ?? {}
  const next = clamp((value + add) * multiply, min, max)
  if (zeroIsNone && (value === 0 || next === 0)) return value
  return column instanceof Float64Array ? next : Math.ceil(next - ROUNDING)
}

function suitsField(world: World, { component, key }: Change, value: number): boolean {
  try {
    checkData(world, 'An upgrade', component.fields[key], value)
    return true
  } catch {
    return false
  }
}

/** Less each change that the component would refuse. All are tried at once first, since one may make room for another. */
function acceptedPart(component: Component, values: Row, row: Row): Row {
  const isRefused = (part: Row): boolean => Boolean(component.check?.({ ...values, ...part }))
  if (!isRefused(row)) return row
  const part: Row = {}
  for (const [key, value] of Object.entries(row))
    if (!isRefused({ ...part, [key]: value })) part[key] = value
  return part
}

/** A field that can go no further stays as it is, so that no pick can end the run in an error. */
function applyUpgrade(world: World, entity: Entity, changes: readonly Change[]): void {
  for (const component of new Set(changes.map((change) => change.component))) {
    if (!has(world, entity, component)) continue
    // More health would bring it back to life.
    if (component === Health && isDead(world, entity)) continue
    const values: Row = get(world, entity, component)
    const row: Row = {}
    for (const change of changes.filter((each) => each.component === component)) {
      const { key } = change
      const value = changed(Number(values[key]), change, borrowColumns(world, component)[key])
      if (suitsField(world, change, value)) row[key] = value
    }
    set(world, entity, component, acceptedPart(component, values, row))
  }
}

/** The system: gives each entity the upgrades that it lacks. */
function catchUp(world: World): void {
  const { list } = resource(world, Granted)
  if (list.length === 0) return
  const { upgrades } = borrowColumns(world, UpToDate)
  for (const { prefab, changesBy } of stateOf(world, Affected)) {
    for (const slot of slotsOfPrefab(world, prefab)) {
      if (upgrades[slot] === list.length) continue
      const entity = entityAt(world, slot)
      for (const grant of list.slice(upgrades[slot]))
        if (isFor(grant, ownerOf(world, entity)))
          applyUpgrade(world, entity, changesBy[grant.upgrade])
      set(world, entity, UpToDate, { upgrades: list.length })
    }
  }
}

function numberOf(world: World, name: string): number {
  const names = section(world, Upgrades).map((each) => each.name)
  if (names.includes(name)) return names.indexOf(name)
  return refuseName('upgrade', name, names)
}

/** How many times the run, or one player, has been granted an upgrade. */
export function upgradeCount(world: World, name: string, player?: number): number {
  const wanted = numberOf(world, name)
  return resource(world, Granted).list.filter(
    (each) => each.upgrade === wanted && isFor(each, player),
  ).length
}

/** Grants one of the game's `upgrades`, for the rest of the run. Given a player, it passes the others' entities by. */
export function upgrade(world: World, name: string, player?: number): void {
  resource(world, Granted).list.push({ upgrade: numberOf(world, name), player: player ?? -1 })
  catchUp(world)
  emit(world, Upgraded, { upgrade: name, count: upgradeCount(world, name, player), player })
}

const Grant = defineEffect(
  'upgrade',
  { name: field.required(field.name('upgrade')), player: WHO },
  {
    shorthand: 'name',
    run(world, { name, player }, cause) {
      for (const each of playersNamed(world, player, cause)) upgrade(world, name, each)
    },
  },
)

/** Lets a game have `upgrades`, and rules grant an `upgrade`. What is spawned has them before it first moves or is drawn. */
export const upgrading = defineMechanic({
  name: 'upgrading',
  after: ['attaching'],
  components: [UpToDate],
  events: [Upgraded],
  effects: [Grant],
  sections: [Upgrades],
  state: [Granted],
  systems: { input: [catchUp], forces: [catchUp], cleanup: [catchUp] },
  enterLevel: catchUp,
  check: checkUpgrades,
})
