import { borrowColumns, presence } from '../../ecs/columns.ts'
import type { Columns } from '../../ecs/component.ts'
import { Position } from '../../ecs/core.ts'
import { entityAt, slotCount } from '../../ecs/handle.ts'
import { defineCache, stateOf } from '../../ecs/private-state.ts'
import { query } from '../../ecs/query.ts'
import { resource } from '../../ecs/resource.ts'
import { DT } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { Arena } from '../../game/run.ts'
import { between } from '../../math/random.ts'
import { createTable, reserveRows } from '../../math/table.ts'
import { distance, lerp, type Vector, wrap } from '../../math/vector.ts'
import { Collider, ShapeKind } from '../collision/shapes/collider.ts'
import { bendsOf } from '../collision/solver/path.ts'
import { EdgeMode, Edges } from '../movement/components.ts'
import { effectiveCopy } from '../statuses/effective.ts'
import { Emitter, Trail } from './components.ts'
import { addParticle, ageParticles, type ParticlePool, Pool, type Spray } from './pool.ts'
import { ParticleSwitch } from './simulation.ts'

/** By slot: how far the path has come since its last particle, and whose path that is. */
const Leftovers = defineCache(() => createTable(['distance', 'entity'], []))

/** One straight stretch never leaves more particles than this; they spread out instead. */
const MOST_PER_STRETCH = 2048

function sprayOf(source: Columns<typeof Trail> | Columns<typeof Emitter>, slot: number): Spray {
  return {
    color: source.color[slot],
    endColor: source.endColor[slot],
    style: source.style[slot],
    life: source.life[slot],
    size: source.size[slot],
    speed: source.speed[slot],
  }
}

function pathOf(world: World, slot: number): Vector[] {
  const { x, y, fromX, fromY } = borrowColumns(world, Position)
  return [{ x: fromX[slot], y: fromY[slot] }, ...bendsOf(world, slot), { x: x[slot], y: y[slot] }]
}

function wrapsAround(world: World, slot: number): boolean {
  const bounded = resource(world, Arena).width < Infinity
  return bounded && borrowColumns(world, Edges).mode[slot] === EdgeMode.Wrap
}

/** Lays particles along this tick's path. Returns the distance left over at its end. */
function layTrail(
  world: World,
  trail: Columns<typeof Trail>,
  slot: number,
  leftover: number,
): number {
  const pool = stateOf(world, Pool)
  const { width, height } = resource(world, Arena)
  const wraps = wrapsAround(world, slot)
  const spray = sprayOf(trail, slot)
  const path = pathOf(world, slot)
  let since = leftover
  for (let i = 1; i < path.length; i++) {
    const length = distance(path[i - 1], path[i])
    if (!(length > 0)) continue
    const spacing = Math.max(trail.spacing[slot], length / MOST_PER_STRETCH)
    let along = Math.max(0, spacing - since)
    for (; along <= length && pool.allowance > 0; along += spacing) {
      const x = lerp(path[i - 1].x, path[i].x, along / length)
      const y = lerp(path[i - 1].y, path[i].y, along / length)
      const row = addParticle(pool, spray, wraps ? wrap(x, width) : x, wraps ? wrap(y, height) : y)
      // Those laid early in the tick are older, or a fast trail would fade in steps.
      pool.rows.age[row] = (1 - (i - 1 + along / length) / (path.length - 1)) * DT
    }
    since = length - (along - spacing)
  }
  return since
}

function layTrails(world: World): void {
  const slots = query(world, [Trail])
  if (slots.length === 0) return
  const trail = effectiveCopy(world, Trail)
  const leftovers = stateOf(world, Leftovers)
  reserveRows(leftovers, slotCount(world))
  for (const slot of slots) {
    if (trail.life[slot] === 0) continue
    const entity = entityAt(world, slot)
    const leftover = leftovers.entity[slot] === entity ? leftovers.distance[slot] : 0
    leftovers.entity[slot] = entity
    leftovers.distance[slot] = layTrail(world, trail, slot, leftover)
  }
}

function runEmitters(world: World, pool: ParticlePool): void {
  const slots = query(world, [Emitter])
  if (slots.length === 0) return
  const emitter = effectiveCopy(world, Emitter)
  const { x, y } = borrowColumns(world, Position)
  const { shape, x1, y1, x2, y2, ...collider } = borrowColumns(world, Collider)
  const hasCollider = presence(world, Collider)
  for (const slot of slots) {
    const spray = sprayOf(emitter, slot)
    const isSegment = hasCollider[slot] && shape[slot] === ShapeKind.Segment
    // Rounding at random gives the right rate on average without remembering a remainder.
    const count = Math.floor(emitter.rate[slot] * DT + between(pool.random, 0, 1))
    for (let i = 0; i < count && pool.allowance > 0; i++) {
      const share = between(pool.random, 0, 1)
      const offsetX = isSegment ? collider.offsetX[slot] + lerp(x1[slot], x2[slot], share) : 0
      const offsetY = isSegment ? collider.offsetY[slot] + lerp(y1[slot], y2[slot], share) : 0
      addParticle(pool, spray, x[slot] + offsetX, y[slot] + offsetY)
    }
  }
}

/** The system: ages the particles, then adds those of trails and emitters. */
export function trails(world: World): void {
  if (!stateOf(world, ParticleSwitch).isOn) return
  ageParticles(world)
  layTrails(world)
  runEmitters(world, stateOf(world, Pool))
}
