// Before the sweep: turns what a character wants into a path that suits the ground that it is on.

import { DT, TICKS_PER_SECOND } from '../../ecs/time.ts'
import { length } from '../../math/vector.ts'
import { ContactFlag, flagsOf } from '../collision/contacts/contacts.ts'
import { ONE_WAY_DEPTH } from '../collision/shapes/surfaces.ts'
import type { ShapeProxy } from '../collision/solver/proxy.ts'
import { proxyOf, type Solver } from '../collision/solver/solver.ts'
import type { CharacterColumns } from './character.ts'
import { cast, type Feeler, isCeiling, isFloor, slide, standIn } from './feeler.ts'

/** What a character set out to do in this tick. Speeds are in pixels a second, with its pace multiplied in. */
export interface Stride {
  readonly body: ShapeProxy
  /** Its own speed across, and what the ground or a platform that it left adds to that. */
  readonly walk: number
  readonly drift: number
  /** Its speed down, and the ground's. */
  readonly fall: number
  readonly lift: number
  /** Where that would take its centre. */
  readonly goalX: number
  /** Whether it is on the ground and means to stay there. */
  readonly sticks: boolean
}

/** A character's columns, and the same with statuses multiplied in. */
export interface Characters {
  readonly state: CharacterColumns
  readonly settings: CharacterColumns
  readonly feeler: Feeler
}

/** Speeds below this many pixels a second are rounding. */
export const ROUNDING = 1e-6

/** What it stood on when the last tick ended, if that is still there. */
function floorOf(
  solver: Solver,
  { floor }: CharacterColumns,
  { slot }: ShapeProxy,
): ShapeProxy | undefined {
  const id = floor[slot]
  const flags =
    id < 0 || id > slot ? flagsOf(solver.contacts, slot, id) : flagsOf(solver.contacts, id, slot)
  return flags & ContactFlag.Firm ? proxyOf(solver, id) : undefined
}

/** Keeps the feet of a character that has grown or shrunk on the floor, as far as the ceiling lets it. */
function keepFeet({ state, feeler }: Characters, body: ShapeProxy): void {
  const growth = body.offsetY + body.reachY - state.sole[body.slot]
  if (growth === 0) return
  standIn(feeler, body, 0)
  if (growth > 0) slide(feeler, 0, -growth)
  body.y = growth > 0 ? feeler.y : body.y - growth
}

function followFloor(
  { floorX, floorY }: CharacterColumns,
  body: ShapeProxy,
  floor: ShapeProxy,
): void {
  const { slot } = body
  const climb = (-body.vx * floorX[slot]) / floorY[slot]
  body.vx += floor.dx * TICKS_PER_SECOND
  body.vy = floor.dy * TICKS_PER_SECOND + climb
}

/** What gravity gave it presses straight into the floor, and so makes it slide nowhere. */
function pressOnFloor({ floorX, floorY }: CharacterColumns, body: ShapeProxy): void {
  const press = Math.max(body.pullY, 0)
  body.vx += press * floorX[body.slot]
  body.vy += press * floorY[body.slot]
}

/** Gives one that leaves a platform its speed. One that sinks takes nothing from a jump. */
function leaveFloor({ state, settings }: Characters, body: ShapeProxy, floor: ShapeProxy): void {
  const { slot } = body
  const share = settings.carry[slot] * TICKS_PER_SECOND
  state.carried[slot] = floor.dx * share
  if (state.isDropping[slot]) {
    body.y += 2 * ONE_WAY_DEPTH
    body.vy += Math.max(floor.dy, 0) * TICKS_PER_SECOND
  } else {
    body.vy += Math.min(floor.dy, 0) * share
  }
}

function limitFall({ state, settings, feeler }: Characters, body: ShapeProxy): void {
  const { slot } = body
  const rate = feeler.solver.sources.rate[slot]
  const slideSpeed = body.vx * state.wall[slot] > 0 ? settings.slideSpeed[slot] : 0
  state.isSliding[slot] = Number(slideSpeed > 0 && body.vy > 0)
  for (const limit of [settings.fallSpeed[slot], slideSpeed]) {
    if (limit > 0) body.vy = Math.min(body.vy, limit * rate)
  }
}

/** Moves one that is about to clip a ceiling's corner aside, by the least whole number of pixels that clears it. */
function slipPastCorner({ settings, feeler }: Characters, body: ShapeProxy): void {
  const rise = body.vy * DT
  const isBlocked = (): boolean => cast(feeler, 0, rise).some(isCeiling)
  if (!isBlocked()) return
  const sides = body.vx === 0 ? [-1, 1] : [Math.sign(body.vx)]
  for (let shift = 1; shift <= Math.min(settings.step[body.slot], 2 * body.reachX); shift++) {
    for (const side of sides) {
      feeler.x = body.x
      if (slide(feeler, side * shift, 0) < shift || isBlocked()) continue
      body.x = feeler.x
      return
    }
  }
  feeler.x = body.x
}

/** A face that is too steep to stand on is a wall: going at it must not lift a character. */
function followSteepFace(feeler: Feeler, body: ShapeProxy, sticks: boolean): void {
  const [dx, dy] = [body.vx * DT, body.vy * DT]
  const face = cast(feeler, dx, dy).find((each) => !isFloor(each) && each.normalY > ROUNDING)
  if (!face) return
  const share = face.distance / length(dx, dy)
  // From there on it follows the face, up as far as it was rising anyway, and down as fast as it falls.
  const alongFace = sticks ? 0 : (-body.vy * face.normalY) / face.normalX
  body.vx = body.vx * share + alongFace * (1 - share)
}

export function planStride(characters: Characters, body: ShapeProxy): Stride {
  const { state, feeler } = characters
  const { slot, vx: walk } = body
  const floor = floorOf(feeler.solver, state, body)
  const isLaunched = body.vy - Math.max(body.pullY, 0) < -ROUNDING
  const sticks =
    floor !== undefined && !isLaunched && !state.isDropping[slot] && !state.isClimbing[slot]
  if (floor) keepFeet(characters, body)
  if (floor && !sticks) leaveFloor(characters, body, floor)
  if (state.isClimbing[slot]) {
    body.vy -= body.pullY
    state.carried[slot] = 0
  }
  const drift = sticks ? floor.dx * TICKS_PER_SECOND : state.carried[slot]
  if (sticks) {
    followFloor(state, body, floor)
  } else {
    limitFall(characters, body)
    body.vx += drift
  }
  standIn(feeler, body, 0)
  if (!sticks && body.vy < 0) slipPastCorner(characters, body)
  if (!sticks || walk !== 0) followSteepFace(feeler, body, sticks)
  if (sticks) pressOnFloor(state, body)
  body.dx = body.vx * DT
  body.dy = body.vy * DT
  body.isChanged = body.isSlippery = true
  const lift = (floor?.dy ?? 0) * TICKS_PER_SECOND
  return {
    body,
    walk,
    drift,
    fall: body.vy,
    lift,
    goalX: body.x + (walk + drift) * DT,
    sticks,
  }
}
