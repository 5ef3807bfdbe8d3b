// A proxy is one collider as the solver sees it. Most colliders meet nothing in most ticks, so one is
// made only when it is first needed, and written back to the columns only if it was changed.

import { borrowColumns, presence } from '../../../ecs/columns.ts'
import type { Columns } from '../../../ecs/component.ts'
import { Origin, Pace, Position, Velocity } from '../../../ecs/core.ts'
import { entityAt } from '../../../ecs/handle.ts'
import { stateOf } from '../../../ecs/private-state.ts'
import { query } from '../../../ecs/query.ts'
import { resource } from '../../../ecs/resource.ts'
import { DT } from '../../../ecs/time.ts'
import type { World } from '../../../ecs/world.ts'
import { Arena, runOf } from '../../../game/run.ts'
import { Acceleration, Body, EdgeMode, Edges } from '../../movement/components.ts'
import { type Pulls, PullsThisTick } from '../../movement/pulls.ts'
import { effectiveCopy, type SomeColumns } from '../../statuses/effective.ts'
import { staticIndexOf } from '../broad-phase/static-index.ts'
import { type ColliderColumns, ShapeKind } from '../shapes/collider.ts'
import type { OutlineHook } from '../shapes/outline.ts'
import { describeShape, type Shape } from '../shapes/shape.ts'

/** A body must move along (x, y) at `speed` pixels a second or more, from `time` on. */
export interface Support {
  readonly x: number
  readonly y: number
  readonly speed: number
  readonly time: number
  /** The speed of the moving solid that is behind it, however many bodies lie between; or 0. */
  readonly drive: number
  /** Whether it is a solid, or a body that is pinned against one. Others might yet give way. */
  readonly isFirm: boolean
}

export const NO_SUPPORTS: readonly Support[] = []

export interface ShapeProxy extends Shape {
  /** Its slot. A side of the border has slot 0, whose columns are blank, and -1 less the side here. */
  id: number
  /** The slot of the ancestor that it is attached to, or else its own. */
  root: number
  /** What a contact notes of it. They are read with the rest, so that their cache misses overlap. */
  entity: number
  prefab: number
  /** Its centre, from its entity's position. */
  offsetX: number
  offsetY: number
  /** Where its entity began the tick. */
  fromX: number
  fromY: number
  /** Its velocity in pixels a second, with its pace multiplied in. */
  vx: number
  vy: number
  /** 0 if contacts cannot move it. */
  inverseMass: number
  /** The velocity that steady forces added in this tick, and how steeply that changes with distance. */
  pullX: number
  pullY: number
  tide: number
  bounce: number
  friction: number
  /** Its layer as a bit, and the layers that it blocks, which for a sensor are none. */
  layer: number
  blocks: number
  isOneWay: boolean
  /** An `EdgeMode`, or -1. */
  edges: number
  supports: readonly Support[]
  /** How often its path has changed, and how much of its budget that took. */
  turnCount: number
  spent: number
  /** Two numbers a turn: where its centre was then. */
  readonly bends: number[]
  /** Whether it rests against another body, and whether one pressed on it in the last tick. */
  isResting: boolean
  isLoaded: boolean
  /** Whether it is deep in a crowd. */
  isSurrounded: boolean
  isChanged: boolean
  /** Whether friction leaves it alone, as it does a character, which goes at the speed that it chooses. */
  isSlippery: boolean
}

export function createProxy(): ShapeProxy {
  return {
    slot: 0,
    kind: ShapeKind.Border,
    x: 0,
    y: 0,
    dx: 0,
    dy: 0,
    since: 0,
    radius: 0,
    halfWidth: 0,
    halfHeight: 0,
    cos: 1,
    sin: 0,
    reachX: 0,
    reachY: 0,
    outline: undefined,
    id: 0,
    root: 0,
    entity: 0,
    prefab: 0,
    offsetX: 0,
    offsetY: 0,
    fromX: 0,
    fromY: 0,
    vx: 0,
    vy: 0,
    inverseMass: 0,
    pullX: 0,
    pullY: 0,
    tide: 0,
    bounce: 0,
    friction: 0,
    layer: 0,
    blocks: 0,
    isOneWay: false,
    edges: -1,
    supports: NO_SUPPORTS,
    turnCount: 0,
    spent: 0,
    bends: [],
    isResting: false,
    isLoaded: false,
    isSurrounded: false,
    isChanged: false,
    isSlippery: false,
  }
}

/** The parts of the world that collision works on, looked up once a tick. */
export interface Sources {
  readonly world: World
  readonly position: Columns<typeof Position>
  readonly velocity: Columns<typeof Velocity>
  readonly rate: Float64Array
  readonly prefab: Int32Array
  readonly collider: ColliderColumns
  readonly discs: Float64Array
  readonly replaceOutline: OutlineHook | undefined
  readonly roots: Int32Array | undefined
  readonly body: SomeColumns<typeof Body, 'bounce' | 'friction' | 'mass'>
  readonly hasBody: Uint8Array
  readonly edgeMode: Uint8Array
  readonly hasEdges: Uint8Array
  readonly pulls: Pulls
  /** Undefined if nothing has one. */
  readonly acceleration: Columns<typeof Acceleration> | undefined
  readonly width: number
  readonly height: number
  readonly tick: number
}

export function lookUpSources(world: World): Sources {
  const { width, height } = resource(world, Arena)
  const { collider, discs, replaceOutline, roots } = staticIndexOf(world)
  const accelerates = query(world, [Acceleration]).length > 0
  return {
    world,
    position: borrowColumns(world, Position),
    velocity: borrowColumns(world, Velocity),
    rate: effectiveCopy(world, Pace).rate,
    prefab: borrowColumns(world, Origin).prefab,
    collider,
    discs,
    replaceOutline,
    roots,
    body: effectiveCopy(world, Body, ['bounce', 'friction', 'mass']),
    hasBody: presence(world, Body),
    edgeMode: borrowColumns(world, Edges).mode,
    hasEdges: presence(world, Edges),
    pulls: stateOf(world, PullsThisTick),
    acceleration: accelerates ? effectiveCopy(world, Acceleration) : undefined,
    width,
    height,
    tick: runOf(world).tick,
  }
}

function loadMotion(proxy: ShapeProxy, sources: Sources, slot: number): void {
  const { pulls, acceleration, body } = sources
  const rate = sources.rate[slot]
  const isPulled = slot < pulls.count
  // A frozen body cannot be moved.
  proxy.inverseMass = sources.hasBody[slot] && rate ? 1 / body.mass[slot] : 0
  proxy.vx = sources.velocity.x[slot] * rate
  proxy.vy = sources.velocity.y[slot] * rate
  proxy.pullX = isPulled ? pulls.x[slot] * rate : 0
  proxy.pullY = isPulled ? pulls.y[slot] * rate : 0
  proxy.tide = isPulled ? pulls.tide[slot] : 0
  proxy.bounce = body.bounce[slot]
  proxy.friction = body.friction[slot]
  if (!acceleration) return
  proxy.pullX += acceleration.x[slot] * rate * rate * DT
  proxy.pullY += acceleration.y[slot] * rate * rate * DT
}

/** Sets a proxy on the path from where its entity began the tick to where movement left it. */
export function loadProxy(proxy: ShapeProxy, sources: Sources, slot: number): ShapeProxy {
  const { x, y, fromX, fromY } = sources.position
  const { collider } = sources
  describeShape(proxy, collider, slot, sources.replaceOutline, sources.discs[slot])
  proxy.id = slot
  proxy.entity = entityAt(sources.world, slot)
  proxy.prefab = sources.prefab[slot]
  proxy.root = sources.roots?.[slot] || slot
  proxy.offsetX = proxy.x
  proxy.offsetY = proxy.y
  proxy.fromX = fromX[slot]
  proxy.fromY = fromY[slot]
  proxy.x += proxy.fromX
  proxy.y += proxy.fromY
  proxy.dx = x[slot] - proxy.fromX
  proxy.dy = y[slot] - proxy.fromY
  loadMotion(proxy, sources, slot)
  proxy.layer = 1 << collider.layer[slot]
  proxy.blocks = collider.sensor[slot] ? 0 : collider.blocks[slot]
  proxy.isOneWay = collider.oneWay[slot] === 1
  proxy.edges = sources.hasEdges[slot] && sources.width < Infinity ? sources.edgeMode[slot] : -1
  proxy.supports = NO_SUPPORTS
  proxy.turnCount = proxy.spent = 0
  proxy.isResting = proxy.isLoaded = proxy.isSurrounded = proxy.isChanged = proxy.isSlippery = false
  return proxy
}

/** Gives an entity the present path of its proxy, as if that had run from the tick's start. */
export function storePath(proxy: ShapeProxy, { position }: Sources): void {
  const { slot } = proxy
  position.fromX[slot] = proxy.x - proxy.offsetX
  position.fromY[slot] = proxy.y - proxy.offsetY
  position.x[slot] = proxy.x + proxy.dx - proxy.offsetX
  position.y[slot] = proxy.y + proxy.dy - proxy.offsetY
}

/** Gives an entity the velocity of its proxy, and its true start back. */
export function storeProxy(proxy: ShapeProxy, { position, velocity, rate }: Sources): void {
  const { slot } = proxy
  position.fromX[slot] = proxy.fromX
  position.fromY[slot] = proxy.fromY
  if (rate[slot] === 0) return
  velocity.x[slot] = proxy.vx / rate[slot]
  velocity.y[slot] = proxy.vy / rate[slot]
}

/** The four sides of the arena, in the order of `SIDES`. */
export function createBorders(): ShapeProxy[] {
  return [
    [-1, 0],
    [1, 0],
    [0, -1],
    [0, 1],
  ].map(([cos, sin], side) => Object.assign(createProxy(), { id: ~side, cos, sin }))
}

export function placeBorders(borders: readonly ShapeProxy[], { width, height }: Sources): void {
  borders[1].x = width
  borders[3].y = height
}

/** Whether contacts can move it. */
export function isDynamic(proxy: ShapeProxy): boolean {
  return proxy.inverseMass > 0
}

export function isStill(proxy: ShapeProxy): boolean {
  return proxy.dx === 0 && proxy.dy === 0
}

export function isHeldByBorder({ edges }: ShapeProxy): boolean {
  return edges === EdgeMode.Bounce || edges === EdgeMode.Stop
}
