import { has } from '../../ecs/access.ts'
import { borrowColumns } from '../../ecs/columns.ts'
import { Velocity } from '../../ecs/core.ts'
import { entityAt } from '../../ecs/handle.ts'
import { query } from '../../ecs/query.ts'
import { TICKS_PER_SECOND } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { ownerOf } from '../../game/players.ts'
import { clamp } from '../../math/vector.ts'
import { shapeOf, staticIndexOf } from '../collision/broad-phase/static-index.ts'
import { touches } from '../collision/contacts/touches.ts'
import { piecesOf } from '../collision/narrow-phase/compounds.ts'
import { forEachMet } from '../collision/queries/meetings.ts'
import { Collider } from '../collision/shapes/collider.ts'
import { createShape, type Shape } from '../collision/shapes/shape.ts'
import { axes } from '../input/input.ts'
import { Control } from '../movement/control.ts'
import { effective } from '../statuses/effective.ts'
import { Character, Ladder } from './character.ts'

/** A stick must be pushed this far up or down to take hold of a ladder. */
export const FIRM_PUSH = 0.5

/** One whose feet are within this many pixels of a ladder's top stands on it. */
const TOP = 1e-3

/** The middle of a ladder's rung that a line crosses, and how far the rung reaches to each side. */
type Rung = Pick<Shape, 'x' | 'reachX'>

function rungOf(ladder: Shape, { x, y, dy }: Shape): Rung {
  let rung = { x: ladder.x, reachX: ladder.reachX }
  piecesOf(ladder)?.forEachIn({ left: x, right: x, top: y, bottom: y + dy }, (piece) => {
    if (Math.abs(piece.x - x) <= piece.reachX) rung = { x: piece.x, reachX: piece.reachX }
  })
  return rung
}

/**
 * How far sideways a character is from being squarely on the ladder that crosses the line down its
 * middle, from its head to some way below its feet. Undefined if none does.
 */
function findLadder(world: World, slot: number, belowFeet: number): number | undefined {
  if (!touches(world, entityAt(world, slot)).some(({ other }) => has(world, other, Ladder)))
    return undefined
  const { x, y, reachX, reachY } = shapeOf(staticIndexOf(world), slot)
  const line = Object.assign(createShape(), { x, y: y - reachY, dy: 2 * reachY + belowFeet })
  const shifts: number[] = []
  forEachMet(world, line, {}, ({ b }) => {
    if (!has(world, entityAt(world, b.slot), Ladder)) return
    const rung = rungOf(b, line)
    const room = Math.max(0, rung.reachX - reachX)
    shifts.push(clamp(x, rung.x - room, rung.x + room) - x)
  })
  return shifts.sort((one, two) => Math.abs(one) - Math.abs(two) || one - two)[0]
}

/** The system: has the characters that players steer take hold of ladders, climb them and let go. */
export function climbLadders(world: World): void {
  const { isClimbing, isDropping, floor, isOnLedge } = borrowColumns(world, Character)
  const { climbSpeed } = effective(world, Character)
  const velocity = borrowColumns(world, Velocity)
  for (const slot of query(world, [Character, Control, Collider])) {
    const push = axes(world, ownerOf(world, entityAt(world, slot)))
    const speed = climbSpeed[slot]
    const isJumping = velocity.y[slot] < -speed
    const goesUp = push.y <= -FIRM_PUSH && !isJumping
    const goesDown = push.y >= FIRM_PUSH && !isJumping
    if (speed === 0 || !(isClimbing[slot] || goesUp || goesDown)) continue
    const stepsDown = goesDown && floor[slot] !== 0
    const shift = findLadder(world, slot, stepsDown ? 1 : -TOP)
    // It lines up, so that it fits the hole that the ladder goes through.
    if (shift !== undefined && Math.abs(push.x) < FIRM_PUSH)
      velocity.x[slot] = clamp(shift * TICKS_PER_SECOND, -speed, speed)
    const holds = shift !== undefined && (!stepsDown || isOnLedge[slot] === 1)
    if (holds || isClimbing[slot]) velocity.y[slot] = holds ? push.y * speed : 0
    if (holds && stepsDown) isDropping[slot] = 1
    isClimbing[slot] = Number(holds)
  }
}
