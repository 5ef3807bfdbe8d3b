// Digests of a game's data, whatever the order of its keys. Code and looks are no part of them.

import type { Component } from '../ecs/component.ts'
import { statesIn } from '../ecs/private-state.ts'
import type { Resource } from '../ecs/resource.ts'
import { digestText } from '../math/hash.ts'
import { isRecord, listOf, recordOf } from '../schema/faults.ts'
import type { Field, Fields } from '../schema/field-types.ts'
import type { Row } from '../schema/shape.ts'
import type { Plan } from './plan.ts'
import type { ReadyRule } from './rule-book.ts'

const byName = (a: [string, unknown], b: [string, unknown]): number => (a[0] < b[0] ? -1 : 1)

function digestData(data: unknown): number {
  const inOrder = (_key: string, value: unknown): unknown =>
    isRecord(value) ? Object.entries(value).sort(byName) : value
  return digestText(JSON.stringify(data, inOrder))
}

/** Rows by their component's or resource's name, without the cosmetic ones. */
function rowsThatCount(rows: ReadonlyMap<Component | Resource, Row>): Row {
  const counted = [...rows].filter(([each]) => !each.cosmetic)
  return Object.fromEntries(counted.map(([{ name }, row]) => [name, row]))
}

function describeRule(rule: ReadyRule): unknown {
  const steps = rule.steps.filter(({ effect }) => !effect.cosmetic)
  const calls = steps.map(({ effect, values }) => [effect.name, values])
  return [rule.awaited, rule.trigger?.name, rule.value, rule.if, rule.unless, calls]
}

/** Whether a field has, at any depth, a record whose keys name components. */
function namesComponents({ holds, item, fields = {} }: Field): boolean {
  return holds !== undefined || [item ?? [], ...Object.values(fields)].flat().some(namesComponents)
}

/** A field's value, less what it says of cosmetic components. */
function withoutCosmetic(plan: Plan, form: Field | undefined, value: unknown): unknown {
  if (!form || !namesComponents(form)) return value
  const { holds, item, fields } = form
  if (item) return listOf(value).map((each) => withoutCosmetic(plan, item, each))
  return Object.entries(recordOf(value))
    .filter(([key]) => !(holds && plan.components.get(key)?.cosmetic))
    .map(([key, each]) => [key, withoutCosmetic(plan, fields?.[key], each)])
}

function digestPlay(plan: Plan): number {
  const { id, version, players } = plan
  const components = [...plan.components.values()]
  const describeSections = (sections: Plan['sections']): unknown =>
    [...sections].map(([each, value]) =>
      each.essence
        ? each.essence(value)
        : withoutCosmetic(plan, plan.declared.sections.get(each), value),
    )
  return digestData({
    game: [id, version, rowsThatCount(plan.startingValues), describeSections(plan.sections)],
    players: { ...players, share: [...players.share].sort() },
    // The build shortens some names, so no key here may be one of those.
    fields: [...components, ...plan.resources].filter((each) => !each.cosmetic).map(describeFields),
    prefabs: plan.names.prefab.map((name) => {
      const { parts = new Map(), answersTo = [] } = plan.prefabs.get(name) ?? {}
      return [[...answersTo], rowsThatCount(parts)]
    }),
    levels: plan.levels.map(({ name, place, sections, rules, startingValues }) => [
      name,
      place.map(({ prefab, parts }) => [prefab, rowsThatCount(parts)]),
      describeSections(sections),
      rules.all.filter((rule) => !rule.cosmetic).map(describeRule),
      rowsThatCount(startingValues),
    ]),
  })
}

function describeFields(each: Component | Resource): unknown {
  const fields: Fields = { ...each.fields, ...(each.kind === 'component' && each.hidden) }
  const defaults = Object.entries(fields).map(([key, form]) => [key, form.default])
  return [each.name, defaults, each.kind === 'resource' && Boolean(each.perPlayer)]
}

function digestLayout(plan: Plan): number {
  const stored = [...plan.components.values(), ...plan.resources].map(describeFields)
  return digestData([fingerprintOf(plan), stored, statesIn(plan).length, plan.systems.length])
}

/** A digest is worked out when first asked for, so that a game with no use for it has none of this code. */
function oncePerPlan(digest: (plan: Plan) => number): (plan: Plan) => number {
  const known = new WeakMap<Plan, number>()
  return (plan) => {
    const value = known.get(plan) ?? digest(plan)
    known.set(plan, value)
    return value
  }
}

/** The digest of the data that can change a run, by which replays are matched to a game. */
export const fingerprintOf = oncePerPlan(digestPlay)

/** The digest that a snapshot must match: the fingerprint, and all that is stored, cosmetic or not. */
export const layoutOf = oncePerPlan(digestLayout)
