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
import { type Nozzle, nozzleOf } from './nozzle.ts'
import { addParticle, ageParticles, type ParticlePool, Pool } from './pool.ts'
import { ParticleSwitch } from './simulation.ts'

/** By slot: how far the path has come since its last particle, and whose path that is. */
const Leftovers = defineCache(() => createTable(['distance', 'entity'], []))

/** One straight stretch never leaves more particles than this; they spread out instead. */
const MOST_PER_STRETCH = 2048

function pathOf(world: World, slot: number): Vector[] {
  const { x, y, fromX, fromY } = borrowColumns(world, Position)
  return [{ x: fromX[slot], y: fromY[slot] }, ...bendsOf(world, slot), { x: x[slot], y: y[slot] }]
}

interface Size {
  readonly width: number
  readonly height: number
}

/** The arena, if this entity wraps round it. */
function wrappingBorder(world: World, slot: number): Size | undefined {
  const arena = resource(world, Arena)
  const wraps = arena.width < Infinity && borrowColumns(world, Edges).mode[slot] === EdgeMode.Wrap
  return wraps ? arena : undefined
}

/**
 * Adds a particle that left its entity at a place, `share` of the way through this tick. The early
 * ones are older and have flown further, or a fast spray would come in clumps and fade in steps.
 */
function release(
  pool: ParticlePool,
  nozzle: Nozzle,
  at: Vector,
  share: number,
  border: Size | undefined,
): void {
  const [x, y] = [at.x + nozzle.offsetX, at.y + nozzle.offsetY]
  const row = border
    ? addParticle(pool, nozzle, wrap(x, border.width), wrap(y, border.height))
    : addParticle(pool, nozzle, x, y)
  const { rows } = pool
  rows.age[row] = (1 - share) * DT
  rows.x[row] += rows.velocityX[row] * rows.age[row]
  rows.y[row] += rows.velocityY[row] * rows.age[row]
}

/** Lays particles along this tick's path. Returns the distance left over at its end. */
function layTrail(
  world: World,
  trail: Columns<typeof Trail>,
  slot: number,
  leftover: number,
): number {
  const pool = stateOf(world, Pool)
  const border = wrappingBorder(world, slot)
  const nozzle = nozzleOf(world, trail, slot)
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
      release(pool, nozzle, { x, y }, (i - 1 + along / length) / (path.length - 1), border)
    }
    since = length - (along - spacing)
  }
  return since
}

// Every game asks for these in every tick, so the lists are made once.
const [TRAILS, EMITTERS] = [[Trail], [Emitter]]

function layTrails(world: World): void {
  const slots = query(world, TRAILS)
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
  const slots = query(world, EMITTERS)
  if (slots.length === 0) return
  const emitter = effectiveCopy(world, Emitter)
  const { x, y, fromX, fromY } = borrowColumns(world, Position)
  const { shape, x1, y1, x2, y2, ...collider } = borrowColumns(world, Collider)
  const hasCollider = presence(world, Collider)
  for (const slot of slots) {
    const nozzle = nozzleOf(world, emitter, slot)
    const border = wrappingBorder(world, slot)
    const isSegment = hasCollider[slot] && shape[slot] === ShapeKind.Segment
    // Rounding at random gives the right rate on average without remembering a remainder.
    const count = Math.floor(emitter.rate[slot] * DT + between(pool.random, 0, 1))
    for (let i = 0; i < count && pool.allowance > 0; i++) {
      const share = between(pool.random, 0, 1)
      const at = { x: lerp(fromX[slot], x[slot], share), y: lerp(fromY[slot], y[slot], share) }
      if (isSegment) {
        const along = between(pool.random, 0, 1)
        at.x += collider.offsetX[slot] + lerp(x1[slot], x2[slot], along)
        at.y += collider.offsetY[slot] + lerp(y1[slot], y2[slot], along)
      }
      release(pool, nozzle, at, share, border)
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
