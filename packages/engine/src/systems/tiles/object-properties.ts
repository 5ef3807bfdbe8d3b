// Tells the properties of an object that set components from those that are the designer's own data.

import leven from 'leven'
import type { Component } from '../../ecs/component.ts'
import { defineSection } from '../../game/section.ts'
import { type Fault, recordOf } from '../../schema/faults.ts'
import { field } from '../../schema/field.ts'
import type { MapObject } from './map.ts'
import type { Data } from './prefab-data.ts'
import { matchName } from './terrain.ts'

/** The names of properties that are the designer's own, however like a component's they look. */
export const PlainProperties = defineSection('plainProperties', {
  scope: 'game',
  field: () => field.list(field.label()),
})

/** What a game makes of a property's name. */
export interface Vocabulary {
  readonly components: ReadonlyMap<string, Component>
  readonly names: { whereIs?(kind: string, name: string): string | undefined }
  readonly plain: readonly string[]
}

const REMEDY = "If it is data of your own, list it under the game's plainProperties."

const lettersOf = (name: string): string => [...name].sort().join('')

/** Whether a name is one slip of the fingers from another: a letter wrong, missing or added, or two swapped. */
export function isSlipOf(name: string, right: string): boolean {
  const [given, meant] = [name.toLowerCase(), right.toLowerCase()]
  const distance = leven(given, meant)
  return distance <= 1 || (distance === 2 && lettersOf(given) === lettersOf(meant))
}

/** Why a name that is no component of the game seems meant for one, if it does. */
function findSlip({ components, names }: Vocabulary, name: string): string | undefined {
  const meant = [...components.keys()].find((each) => isSlipOf(name, each))
  return names.whereIs?.('component', name) ?? (meant && `Did you mean "${meant}"?`)
}

/** A door's place may be a reference to an object, which in LDtk also says its level. */
function readDoor(door: unknown): unknown {
  const given = recordOf(door)
  const { level, id } = recordOf(given.at ?? door)
  return id === undefined ? door : { level: level ?? given.level, at: String(id) }
}

/**
 * The components that an object's properties set. `patrol.speed` sets a field, and so does
 * `patrol_speed`, for LDtk. The paths of the faults are the properties' names.
 */
export function componentsOf(vocabulary: Vocabulary, object: MapObject, faults: Fault[]): Data {
  const known = [...vocabulary.components.keys()]
  const components: Record<string, unknown> = {}
  for (const [key, value] of Object.entries(object.properties)) {
    if (value === null || vocabulary.plain.includes(key)) continue
    const [, head, part] = /^([^._]+)[._](.+)$/.exec(key) ?? [key, key]
    const name = matchName(head, known)
    // A list, such as the points of a `patrol` in LDtk, can be meant for a component only as its short form.
    if (Array.isArray(value) && !part && !vocabulary.components.get(name ?? '')?.shorthand) continue
    if (name === undefined) {
      const slip = findSlip(vocabulary, head)
      if (slip) faults.push({ path: key, message: `unknown field. ${slip} ${REMEDY}` })
    } else if (part === undefined && Object.keys(recordOf(value)).length === 0) {
      components[name] = value
    } else {
      const fields = part ? { [part]: value } : recordOf(value)
      components[name] = { ...recordOf(components[name]), ...fields }
    }
  }
  if (components.door !== undefined) components.door = readDoor(components.door)
  return components
}
