import { borrowColumns, presence } from '../../../ecs/columns.ts'
import type { Columns } from '../../../ecs/component.ts'
import { Origin, Position, type Velocity } from '../../../ecs/core.ts'
import { slotCount } from '../../../ecs/handle.ts'
import { defineCache, stateOf } from '../../../ecs/private-state.ts'
import { resource } from '../../../ecs/resource.ts'
import type { World } from '../../../ecs/world.ts'
import { Arena, runOf } from '../../../game/run.ts'
import { createTable, type Table } from '../../../math/table.ts'
import { Body, Edges } from '../../movement/components.ts'
import { createImpact, type Impact, lookUpMotion, type Motion } from '../../movement/restitution.ts'
import { effectiveCopy } from '../../statuses/effective.ts'
import { createGrid, type Grid } from '../broad-phase/grid.ts'
import { type ContactIndex, type Contacts, Touching } from '../contacts/contacts.ts'
import { type Reports, ReportsThisTick } from '../contacts/reports.ts'
import { createProbe, type Probe } from '../narrow-phase/probe.ts'
import { Collider, type ColliderColumns } from '../shapes/collider.ts'
import { createShapes, type Shapes } from '../shapes/shapes.ts'
import { createImpactQueue, type ImpactQueue } from './impact-queue.ts'
import type { Supports } from './supports.ts'

/** What has become of each collider in this tick, by slot. */
type Progress = Table<
  // When its present path began, and how far depenetration is to push it.
  'since' | 'pushX' | 'pushY',
  // How often its path has changed, how much of its budget that took, its last bend, and one more
  // than its first row among the supports, or 0.
  'turns' | 'spent' | 'lastBend' | 'support'
>

/** Where paths changed, measured from where the entity began the tick. */
type Bends = Table<'x' | 'y', 'slot' | 'previous'>

/** Copies of wrapping colliders on the arena's other side. */
type Images = Table<'shiftX' | 'shiftY', 'slot'>

/** The parts of the world that collision works on, looked up once a tick. */
interface Sources {
  readonly position: Columns<typeof Position>
  readonly velocity: Columns<typeof Velocity>
  readonly rate: Float64Array
  readonly prefab: Int32Array
  readonly collider: ColliderColumns
  readonly hasCollider: Uint8Array
  readonly body: Columns<typeof Body>
  readonly hasBody: Uint8Array
  readonly edgeMode: Uint8Array
  readonly hasEdges: Uint8Array
  readonly motion: Motion
  readonly width: number
  readonly height: number
  readonly tick: number
  /** Grid items from here on are images. Those below are slots. */
  readonly firstImage: number
}

/** All that a tick of collision works with. Only `contacts` carries over to the next. */
export interface Solver {
  readonly world: World
  source: Sources
  readonly shapes: Shapes
  readonly progress: Progress
  readonly bends: Bends
  readonly images: Images
  readonly grid: Grid
  readonly impacts: ImpactQueue
  readonly probe: Probe
  readonly impact: Impact
  readonly contacts: Contacts
  readonly index: ContactIndex
  readonly reports: Reports
  readonly supports: Supports
  /** A motion that is being fitted to a body's supports, in pixels a tick. */
  readonly wish: { x: number; y: number }
  /** The slots that depenetration is to push. */
  readonly pushed: Table<never, 'slot'>
}

export function lookUpSources(world: World): Sources {
  const { width, height } = resource(world, Arena)
  const motion = lookUpMotion(world)
  return {
    position: borrowColumns(world, Position),
    velocity: motion.velocity,
    rate: motion.rate,
    prefab: borrowColumns(world, Origin).prefab,
    collider: effectiveCopy(world, Collider),
    hasCollider: presence(world, Collider),
    body: effectiveCopy(world, Body),
    hasBody: presence(world, Body),
    edgeMode: borrowColumns(world, Edges).mode,
    hasEdges: presence(world, Edges),
    motion,
    width,
    height,
    tick: runOf(world).tick,
    firstImage: slotCount(world),
  }
}

export const SolverCache = defineCache<Solver>((world) => {
  const shapes = createShapes()
  return {
    world,
    source: lookUpSources(world),
    shapes,
    progress: createTable(['since', 'pushX', 'pushY'], ['turns', 'spent', 'lastBend', 'support']),
    bends: createTable(['x', 'y'], ['slot', 'previous']),
    images: createTable(['shiftX', 'shiftY'], ['slot']),
    grid: createGrid(),
    impacts: createImpactQueue(),
    probe: createProbe(shapes),
    impact: createImpact(),
    contacts: stateOf(world, Touching),
    index: { places: new Int32Array(0) },
    reports: stateOf(world, ReportsThisTick),
    supports: createTable(['x', 'y', 'speed', 'time', 'drive'], ['kind']),
    wish: { x: Number.NaN, y: Number.NaN },
    pushed: createTable([], ['slot']),
  }
})
