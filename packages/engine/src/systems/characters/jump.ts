import { borrowColumns } from '../../ecs/columns.ts'
import { type Columns, defineComponent } from '../../ecs/component.ts'
import { Pace, Velocity } from '../../ecs/core.ts'
import { namesOf } from '../../ecs/data.ts'
import { defineEvent, emit } from '../../ecs/events.ts'
import { entityAt } from '../../ecs/handle.ts'
import { query } from '../../ecs/query.ts'
import { resource } from '../../ecs/resource.ts'
import { type Subject, subject } from '../../ecs/spawn.ts'
import { DT, toTicks } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { ownerOf } from '../../game/players.ts'
import { field } from '../../schema/field.ts'
import { isGrounded } from '../collision/contacts/touches.ts'
import { Gravity } from '../gravity/gravity.ts'
import { axes, isHeld, wasPressed } from '../input/input.ts'
import { Body } from '../movement/components.ts'
import { effective } from '../statuses/effective.ts'
import { Character } from './character.ts'
import { FIRM_PUSH } from './ladders.ts'
import { walking } from './walking.ts'

/** Leaps upward from the ground or a ladder at the press of a button. With down held, it drops through a one-way ledge. */
export const Jump = defineComponent(
  'jump',
  {
    action: field.required(field.name('action')),
    speed: field.required(field.float(0, { above: 0 })),
    /** Coyote time and jump buffer: a press this long after leaving a ledge, or before landing, counts. */
    grace: field.float(0.1, { min: 0 }),
    /** The share of its upward speed that it keeps when the button is let go. Below 1, a tap is a short hop. */
    release: field.float(1, { min: 0, max: 1 }),
    /** How many more times it can jump before it lands. */
    airJumps: field.int(0, { min: 0 }),
    /** How fast a jump off a wall takes it away from that; 0 if it cannot. */
    wallKick: field.float(0, { min: 0, zeroIsNone: true }),
  },
  {
    hidden: {
      groundTicks: field.int(),
      pressTicks: field.int(),
      airJumpsUsed: field.int(),
      // The side of the wall that it last touched, for how long that still counts, and what is left of a kick.
      wallSide: field.int(),
      wallTicks: field.int(),
      kickTicks: field.int(),
      isRising: field.boolean(),
    },
    requires: [Character],
  },
)

type JumpColumns = Columns<typeof Jump>

/** A jump began. */
export const Jumped = defineEvent('jump')<Subject>()

/** Steering cannot undo a kick off a wall for this many ticks. */
const KICK_TICKS = 9

/** Counts down the times for which the ground, a wall and a press still count. */
function countGrace(world: World, jump: JumpColumns, slot: number, isPressed: boolean): void {
  const { isClimbing, wall } = borrowColumns(world, Character)
  const window = toTicks(effective(world, Jump).grace[slot]) + 1
  const renew = (ticks: Int32Array, isNow: boolean): void => {
    ticks[slot] = isNow ? window : Math.max(0, ticks[slot] - 1)
  }
  const hasFooting = isGrounded(world, entityAt(world, slot)) || isClimbing[slot] === 1
  renew(jump.groundTicks, hasFooting)
  renew(jump.wallTicks, wall[slot] !== 0 && !hasFooting)
  renew(jump.pressTicks, isPressed)
  if (wall[slot] !== 0 && jump.kickTicks[slot] === 0) jump.wallSide[slot] = wall[slot]
  if (hasFooting) jump.airJumpsUsed[slot] = jump.kickTicks[slot] = 0
}

/** Uses up whatever lets it jump now, and says whether there was anything. */
function takeOff(jump: JumpColumns, slot: number, isPressed: boolean): boolean {
  if (jump.pressTicks[slot] === 0) return false
  if (jump.groundTicks[slot] > 0) return true
  if (jump.wallKick[slot] > 0 && jump.wallTicks[slot] > 0) {
    jump.kickTicks[slot] = KICK_TICKS
    return true
  }
  if (!isPressed || jump.airJumpsUsed[slot] >= jump.airJumps[slot]) return false
  jump.airJumpsUsed[slot]++
  return true
}

/**
 * A tick adds all of its gravity before it moves a body, which costs a jump half a tick's worth of
 * speed, and more or less than that at another pace. This much more upward speed gives the arc of pace 1.
 */
function allowanceForPace(world: World, slot: number): number {
  const rate = effective(world, Pace).rate[slot]
  const pull = resource(world, Gravity).y * effective(world, Body).gravity[slot]
  return rate > 0 ? (pull * DT * (rate - 1)) / 2 : 0
}

function leap(world: World, jump: JumpColumns, slot: number): void {
  const { isOnLedge, isDropping, isClimbing } = borrowColumns(world, Character)
  jump.groundTicks[slot] = jump.wallTicks[slot] = jump.pressTicks[slot] = 0
  if (isOnLedge[slot] && axes(world, ownerOf(world, entityAt(world, slot))).y >= FIRM_PUSH) {
    isDropping[slot] = 1
    return
  }
  isClimbing[slot] = 0
  const { y } = borrowColumns(world, Velocity)
  // A press just after a spring must not cut the launch short.
  const speed = effective(world, Jump).speed[slot] + allowanceForPace(world, slot)
  jump.isRising[slot] = Number(y[slot] > -speed)
  y[slot] = Math.min(y[slot], -speed)
  emit(world, Jumped, subject(world, entityAt(world, slot)))
}

/** What goes on after take-off: a kick holds its line, and letting go cuts the rise short. */
function followThrough(world: World, jump: JumpColumns, slot: number, isDown: boolean): void {
  const { release, wallKick } = effective(world, Jump)
  const velocity = borrowColumns(world, Velocity)
  if (jump.kickTicks[slot] > 0) {
    jump.kickTicks[slot]--
    velocity.x[slot] = -jump.wallSide[slot] * wallKick[slot]
  }
  if (!jump.isRising[slot] || (isDown && velocity.y[slot] < 0)) return
  jump.isRising[slot] = 0
  const allowance = allowanceForPace(world, slot)
  const rise = -velocity.y[slot] - allowance
  if (rise > 0) velocity.y[slot] = -(rise * release[slot] + allowance)
}

function jumps(world: World): void {
  const jump = borrowColumns(world, Jump)
  for (const slot of query(world, [Jump])) {
    const action = { name: namesOf(world, 'action')[jump.action[slot]] }
    const player = ownerOf(world, entityAt(world, slot))
    const isPressed = wasPressed(world, action, player)
    countGrace(world, jump, slot, isPressed)
    if (takeOff(jump, slot, isPressed)) leap(world, jump, slot)
    followThrough(world, jump, slot, isHeld(world, action, player))
  }
}

/** Lets prefabs have a `jump`, which makes each a character. */
export const jumping = defineMechanic({
  name: 'jumping',
  requires: [walking],
  components: [Jump],
  events: [Jumped],
  systems: { control: [jumps] },
})
