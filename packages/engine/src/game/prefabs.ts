// Merges prefabs and placements, and finds the faults that only merging shows.
import type { Component } from '../ecs/component.ts'
import { Position } from '../ecs/core.ts'
import { findMergedFaults, mergeParts, type Parts, partsGivenBy } from '../ecs/parts.ts'
import type { Template } from '../ecs/world.ts'
import { extendPath, type Fault, listOf, MOST_FAULTS, recordOf } from '../schema/faults.ts'
import { IS_PRODUCTION } from '../schema/production.ts'
import type { Row } from '../schema/shape.ts'
import type { Declarations } from './declarations.ts'

/** An entity that a level starts with. */
export interface PlacedEntity {
  readonly prefab: string
  readonly parts: Parts
}

/** A definition in the middle of being read. */
export interface Reading {
  readonly declared: Declarations
  readonly faults: Fault[]
}

function hasFaultAt({ faults }: Reading, path: string): boolean {
  return faults.some((each) => each.path === path || each.path.startsWith(`${path}.`))
}

/** Some data less each component with a fault of its own, which is then reported only once. */
function soundPart(reading: Reading, data: Row, path: string): Row {
  // Past this, the data may not have been checked.
  if (reading.faults.length > MOST_FAULTS) return {}
  const sound = Object.entries(data).map(([key, value]) => [
    key,
    hasFaultAt(reading, extendPath(path, key)) ? null : value,
  ])
  return Object.fromEntries(sound)
}

/** Lays data over parts. A build for players has already refused any that is not sound. */
function mergeSound(
  reading: Reading,
  base: Parts | undefined,
  data: Row,
  path: string,
): Map<Component, Row> {
  const sound = IS_PRODUCTION ? data : soundPart(reading, data, path)
  const parts = mergeParts(base, sound, reading.declared.components)
  reading.faults.push(...findMergedFaults(partsGivenBy(sound, parts), path))
  return parts
}

const MOST_ANCESTORS = 100

/** A prefab and its ancestors, eldest first. Stops short of a circle, and just past the limit. */
function lineageOf(prefabs: Row, name: string): string[] {
  const lineage: string[] = []
  let next: unknown = name
  while (typeof next === 'string' && Object.hasOwn(prefabs, next) && !lineage.includes(next)) {
    if (lineage.unshift(next) > MOST_ANCESTORS + 1) break
    next = recordOf(prefabs[next]).extends
  }
  return lineage
}

function findProblemWithLineage(prefabs: Row, name: string, lineage: string[]): string | undefined {
  if (lineage.length > MOST_ANCESTORS + 1) return `expected at most ${MOST_ANCESTORS} ancestors`
  if (recordOf(prefabs[lineage[0]]).extends !== name) return undefined
  return `it extends itself: ${[name, ...lineage].reverse().join(' extends ')}`
}

export function readPrefabs(reading: Reading, prefabs: Row): Map<string, Template> {
  const templates = new Map<string, Template>()
  for (const name of Object.keys(prefabs)) {
    if (reading.faults.length > MOST_FAULTS) break
    const lineage = lineageOf(prefabs, name)
    const message = findProblemWithLineage(prefabs, name, lineage)
    if (message) reading.faults.push({ path: `prefabs.${name}.extends`, message })
    lineage.forEach((each, index) => {
      if (templates.has(each)) return
      const parent = templates.get(lineage[index - 1])
      const data = recordOf(prefabs[each])
      templates.set(each, {
        name: each,
        parts: mergeSound(reading, parent?.parts, data, extendPath('prefabs', each)),
        answersTo: new Set([
          ...(parent?.answersTo ?? []),
          each,
          ...(listOf(data.tags) as string[]),
        ]),
      })
    })
  }
  return templates
}

export function readPlacements(
  reading: Reading,
  templates: ReadonlyMap<string, Template>,
  placements: unknown,
  path: string,
): PlacedEntity[] {
  return listOf(placements).map((placement, index) => {
    const { prefab = '', x, y, ...data } = recordOf(placement) as Row & { prefab?: string }
    const base = templates.get(prefab)?.parts
    const parts = mergeSound(reading, base, data, extendPath(path, index))
    const position = parts.get(Position)
    parts.set(Position, { x: x ?? position?.x, y: y ?? position?.y })
    return { prefab, parts }
  })
}
