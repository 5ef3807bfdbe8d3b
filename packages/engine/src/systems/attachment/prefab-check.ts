// What is wrong with a family shows only once its prefabs are put together.

import { namesOf } from '../../ecs/data.ts'
import { prefabValues } from '../../ecs/spawn.ts'
import type { World } from '../../ecs/world.ts'
import { type Fault, quote } from '../../schema/faults.ts'
import { field } from '../../schema/field.ts'
import { Body } from '../movement/components.ts'
import { ATTACHMENT_FIELDS, Attachment, MOST_ANCESTORS } from './attachment.ts'
import { type Child, Children } from './children.ts'

const DEFAULTS = field.record(ATTACHMENT_FIELDS).default

const childrenOf = (world: World, prefab: string): Child[] =>
  prefabValues(world, prefab, Children)?.list ?? []

function isOwnDescendant(world: World, prefab: string): boolean {
  let generation = new Set([prefab])
  for (let depth = 0; generation.size > 0 && depth <= MOST_ANCESTORS; depth++) {
    const children = [...generation].flatMap((each) => childrenOf(world, each))
    generation = new Set(children.map((child) => child.prefab))
    if (generation.has(prefab)) return true
  }
  return false
}

function findProblem(world: World, { prefab, ...how }: Child): string | undefined {
  if (prefabValues(world, prefab, Body))
    return `the child ${quote(prefab)} has a body, but only its parent can move it`
  return Attachment.check?.({ ...(prefabValues(world, prefab, Attachment) ?? DEFAULTS), ...how })
}

function findFaults(world: World, prefab: string): Fault[] {
  const problems = childrenOf(world, prefab).map((child) => findProblem(world, child))
  if (isOwnDescendant(world, prefab)) problems.push('it is among its own children, without end')
  return problems.flatMap((message) =>
    message ? [{ path: `prefabs.${prefab}.children`, message }] : [],
  )
}

export function checkFamilies(world: World): Fault[] {
  return namesOf(world, 'prefab').flatMap((prefab) => findFaults(world, prefab))
}
