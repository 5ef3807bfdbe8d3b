// After the sweep: puts a character on the ground, and gives it back a velocity of its own.

import { emit } from '../../ecs/events.ts'
import { entityAt } from '../../ecs/handle.ts'
import { prefabOf } from '../../ecs/spawn.ts'
import { DT } from '../../ecs/time.ts'
import { clamp } from '../../math/vector.ts'
import { ContactFlag, Of } from '../collision/contacts/contacts.ts'
import { beginContact, measurePair } from '../collision/solver/contact-life.ts'
import { type ShapeProxy, storePath } from '../collision/solver/proxy.ts'
import type { Solver } from '../collision/solver/solver.ts'
import { Landed } from './character.ts'
import {
  cast,
  type Feeler,
  floorsBelow,
  isCeiling,
  isFloor,
  type Obstacle,
  slide,
  standIn,
} from './feeler.ts'
import { type Characters, ROUNDING, type Stride } from './stride.ts'

/** A floor or a wall within this many pixels is being touched. */
const TOUCHING = 0.05

/** A way that is shorter than this many pixels is not worth going. */
const LEAST_WAY = 1e-4

/** Whether another body had a part in its move. Those cost more than a turn each. */
const metBody = ({ spent, turnCount }: ShapeProxy): boolean => spent > turnCount

const steepnessOf = ({ normalX, normalY }: Obstacle): number => Math.abs(normalX / normalY)

/** Lowers the feeler onto the floors within a distance, if there are any. */
function stepDown(feeler: Feeler, distance: number): Obstacle[] {
  const floors = floorsBelow(feeler, distance)
  feeler.y += floors[0]?.distance ?? 0
  return floors
}

/** The floors that it ends the tick on. One that keeps to the ground reaches down for them. */
function findFloors(
  { state, settings, feeler }: Characters,
  { body, walk, sticks }: Stride,
): Obstacle[] {
  if (state.isDropping[body.slot]) return []
  // Over a crest between two slopes of 45 degrees, the ground falls away twice as fast as it walks.
  if (sticks) return stepDown(feeler, settings.step[body.slot] + 2 * Math.abs(walk) * DT + TOUCHING)
  const isLeaving = ({ other, normalX, normalY }: Obstacle): boolean =>
    (body.dx - other.dx) * normalX + (body.dy - other.dy) * normalY < -LEAST_WAY
  return floorsBelow(feeler, TOUCHING).filter((each) => !isLeaving(each))
}

/**
 * Goes the rest of the way that a slope or a step took from it: up, across and down. Returns the floors
 * that it then stands on, or else stays where it is.
 */
function stepAcross(
  { settings, feeler }: Characters,
  { body, goalX }: Stride,
  from: Obstacle,
): Obstacle[] | undefined {
  const { x, y } = feeler
  const rest = goalX - x
  if (Math.abs(rest) < LEAST_WAY) return undefined
  const step = settings.step[body.slot]
  const rise = slide(feeler, 0, -(step + Math.abs(rest) + TOUCHING))
  const gone = slide(feeler, rest, 0)
  const floors = gone > LEAST_WAY ? stepDown(feeler, rise + gone + TOUCHING) : []
  const slope = Math.max(steepnessOf(from), ...floors.map(steepnessOf))
  if (floors.length > 0 && y - feeler.y <= step + gone * slope + LEAST_WAY) return floors
  feeler.x = x
  feeler.y = y
  return undefined
}

/** Ends its path where the feeler is. */
function moveToFeeler({ solver, x, y }: Feeler, body: ShapeProxy): void {
  body.x = x - body.dx
  body.y = y - body.dy
  storePath(body, solver.sources)
}

function touchFloor(solver: Solver, body: ShapeProxy, floor: ShapeProxy): void {
  const { probe } = solver
  const isFirst = floor.id < 0 || body.id < floor.id
  probe.a = isFirst ? body : floor
  probe.b = isFirst ? floor : body
  probe.time = 1
  measurePair(probe, solver.sources)
  const contact = beginContact(solver, probe)
  solver.contacts.numbers[contact + Of.Flags] |= ContactFlag.Firm
}

function findWall(feeler: Feeler): number {
  const isWall = (each: Obstacle): boolean => !isFloor(each) && !isCeiling(each)
  return [-1, 1].find((side) => cast(feeler, side * TOUCHING, 0).some(isWall)) ?? 0
}

function land({ solver: { world }, x, y }: Feeler, { body, fall }: Stride): void {
  const entity = entityAt(world, body.slot)
  const place = { x: x - body.offsetX, y: y - body.offsetY }
  emit(world, Landed, {
    entity,
    prefab: prefabOf(world, entity),
    ...place,
    speed: Math.max(fall, 0),
  })
}

/** Its own speed across. A wall may take from that, but the wall that scrapes it off a platform adds nothing. */
function ownSpeed({ body, walk, drift, goalX }: Stride, x: number): number {
  if (metBody(body) || (body.isResting && Math.abs(goalX - x) >= LEAST_WAY)) return body.vx - drift
  if (Math.abs(goalX - x) < LEAST_WAY) return walk
  const speed = body.vx - drift
  return drift === 0 ? speed : clamp(speed, Math.min(walk, 0), Math.max(walk, 0))
}

function stand({ state, feeler }: Characters, stride: Stride, floors: readonly Obstacle[]): void {
  const { body, sticks } = stride
  const { slot } = body
  // Of two that it stands across, the flatter leads it on.
  const floor = floors.reduce((best, each) =>
    each.normalY > best.normalY + ROUNDING ? each : best,
  )
  for (const { other } of floors) touchFloor(feeler.solver, body, other)
  if (!sticks && state.floor[slot] === 0) land(feeler, stride)
  state.floor[slot] = floor.other.id
  state.floorX[slot] = floor.normalX
  state.floorY[slot] = floor.normalY
  state.isOnLedge[slot] = Number(floors.every(({ other }) => other.isOneWay))
  state.carried[slot] = state.isClimbing[slot] = state.isSliding[slot] = 0
  body.vy = 0
}

function fly({ state, settings }: Characters, { body, drift, lift, sticks }: Stride): void {
  const { slot } = body
  if (sticks) state.carried[slot] = drift * settings.carry[slot]
  // Running off the top of a slope is no jump.
  if (sticks && !metBody(body)) body.vy = Math.max(body.vy, lift)
  if (state.wall[slot] * state.carried[slot] > 0) state.carried[slot] = 0
  state.floor[slot] = state.isOnLedge[slot] = 0
}

export function findFooting(characters: Characters, stride: Stride): void {
  const { state, feeler } = characters
  const { body } = stride
  standIn(feeler, body, 1)
  let floors = findFloors(characters, stride)
  if (floors.length > 0 && !metBody(body))
    floors = stepAcross(characters, stride, floors[0]) ?? floors
  moveToFeeler(feeler, body)
  body.vx = ownSpeed(stride, feeler.x)
  state.wall[body.slot] = findWall(feeler)
  if (floors.length > 0) stand(characters, stride, floors)
  else fly(characters, stride)
  state.sole[body.slot] = body.offsetY + body.reachY
  state.isDropping[body.slot] = 0
}
