import { has } from '../../ecs/access.ts'
import { borrowColumns } from '../../ecs/columns.ts'
import { Velocity } from '../../ecs/core.ts'
import { entityAt } from '../../ecs/handle.ts'
import { query } from '../../ecs/query.ts'
import type { World } from '../../ecs/world.ts'
import { shapeOf, staticIndexOf } from '../collision/broad-phase/static-index.ts'
import { touches } from '../collision/contacts/touches.ts'
import { forEachMet } from '../collision/queries/meetings.ts'
import { Collider } from '../collision/shapes/collider.ts'
import { createShape } from '../collision/shapes/shape.ts'
import { axes } from '../input/input.ts'
import { Control } from '../movement/control.ts'
import { effective } from '../statuses/effective.ts'
import { Character, Ladder } from './character.ts'

/** A stick must be pushed this far up or down to take hold of a ladder. */
export const FIRM_PUSH = 0.5

/** One whose feet are within this many pixels of a ladder's top stands on it. */
const TOP = 1e-3

/** Whether a ladder crosses the line down a character's middle, from its head to some way below its feet. */
function isAtLadder(world: World, slot: number, belowFeet: number): boolean {
  if (!touches(world, entityAt(world, slot)).some(({ other }) => has(world, other, Ladder)))
    return false
  const { x, y, reachY } = shapeOf(staticIndexOf(world), slot)
  const line = Object.assign(createShape(), { x, y: y - reachY, dy: 2 * reachY + belowFeet })
  let isFound = false
  forEachMet(world, line, {}, ({ b }) => {
    isFound ||= has(world, entityAt(world, b.slot), Ladder)
  })
  return isFound
}

/** The system: has the characters that the player steers take hold of ladders, climb them and let go. */
export function climbLadders(world: World): void {
  const { isClimbing, isDropping, floor, isOnLedge } = borrowColumns(world, Character)
  const { climbSpeed } = effective(world, Character)
  const velocity = borrowColumns(world, Velocity)
  const push = axes(world).y
  for (const slot of query(world, [Character, Control, Collider])) {
    const isJumping = velocity.y[slot] < -climbSpeed[slot]
    const goesUp = push <= -FIRM_PUSH && !isJumping
    const goesDown = push >= FIRM_PUSH && !isJumping && (floor[slot] === 0 || isOnLedge[slot] === 1)
    if (climbSpeed[slot] === 0 || !(isClimbing[slot] || goesUp || goesDown)) continue
    const holds = isAtLadder(world, slot, goesDown && floor[slot] ? 1 : -TOP)
    if (holds || isClimbing[slot]) velocity.y[slot] = holds ? push * climbSpeed[slot] : 0
    if (holds && goesDown && floor[slot]) isDropping[slot] = 1
    isClimbing[slot] = Number(holds)
  }
}
