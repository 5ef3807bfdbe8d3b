// The bot's guess at the next second: where a way of flying takes it, and what follows it there.
import { clamp, cos, distance, length, sin, type Vector } from '@orrery/engine'
import type { NavGrid } from '@orrery/engine/mechanics'
import { FIELD, SHIP_SPEED } from './game.ts'
import { HULL, type Outlook } from './lookout.ts'

/** The eight directions, as unit vectors, clockwise from the right. */
export const WAYS: readonly Vector[] = [
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
  [0, -1],
  [1, -1],
].map(([x, y]) => ({ x: x / length(x, y), y: y / length(x, y) }))

/** The seconds that a guess moves on by at a time. */
const STEP = 0.15
/** The most that a pirate turns in a step. */
const PIRATE_TURN = { cos: cos(7 * STEP), sin: sin(7 * STEP) }

/** What each danger costs in a step, against the worth of places. */
const COST = { rock: 4000, rockTrack: 250, contact: 400, nearness: 2400, corner: 400, partner: 150 }
/** How far each danger is felt, in pixels. */
const RANGE = { rock: 26, contact: 35, corner: 200, partner: 110 }

/**
 * An imagined ship or pirate, with its way as a unit vector. It holds no `Vector`, because V8 boxes
 * the numbers in those, which doubles the cost of a search.
 */
export interface Craft {
  atX: number
  atY: number
  wayX: number
  wayY: number
}

export function createCraft(place: Vector, way: Vector): Craft {
  return { atX: place.x, atY: place.y, wayX: way.x, wayY: way.y }
}

export const placeOf = ({ atX, atY }: Craft): Vector => ({ x: atX, y: atY })

/** An imagined flight, as far as it has got. */
export interface Flight {
  readonly ship: Craft
  readonly pirates: Craft[]
  /** Its latest direction, among `WAYS`. */
  way: number
  seconds: number
  isDragged: boolean
  /** The worth of the best place that it has passed. */
  best: number
  value: number
}

/** As `clearanceAt`, but with no point to make, and no room outside the field. */
function clearance({ clearances, across, cellSize }: NavGrid, x: number, y: number): number {
  if (x < 0 || y < 0 || x >= FIELD.width || y >= FIELD.height) return 0
  return clearances[((y / cellSize) | 0) * across + ((x / cellSize) | 0)]
}

/** Moves a craft that needs some room along its way, sliding past whatever blocks it. */
export function slide(plan: NavGrid, craft: Craft, reach: number, room: number): void {
  const x = craft.atX + craft.wayX * reach
  const y = craft.atY + craft.wayY * reach
  if (clearance(plan, x, y) >= room) {
    craft.atX = x
    craft.atY = y
    return
  }
  const least = Math.min(room, clearance(plan, craft.atX, craft.atY))
  if (clearance(plan, x, craft.atY) >= least) craft.atX = x
  if (clearance(plan, craft.atX, y) >= least) craft.atY = y
}

export function rockDanger({ asteroids }: Outlook, place: Vector, seconds: number): number {
  let danger = 0
  for (const { x, y, speedY, reach, top, bottom } of asteroids) {
    const across = Math.abs(place.x - x)
    if (across > reach + RANGE.rock) continue
    // It may go on, or turn where it was seen to before. Any of its track near it counts a little.
    const onward = y + speedY * seconds
    const turned = 2 * clamp(onward, top, bottom) - onward
    const along = Math.min(Math.abs(place.y - onward), Math.abs(place.y - turned))
    if (length(across, along) < reach + RANGE.rock) danger += COST.rock
    if (across < reach + 8 && Math.abs(place.y - y) < reach + Math.abs(speedY) * (seconds + 0.2))
      danger += COST.rockTrack
  }
  return danger
}

/** A corner looks safe for longer than the bot can see ahead, and then there is no way out. */
function cornerDanger({ x, y }: Vector): number {
  const across = Math.max(0, 1 - Math.min(x, FIELD.width - x) / RANGE.corner)
  const down = Math.max(0, 1 - Math.min(y, FIELD.height - y) / RANGE.corner)
  return COST.corner * across * down
}

/** Turns a pirate toward the nearer ship, by no more than it can in a step. */
function steer(pirate: Craft, ship: Craft, partner: Vector | undefined): void {
  const { atX, atY, wayX, wayY } = pirate
  const ours = length(ship.atX - atX, ship.atY - atY)
  const theirs = partner ? length(partner.x - atX, partner.y - atY) : ours
  const away = Math.max(1, Math.min(ours, theirs))
  const wantedX = ((partner && theirs < ours ? partner.x : ship.atX) - atX) / away
  const wantedY = ((partner && theirs < ours ? partner.y : ship.atY) - atY) / away
  const isFree = wayX * wantedX + wayY * wantedY >= PIRATE_TURN.cos
  const side = wayX * wantedY - wayY * wantedX > 0 ? PIRATE_TURN.sin : -PIRATE_TURN.sin
  pirate.wayX = isFree ? wantedX : wayX * PIRATE_TURN.cos - wayY * side
  pirate.wayY = isFree ? wantedY : wayY * PIRATE_TURN.cos + wayX * side
}

/** Flies on for a step, and adds what that is worth. */
export function advance(outlook: Outlook, flight: Flight): void {
  const { plan, pirates, partner } = outlook
  const { ship } = flight
  slide(plan, ship, SHIP_SPEED * (flight.isDragged ? 0.8 : 1.06) * STEP, HULL - 3)
  const place = placeOf(ship)
  flight.seconds += STEP
  let danger = rockDanger(outlook, place, flight.seconds) + cornerDanger(place)
  if (partner) danger += COST.partner * Math.max(0, 1 - distance(place, partner) / RANGE.partner)
  let nearest = Infinity
  for (let i = 0; i < pirates.length; i++) {
    const { speed, radius, isGhostly } = pirates[i]
    const pirate = flight.pirates[i]
    steer(pirate, ship, partner)
    slide(plan, pirate, speed * STEP, isGhostly ? -Infinity : 4)
    const gap = Math.max(0, length(ship.atX - pirate.atX, ship.atY - pirate.atY) - radius - HULL)
    nearest = Math.min(nearest, gap)
    danger += COST.nearness / (gap + 25)
  }
  // The shield wears no faster for a second pirate.
  danger += COST.contact * Math.max(0, 1 - nearest / RANGE.contact)
  flight.isDragged = nearest < 5
  // Counting the best so far at every step pays for getting there early. Far guesses count for less.
  flight.best = Math.max(flight.best, outlook.worth(place))
  flight.value += 0.136 * flight.best - danger * (1 - flight.seconds / 2)
}
