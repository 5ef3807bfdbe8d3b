// A crowd makes hundreds of touches a tick that nobody reads, so they stay numbers until asked for.

import { namesOf } from '../../../ecs/data.ts'
import { defineEventBatch, emitBatch, type WorldEvent } from '../../../ecs/events.ts'
import { defineCache, stateOf } from '../../../ecs/private-state.ts'
import { TICKS_PER_SECOND } from '../../../ecs/time.ts'
import type { World } from '../../../ecs/world.ts'
import { resize } from '../../../math/table.ts'
import type { Vector } from '../../../math/vector.ts'
import type { Entity } from '../../../schema/entity.ts'
import { closingOf, type Probe } from '../narrow-phase/probe.ts'
import type { Contacts } from './contacts.ts'
import { EdgeBounced, Parted, SIDES, Touched } from './events.ts'

export enum Report {
  Begin,
  End,
  Edge,
}

/** The numbers of one report. For an edge, `B` is the side. */
enum At {
  Kind,
  A,
  B,
  PrefabA,
  PrefabB,
  X,
  Y,
  NormalX,
  NormalY,
  Speed,
  Next,
}

/** This tick's collision events. */
export interface Reports {
  numbers: Float64Array
  used: number
  /** The entities whose touches began, once someone has asked. */
  began: Set<number> | undefined
}

export const ReportsThisTick = defineCache<Reports>(() => ({
  numbers: new Float64Array(16 * At.Next),
  used: 0,
  began: undefined,
}))

export function clearReports(reports: Reports): void {
  reports.used = 0
  reports.began = undefined
}

function addReport(reports: Reports, kind: Report): number {
  const at = reports.used
  reports.used += At.Next
  if (reports.used > reports.numbers.length) reports.numbers = resize(reports.numbers, 2 * at)
  reports.numbers[at + At.Kind] = kind
  return at
}

export function reportContact(
  reports: Reports,
  kind: Report,
  contacts: Contacts,
  row: number,
): void {
  const at = addReport(reports, kind)
  const { numbers } = reports
  numbers[at + At.A] = contacts.a[row]
  numbers[at + At.B] = contacts.b[row]
  numbers[at + At.PrefabA] = contacts.prefabA[row]
  numbers[at + At.PrefabB] = contacts.prefabB[row]
  numbers[at + At.X] = contacts.x[row]
  numbers[at + At.Y] = contacts.y[row]
  numbers[at + At.NormalX] = contacts.normalX[row]
  numbers[at + At.NormalY] = contacts.normalY[row]
  numbers[at + At.Speed] = 0
}

/** Adds the probe's closing speed to the last report. */
export function reportSpeed({ numbers, used }: Reports, probe: Probe): void {
  numbers[used - At.Next + At.Speed] = Math.max(0, closingOf(probe) * TICKS_PER_SECOND)
}

export function reportEdge(
  reports: Reports,
  entity: Entity,
  prefab: number,
  side: number,
  place: Vector,
): void {
  const at = addReport(reports, Report.Edge)
  reports.numbers.set([entity, side, prefab, 0, place.x, place.y, 0, 0, 0], at + At.A)
}

function toEvent(numbers: Float64Array, at: number, prefabs: readonly string[]): WorldEvent {
  const kind: Report = numbers[at + At.Kind]
  const a = numbers[at + At.A]
  const b = numbers[at + At.B]
  const x = numbers[at + At.X]
  const y = numbers[at + At.Y]
  const prefabA = prefabs[numbers[at + At.PrefabA]] ?? ''
  if (kind === Report.Edge) {
    return { type: EdgeBounced.name, entity: a, prefab: prefabA, x, y, side: SIDES[b] }
  }
  const touch = {
    a,
    b,
    prefabA,
    prefabB: prefabs[numbers[at + At.PrefabB]] ?? '',
    x,
    y,
    // Adding zero turns -0 into 0, which a test's equality check would tell apart.
    normalX: numbers[at + At.NormalX] + 0,
    normalY: numbers[at + At.NormalY] + 0,
  }
  if (kind === Report.End) return { type: Parted.name, ...touch }
  return { type: Touched.name, ...touch, speed: numbers[at + At.Speed] }
}

export const ReportBatch = defineEventBatch({
  types: [Touched, Parted, EdgeBounced],
  unpack(numbers, world) {
    const prefabs = namesOf(world, 'prefab')
    const found: WorldEvent[] = []
    for (let at = 0; at < numbers.length; at += At.Next) found.push(toEvent(numbers, at, prefabs))
    return found
  },
})

export function publishReports(world: World, { numbers, used }: Reports): void {
  if (used > 0) emitBatch(world, ReportBatch, numbers.subarray(0, used))
}

function listBegun({ numbers, used }: Reports): Set<number> {
  const began = new Set<number>()
  for (let at = 0; at < used; at += At.Next) {
    if (numbers[at + At.Kind] === Report.Begin)
      began.add(numbers[at + At.A]).add(numbers[at + At.B])
  }
  return began
}

/** Whether an entity began to touch something in this tick. */
export function beganTouching(world: World, entity: Entity): boolean {
  const reports = stateOf(world, ReportsThisTick)
  reports.began ??= listBegun(reports)
  return reports.began.has(entity)
}
