import type { Columns } from '../../../ecs/component.ts'
import { Arena, Origin, Pace, Position, Run, Velocity } from '../../../ecs/core.ts'
import { type Attachment, attachment, resource } from '../../../ecs/resource.ts'
import { columns, storeOf } from '../../../ecs/stores.ts'
import type { World } from '../../../ecs/world.ts'
import { createTable, type Table } from '../../../math/table.ts'
import { Acceleration, Body, Edges } from '../../movement/components.ts'
import { type Pulls, PullsThisTick } from '../../movement/pulls.ts'
import { effective } from '../../statuses/effective.ts'
import { createGrid, type Grid } from '../broad-phase/grid.ts'
import { type ContactIndex, type Contacts, Touching } from '../contacts/contacts.ts'
import { createReports, type Reports } from '../contacts/reports.ts'
import { createProbe, type Probe } from '../narrow-phase/probe.ts'
import { Collider, type ColliderColumns } from '../shapes/collider.ts'
import { createShapes, type Shapes } from '../shapes/shapes.ts'
import { type Agenda, createAgenda } from './impact-queue.ts'

/** What has become of each collider in this tick, by slot. */
type Progress = Table<
  // When its present course began, and how far mending is to push it.
  'since' | 'pushX' | 'pushY',
  // How often its course has changed, how much of its budget that took, and its last bend.
  'turns' | 'spent' | 'lastBend'
>

/** Where courses changed, measured from where the entity began the tick. */
type Bends = Table<'x' | 'y', 'slot' | 'previous'>

/** Copies of wrapping colliders on the arena's other side. */
type Ghosts = Table<'shiftX' | 'shiftY', 'slot'>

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
  readonly pulls: Pulls
  /** Undefined if nothing has an acceleration. */
  readonly acceleration: Columns<typeof Acceleration> | undefined
  readonly hasAcceleration: Uint8Array | undefined
  readonly width: number
  readonly height: number
  readonly tick: number
  /** Grid items from here on are ghosts. Those below are slots. */
  readonly firstGhost: number
}

/** All that a tick of collision works with. Only `contacts` carries over to the next. */
export interface Scene {
  readonly world: World
  from: Sources
  readonly shapes: Shapes
  readonly progress: Progress
  readonly bends: Bends
  readonly ghosts: Ghosts
  readonly grid: Grid
  readonly agenda: Agenda
  readonly probe: Probe
  readonly contacts: Contacts
  readonly index: ContactIndex
  readonly reports: Reports
  /** The slots that mending is to push. */
  readonly pushed: Table<never, 'slot'>
}

export function lookUpSources(world: World): Sources {
  const { width, height } = resource(world, Arena)
  const hasAcceleration = world.stores.get(Acceleration)?.present
  return {
    position: columns(world, Position),
    velocity: columns(world, Velocity),
    rate: effective(world, Pace).rate,
    prefab: columns(world, Origin).prefab,
    collider: effective(world, Collider),
    hasCollider: storeOf(world, Collider).present,
    body: effective(world, Body),
    hasBody: storeOf(world, Body).present,
    edgeMode: columns(world, Edges).mode,
    hasEdges: storeOf(world, Edges).present,
    pulls: attachment(world, PullsThisTick),
    acceleration: hasAcceleration && effective(world, Acceleration),
    hasAcceleration,
    width,
    height,
    tick: resource(world, Run).tick,
    firstGhost: world.slots.end,
  }
}

export const CollisionScene: Attachment<Scene> = {
  create(world) {
    const shapes = createShapes()
    return {
      world,
      from: lookUpSources(world),
      shapes,
      progress: createTable(['since', 'pushX', 'pushY'], ['turns', 'spent', 'lastBend']),
      bends: createTable(['x', 'y'], ['slot', 'previous']),
      ghosts: createTable(['shiftX', 'shiftY'], ['slot']),
      grid: createGrid(),
      agenda: createAgenda(),
      probe: createProbe(shapes),
      contacts: attachment(world, Touching),
      index: { places: new Int32Array(0) },
      reports: createReports(),
      pushed: createTable([], ['slot']),
    }
  },
}
