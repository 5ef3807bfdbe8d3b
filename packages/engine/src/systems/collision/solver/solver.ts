import { defineCache, stateOf } from '../../../ecs/private-state.ts'
import type { World } from '../../../ecs/world.ts'
import { createPool, type Pool, take } from '../../../math/pool.ts'
import { createTable, type Table } from '../../../math/table.ts'
import { createGrid, type Grid } from '../broad-phase/grid.ts'
import { StaticCache, type StaticIndex } from '../broad-phase/static-index.ts'
import { type Contacts, Touching } from '../contacts/contacts.ts'
import { type Reports, ReportsThisTick } from '../contacts/reports.ts'
import { createProbe, type Probe } from '../narrow-phase/probe.ts'
import { type Constraints, createConstraints } from './constraints.ts'
import { createImpactQueue, type ImpactQueue } from './impact-queue.ts'
import {
  createBorders,
  createProxy,
  loadProxy,
  lookUpSources,
  type ShapeProxy,
  type Sources,
} from './proxy.ts'

/** All that a tick of collision works with. Only `contacts` carries over to the next. */
export interface Solver {
  readonly world: World
  sources: Sources
  readonly statics: StaticIndex
  /** By slot: one more than the index of its proxy, or 0; its first entry in the grid; its `Mark`s; its island. */
  readonly bySlot: Table<never, 'proxy' | 'entry' | 'marks' | 'island' | 'moving' | 'drowsy'>
  /** How many slots the columns `moving` and `drowsy` list. */
  movingCount: number
  drowsyCount: number
  /** Those of the moving that cannot be pushed, once someone has asked. */
  movingSolids: number[] | undefined
  readonly proxies: Pool<ShapeProxy>
  readonly borders: readonly ShapeProxy[]
  /** The colliders that are swept in this tick. */
  readonly grid: Grid
  /** Whether that has copies of the static entries too. */
  hasStatics: boolean
  readonly probe: Probe<ShapeProxy>
  readonly impacts: ImpactQueue
  readonly constraints: Constraints
  /** For each proxy, some of the discs that it rests on. It is quicker to look in than the contacts. */
  restsOn: Int32Array
  readonly contacts: Contacts
  readonly reports: Reports
  /** Is told of each path that changes, so that what is attached can keep up. */
  carry?: (proxy: ShapeProxy) => void
  /** What may change the bodies' paths before they are swept, and mend where they end up. */
  guide?: { readonly before: (solver: Solver) => void; readonly after: (solver: Solver) => void }
}

export const SolverCache = defineCache<Solver>((world) => {
  const borders = createBorders()
  return {
    world,
    sources: lookUpSources(world),
    statics: stateOf(world, StaticCache),
    bySlot: createTable([], ['proxy', 'entry', 'marks', 'island', 'moving', 'drowsy']),
    movingCount: 0,
    drowsyCount: 0,
    movingSolids: undefined,
    proxies: createPool(createProxy),
    borders,
    grid: createGrid(),
    hasStatics: false,
    probe: createProbe(borders[0], borders[0]),
    impacts: createImpactQueue(borders[0]),
    constraints: createConstraints(),
    restsOn: new Int32Array(0),
    contacts: stateOf(world, Touching),
    reports: stateOf(world, ReportsThisTick),
  }
})

/** The proxy of a slot, or of a side of the border. */
export function proxyOf(solver: Solver, id: number): ShapeProxy {
  const { proxies, bySlot } = solver
  if (id < 0) return solver.borders[~id]
  if (bySlot.proxy[id] !== 0) return proxies.items[bySlot.proxy[id] - 1]
  bySlot.proxy[id] = proxies.count + 1
  return loadProxy(take(proxies), solver.sources, id)
}

/** A slot's proxy, if it has needed one in this tick. */
export function knownProxy({ proxies, bySlot }: Solver, slot: number): ShapeProxy | undefined {
  return bySlot.proxy[slot] ? proxies.items[bySlot.proxy[slot] - 1] : undefined
}
