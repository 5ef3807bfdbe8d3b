// Picks a way to fly, then gets there with a hand: leading the cord, or drawing a line to bounce off.
import {
  atan2,
  between,
  clamp,
  cos,
  createRandom,
  DT,
  distance,
  get,
  length,
  lerp,
  Position,
  sin,
  status,
  statusTime,
  TAU,
  the,
  type Vector,
  Velocity,
  type World,
} from '@orrery/engine'
import { healthOf } from '@orrery/engine/mechanics'
import { type Bot, createEyes, type Eyes, extrapolate, type Sighting } from '@orrery/engine/testing'
import { isCrew, type Role, roleOf } from './systems/crew.ts'
import { openness } from './systems/voyage.ts'

/** The fastest that its hand moves, in pixels a second. */
export const HAND_SPEED = 1900

/** In ticks. The reaction time is a multiple of it, so that what it sees is no older than that. */
const LOOK_EVERY = 6
const ORB = 22
/** The ways that it weighs, from straight on, and the seconds ahead at which it does. */
const TURNS = Array.from({ length: 24 }, (_, i) => (i / 24) * TAU)
const MOMENTS = [0.15, 0.3, 0.5, 0.7, 0.95]

/** Something to go for or, with a negative worth, to keep clear of. */
interface Mark extends Pick<Sighting, 'prefab' | 'x' | 'y' | 'velocity' | 'radius'> {
  readonly worth: number
}

/** The same mark after some seconds on its course. */
function later({ prefab, x, y, velocity, worth, radius }: Mark, seconds: number): Mark {
  return {
    prefab,
    x: x + velocity.x * seconds,
    y: y + velocity.y * seconds,
    velocity,
    worth,
    radius,
  }
}

/** Marks a thing where it is now, if it has kept its course. */
function markOf(sighting: Sighting, worth: number): Mark {
  const { prefab, x, y, velocity, radius } = extrapolate(sighting)
  return { prefab, x, y, velocity, worth, radius: prefab === 'attractor' ? 90 : radius || 55 }
}

function lookAround(world: World, see: Eyes, seeHoles: Eyes<number>): Mark[] {
  const health = healthOf(world, the(world, 'orb'))
  const mighty = Math.max(statusTime(world, 'charged'), statusTime(world, 'defense')) > 0.8
  const worths: Record<string, number> = {
    atom: 10,
    charge: 16,
    alien: 16,
    wrench: health < 45 ? 70 : health <= 75 ? 22 : 0,
    asteroid: mighty ? 10 : -300,
    shard: mighty ? 3 : -120,
    worm: mighty ? 12 : -260,
    shot: -140,
    chargedEnemy: -300,
    radiation: -90,
    container: -80,
    planet: -44,
    attractor: -30,
  }
  const marks: Mark[] = []
  for (const name in worths)
    for (const each of see(world, name)) marks.push(markOf(each, worths[name]))
  for (const hole of seeHoles(world, 'wormhole')) marks.push(markOf(hole, 130 * hole.detail))
  return marks
}

/** What a prize is worth from some way off, on a course that misses it by a gap. */
const appeal = (worth: number, gap: number, away: number): number =>
  (worth * 900) / (200 + gap * 2 + away * 0.6)

/** What flying straight along an angle looks worth. */
function judge(marks: readonly Mark[], from: Vector, angle: number, speed: number): number {
  const [speedX, speedY] = [cos(angle) * speed, sin(angle) * speed]
  let value = 0
  let best = 0
  for (const time of MOMENTS) {
    const [x, y] = [from.x + speedX * time, from.y + speedY * time]
    if (Math.min(x, y, 1280 - x, 720 - y) < ORB + 10) value -= 4 / time
  }
  for (const { x, y, velocity, worth, radius } of marks) {
    const away = length(x - from.x, y - from.y)
    // Even straight ahead, it would not beat the best prize so far.
    if (worth > 0 && appeal(worth, 0, away) <= best) continue
    let nearest = Infinity
    let danger = 0
    for (let i = 0; i < MOMENTS.length; i++) {
      const time = MOMENTS[i]
      const awayX = x + velocity.x * time - (from.x + speedX * time)
      const awayY = y + velocity.y * time - (from.y + speedY * time)
      const gap = length(awayX, awayY) - radius - ORB
      nearest = Math.min(nearest, gap)
      if (gap < 45) danger = Math.max(danger, Math.min(1 - gap / 45, 1) * (1.1 - time * 0.6))
    }
    if (worth <= 0) value += worth * danger
    else best = Math.max(best, appeal(worth, Math.max(0, nearest), away))
  }
  return value + best
}

function bestAngle(
  marks: readonly Mark[],
  from: Vector,
  speed: number,
  heading: number,
): { angle: number; gain: number } {
  const values = TURNS.map((turn) => judge(marks, from, heading + turn, speed))
  const best = Math.max(...values)
  return { angle: heading + TURNS[values.indexOf(best)], gain: best - values[0] }
}

const along = (from: Vector, angle: number, far: number): Vector => ({
  x: from.x + cos(angle) * far,
  y: from.y + sin(angle) * far,
})

type Gesture = (Vector & { readonly down: boolean })[]

function leadCord(marks: readonly Mark[], orb: Vector, heading: number): Gesture {
  const { x, y } = along(orb, bestAngle(marks, orb, 360, heading).angle, 120)
  return [{ x: clamp(x, 60, 1220), y: clamp(y, 60, 660), down: false }]
}

/** A short line through a point, square to `normal`, begun at the end nearer the hand. */
function stroke(middle: Vector, normal: number, hand: Vector): Gesture {
  const ends = [
    along(middle, normal + Math.PI / 2, 34),
    along(middle, normal - Math.PI / 2, 34),
  ].sort((a, b) => distance(a, hand) - distance(b, hand))
  const at = ({ x, y }: Vector, down: boolean): Gesture[number] => ({ x, y, down })
  const settle = Array<Gesture[number]>(8).fill(at(ends[1], false))
  return [at(ends[0], false), at(ends[0], true), at(ends[1], true), ...settle]
}

/** A short stroke ahead of the orb, slanted so that it bounces the best way. Nothing if it is going well. */
function drawBumper(
  marks: readonly Mark[],
  orb: Vector,
  heading: number,
  speed: number,
  hand: Vector,
): Gesture {
  const lead = 0.12 + distance(hand, orb) / HAND_SPEED
  const bounce = along(orb, heading, speed * lead)
  const then = marks.map((mark) => later(mark, lead))
  const { angle, gain } = bestAngle(then, bounce, speed, heading)
  if (gain < 2.5 || cos(angle - heading) > 0.9) return []
  const normal = atan2(sin(angle) - sin(heading), cos(angle) - cos(heading))
  return stroke(along(bounce, normal, -ORB), normal, hand)
}

/** The rocks and shots that a line can stop. */
const PARRIED = ['asteroid', 'shard', 'driftingShard', 'shot']

/** A stroke across the path of the nearest threat that is closing in, unless it would be in the orb's way. */
function drawShield(marks: readonly Mark[], orb: Vector, hand: Vector): Gesture {
  const strokes = marks
    .filter(({ prefab, worth }) => worth < 0 && PARRIED.includes(prefab))
    .flatMap((mark) => {
      const course = atan2(mark.velocity.y, mark.velocity.x)
      const lead = 0.15 + distance(hand, mark) / HAND_SPEED
      const ahead = length(mark.velocity.x, mark.velocity.y) * lead + mark.radius
      const middle = along(mark, course, ahead)
      const isClosing = cos(course - atan2(orb.y - mark.y, orb.x - mark.x)) > 0.6
      return isClosing ? [{ middle, course, gap: distance(middle, orb) }] : []
    })
  const [best] = strokes.filter(({ gap }) => gap > 110 && gap < 480).sort((a, b) => a.gap - b.gap)
  return best ? stroke(best.middle, best.course, hand) : []
}

function plan(world: World, role: Role, marks: readonly Mark[], hand: Vector): Gesture {
  const orb = the(world, 'orb')
  const [here, { x, y }] = [get(world, orb, Position), get(world, orb, Velocity)]
  // A prize that the orb has just flown through is still in its view, but it knows that it has it.
  const behind = [0, 0.07, 0.14].map((time) => ({ x: here.x - x * time, y: here.y - y * time }))
  const isTaken = (mark: Mark): boolean =>
    mark.worth > 0 &&
    mark.prefab !== 'wormhole' &&
    behind.some((place) => distance(place, mark) < mark.radius + ORB)
  const left = marks.filter((mark) => !isTaken(mark))
  if (role === 'cord') return leadCord(left, here, atan2(y, x))
  return isCrew(world)
    ? drawShield(left, here, hand)
    : drawBumper(left, here, atan2(y, x), length(x, y), hand)
}

export function createBot(seed: number, player = 0): Bot {
  const see = createEyes()
  // A wormhole is drawn as wide as it is open.
  const seeHoles = createEyes(0.2, openness)
  const random = createRandom(seed)
  let hand: Vector = { x: 640 + between(random, -60, 60), y: 360 }
  let gesture: Gesture = []
  let lastTick = 0
  let lookedAt = -Infinity

  return (world) => {
    const { tick } = status(world)
    const role = roleOf(world, player)
    if (tick - lookedAt >= LOOK_EVERY) {
      // It keeps looking while it draws, or its next view would be as old as the stroke.
      const marks = lookAround(world, see, seeHoles)
      if (gesture.length === 0 || role === 'cord') gesture = plan(world, role, marks, hand)
      lookedAt = tick
    }
    const [next = { x: hand.x, y: hand.y, down: false }] = gesture
    const share = Math.min(
      1,
      (HAND_SPEED * DT * Math.max(1, tick - lastTick)) / (distance(hand, next) || 1),
    )
    lastTick = tick
    hand = { x: lerp(hand.x, next.x, share), y: lerp(hand.y, next.y, share) }
    if (share === 1) gesture.shift()
    return { pointer: { x: hand.x, y: hand.y, down: next.down } }
  }
}
