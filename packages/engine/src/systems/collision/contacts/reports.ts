// A crowd makes hundreds of touches a tick that nobody reads, so they stay numbers until asked for.

import { namesOf } from '../../../ecs/data.ts'
import { defineEventBatch, emitBatch, type WorldEvent } from '../../../ecs/events.ts'
import { defineCache, stateOf } from '../../../ecs/private-state.ts'
import type { World } from '../../../ecs/world.ts'
import { withRoom } from '../../../math/table.ts'
import type { Entity } from '../../../schema/entity.ts'
import { Of } from './contacts.ts'
import { EdgeBounced, Parted, SIDES, Touched } from './events.ts'

export enum Report {
  Begin,
  End,
  Edge,
}

/** A report starts with the numbers of its contact, as far as `Of.B`. */
export enum Extra {
  Kind = 9,
  Speed,
  Size,
}

/** This tick's collision events. */
export interface Reports {
  numbers: Float64Array
  used: number
  /** The entities whose touches began, once someone has asked. */
  began: Set<number> | undefined
}

export const ReportsThisTick = defineCache<Reports>(() => ({
  numbers: new Float64Array(0),
  used: 0,
  began: undefined,
}))

/** Adds a report of a contact as it now is, and returns where its numbers start. */
export function report(
  reports: Reports,
  kind: Report,
  from: Float64Array,
  contact: number,
): number {
  const at = reports.used
  reports.used += Extra.Size
  reports.numbers = withRoom(reports.numbers, reports.used)
  const { numbers } = reports
  // Adding zero turns -0 into 0, which a test's equality check would tell apart.
  for (let i = 0; i < Extra.Kind; i++) numbers[at + i] = from[contact + i] + 0
  numbers[at + Extra.Kind] = kind
  numbers[at + Extra.Speed] = 0
  return at
}

function toEvent(numbers: Float64Array, at: number, prefabs: readonly string[]): WorldEvent {
  const kind: Report = numbers[at + Extra.Kind]
  const a = numbers[at + Of.EntityA]
  const b = numbers[at + Of.EntityB]
  const x = numbers[at + Of.X]
  const y = numbers[at + Of.Y]
  const prefabA = prefabs[numbers[at + Of.PrefabA]] ?? ''
  if (kind === Report.Edge) {
    return {
      type: EdgeBounced.name,
      entity: a,
      prefab: prefabA,
      x,
      y,
      side: SIDES[~numbers[at + Of.B]],
    }
  }
  const touch = {
    type: kind === Report.End ? Parted.name : Touched.name,
    a,
    b,
    prefabA,
    prefabB: prefabs[numbers[at + Of.PrefabB]] ?? '',
    x,
    y,
    normalX: numbers[at + Of.NormalX],
    normalY: numbers[at + Of.NormalY],
  }
  return kind === Report.End ? touch : Object.assign(touch, { speed: numbers[at + Extra.Speed] })
}

export const ReportBatch = defineEventBatch({
  types: [Touched, Parted, EdgeBounced],
  unpack(numbers, world) {
    const prefabs = namesOf(world, 'prefab')
    const found: WorldEvent[] = []
    for (let at = 0; at < numbers.length; at += Extra.Size)
      found.push(toEvent(numbers, at, prefabs))
    return found
  },
})

export function publishReports(world: World, { numbers, used }: Reports): void {
  if (used > 0) emitBatch(world, ReportBatch, numbers.subarray(0, used))
}

function listBegun({ numbers, used }: Reports): Set<number> {
  const began = new Set<number>()
  for (let at = 0; at < used; at += Extra.Size) {
    if (numbers[at + Extra.Kind] === Report.Begin)
      began.add(numbers[at + Of.EntityA]).add(numbers[at + Of.EntityB])
  }
  return began
}

/** Whether an entity began to touch something in this tick. */
export function beganTouching(world: World, entity: Entity): boolean {
  const reports = stateOf(world, ReportsThisTick)
  reports.began ??= listBegun(reports)
  return reports.began.has(entity)
}
