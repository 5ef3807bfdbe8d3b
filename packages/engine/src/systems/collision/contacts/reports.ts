// A crowd makes hundreds of touches a tick that nobody reads, so they stay as rows until asked for.

import { type EventBatch, emitBatch, type WorldEvent } from '../../../ecs/events.ts'
import type { World } from '../../../ecs/world.ts'
import type { Entity } from '../../../schema/entity.ts'
import { addContact, type Contacts, copyContact, createContacts } from './contacts.ts'
import { EdgeBounced, Parted, SIDES, Touched } from './events.ts'

export enum Report {
  Begin,
  End,
  Edge,
}

/** This tick's collision events. `flags` holds the kind of report; for an edge, `b` is the side. */
export interface Reports {
  readonly rows: Contacts
  batch: EventBatch | undefined
  /** The entities whose touches began, once someone has asked. */
  began: Set<number> | undefined
}

export function createReports(): Reports {
  return { rows: createContacts(), batch: undefined, began: undefined }
}

export function report(reports: Reports, kind: Report, contacts: Contacts, row: number): void {
  const at = addContact(reports.rows)
  copyContact(contacts, row, reports.rows, at)
  reports.rows.flags[at] = kind
}

function toEvent(rows: Contacts, row: number, prefabs: readonly string[]): WorldEvent {
  const kind: Report = rows.flags[row]
  const a = rows.a[row] as Entity
  const prefabA = prefabs[rows.prefabA[row]] ?? ''
  const [x, y] = [rows.x[row], rows.y[row]]
  if (kind === Report.Edge) {
    return { type: EdgeBounced.name, entity: a, prefab: prefabA, x, y, side: SIDES[rows.b[row]] }
  }
  return {
    type: kind === Report.Begin ? Touched.name : Parted.name,
    a,
    b: rows.b[row],
    prefabA,
    prefabB: prefabs[rows.prefabB[row]] ?? '',
    x,
    y,
    // Adding zero turns -0 into 0, which a test's equality check would tell apart.
    normalX: rows.normalX[row] + 0,
    normalY: rows.normalY[row] + 0,
  }
}

/** Empties the rows. If collision is run twice with no step between, the log still needs them. */
export function beginReports(world: World, reports: Reports): void {
  const { batch } = reports
  if (batch && world.log.entries.includes(batch)) batch.made ??= batch.make()
  reports.batch = reports.began = undefined
  reports.rows.count = 0
}

function listBegun({ count, flags, a, b }: Contacts): Set<number> {
  const began = new Set<number>()
  for (let row = 0; row < count; row++) {
    if (flags[row] === Report.Begin) began.add(a[row]).add(b[row])
  }
  return began
}

/** Whether an entity began to touch something in this tick. */
export function beganTouching(reports: Reports, entity: Entity): boolean {
  reports.began ??= listBegun(reports.rows)
  return reports.began.has(entity)
}

const TYPES = [Touched, Parted, EdgeBounced]

export function publishReports(world: World, reports: Reports): void {
  const { rows } = reports
  if (rows.count === 0) return
  const prefabs = world.blueprint.names.prefab
  const make = (): WorldEvent[] =>
    Array.from({ length: rows.count }, (_, row) => toEvent(rows, row, prefabs))
  reports.batch = { types: TYPES, make }
  emitBatch(world, reports.batch)
}
