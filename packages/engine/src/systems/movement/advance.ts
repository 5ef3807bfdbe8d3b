import { borrowColumns, revisionOf } from '../../ecs/columns.ts'
import { Pace, Position, Velocity } from '../../ecs/core.ts'
import { slotCount } from '../../ecs/handle.ts'
import { isMuchParked, parkedSlots } from '../../ecs/parking.ts'
import { defineCache, stateOf } from '../../ecs/private-state.ts'
import { query } from '../../ecs/query.ts'
import { DT } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { exp } from '../../math/trig.ts'
import { length } from '../../math/vector.ts'
import { effectiveCopy } from '../statuses/effective.ts'
import { Acceleration, Body } from './components.ts'

function accelerate(world: World, rate: Float64Array): void {
  const slots = query(world, [Acceleration])
  if (slots.length === 0) return
  const acceleration = effectiveCopy(world, Acceleration)
  const velocity = borrowColumns(world, Velocity)
  for (let i = 0; i < slots.length; i++) {
    const slot = slots[i]
    velocity.x[slot] += acceleration.x[slot] * rate[slot] * DT
    velocity.y[slot] += acceleration.y[slot] * rate[slot] * DT
  }
}

/** The revision of bodies at which none had drag or a top speed. */
const Unslowed = defineCache(() => ({ revision: Number.NaN }))

function slowBodies(world: World, rate: Float64Array): void {
  const slots = query(world, [Body])
  const unslowed = stateOf(world, Unslowed)
  if (slots.length === 0 || unslowed.revision === revisionOf(world, Body)) return
  unslowed.revision = revisionOf(world, Body)
  const { drag, maxSpeed } = effectiveCopy(world, Body)
  const { x, y } = borrowColumns(world, Velocity)
  // Bodies mostly share one drag, so the last exponential is nearly always the one needed.
  let lastLoss = 0
  let lastKept = 1
  for (let i = 0; i < slots.length; i++) {
    const slot = slots[i]
    if (drag[slot] === 0 && maxSpeed[slot] === 0) continue
    unslowed.revision = Number.NaN
    const loss = drag[slot] * rate[slot] * DT
    if (loss !== lastLoss) {
      lastLoss = loss
      lastKept = exp(-loss)
    }
    const speed = length(x[slot], y[slot])
    const tooFast = maxSpeed[slot] > 0 && speed * lastKept > maxSpeed[slot]
    const kept = tooFast ? maxSpeed[slot] / speed : lastKept
    x[slot] *= kept
    y[slot] *= kept
  }
}

function travel(world: World, rate: Float64Array): void {
  const { x, y, fromX, fromY } = borrowColumns(world, Position)
  const { x: velocityX, y: velocityY } = borrowColumns(world, Velocity)
  const end = slotCount(world)
  const parked = parkedSlots(world)
  const skips = isMuchParked(world)
  // With few to pass over, a copy is quicker than the loop.
  if (!skips) {
    fromX.set(x.subarray(0, end))
    fromY.set(y.subarray(0, end))
  }
  // Free slots hold no velocity, so they need no query to leave them out.
  for (let slot = 1; slot < end; slot++) {
    if (skips) {
      if (parked[slot]) continue
      fromX[slot] = x[slot]
      fromY[slot] = y[slot]
    }
    const time = rate[slot] * DT
    x[slot] += velocityX[slot] * time
    y[slot] += velocityY[slot] * time
  }
}

/** Applies acceleration, drag and top speed, then moves everything and notes where it began. */
export function advance(world: World): void {
  const { rate } = effectiveCopy(world, Pace)
  accelerate(world, rate)
  slowBodies(world, rate)
  travel(world, rate)
}
