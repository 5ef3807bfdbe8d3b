// Imagines each way of flying for the next second, and takes the one that looks safest and most useful.
import {
  between,
  clamp,
  createRandom,
  distance,
  get,
  length,
  Position,
  status,
  the,
  toTicks,
  type Vector,
  type World,
} from '@orrery/engine'
import {
  clearanceAt,
  dashCharge,
  distanceToGoal,
  flowFieldTo,
  type NavGrid,
  navGrid,
  timeLeft,
} from '@orrery/engine/mechanics'
import {
  type Bot,
  createEyes,
  extrapolate,
  keysToward,
  type Sighting,
} from '@orrery/engine/testing'
import { SHIP_SPEED } from './game.ts'
import { type Rock, watchMarkers, watchRocks } from './lookout.ts'

/** How well a bot flies. */
export interface Skill {
  /** Seconds from one decision to the next. */
  readonly thinkEvery: number
  /** The share of decisions in which it presses a neighbouring direction by mistake. */
  readonly slips: number
  readonly dashes: boolean
}

const WAYS: readonly Vector[] = [
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
  [0, -1],
  [1, -1],
].map(([x, y]) => ({ x, y }))
const STEP = 0.1
const [FIRST_STEPS, STEPS] = [4, 11]
const HULL = 15
const DASH_LENGTH = 172

interface Outlook {
  readonly plan: NavGrid
  readonly pirates: readonly Sighting[]
  readonly asteroids: readonly Rock[]
  /** What being at a place is worth, apart from danger. */
  readonly worth: (place: Vector) => number
}

function createLookout(): (world: World, here: Vector) => Outlook {
  const [see, dueMarkers, rocks] = [createEyes(), watchMarkers(), watchRocks()]
  return (world, here) => {
    const plan = navGrid(world)
    // A crate that the ship is on is still in its view, but it knows that it has it.
    const crates = see(world, 'crate').filter((each) => distance(each, here) > each.radius + HULL)
    const goals = [...see(world, 'pod'), ...crates, ...dueMarkers(world)]
    return {
      plan,
      pirates: see(world, 'pirate').map(extrapolate),
      asteroids: rocks(world),
      worth: worthOfPlaces(plan, goals, here, urgencyWith(timeLeft(world))),
    }
  }
}

/** It takes more risks as the clock runs down. The pod, which comes at 0, will wait. */
function urgencyWith(secondsLeft: number): number {
  if (secondsLeft <= 0) return 5
  return secondsLeft < 10 ? 10 : 2
}

function worthOfPlaces(
  plan: NavGrid,
  goals: readonly Vector[],
  here: Vector,
  urgency: number,
): Outlook['worth'] {
  const routes = goals.map((goal) => flowFieldTo(plan, goal, HULL))
  const [route] = routes.sort(
    (a, b) => distanceToGoal(plan, a, here) - distanceToGoal(plan, b, here),
  )
  return (place) =>
    route
      ? -Math.min(3000, distanceToGoal(plan, route, place)) * urgency
      : Math.min(70, clearanceAt(plan, place)) - distance(place, { x: 480, y: 256 }) * 0.1
}

/** One step of flight, sliding along whatever is in the way. */
function slide(plan: NavGrid, from: Vector, way: Vector, reach: number): Vector {
  const [x, y] = [way.x, way.y].map((part) => (part * reach) / length(way.x, way.y))
  const least = Math.min(HULL, clearanceAt(plan, from))
  const tries = [
    { x: from.x + x, y: from.y + y },
    { x: from.x + x, y: from.y },
    { x: from.x, y: from.y + y },
  ]
  return tries.find((place) => clearanceAt(plan, place) >= least) ?? from
}

function rockDanger({ asteroids }: Outlook, place: Vector, time: number): number {
  let danger = 0
  for (const { x, y, velocity, radius, age, top, bottom } of asteroids) {
    // It may go on, or turn where it was seen to before. Any of its track near it counts a little.
    const onward = y + velocity.y * (age + time)
    const turned = 2 * clamp(onward, top, bottom) - onward
    const apart = Math.min(Math.abs(place.y - onward), Math.abs(place.y - turned))
    const ahead = length(place.x - x, apart) - radius - HULL
    const inTrack =
      Math.abs(place.x - x) < radius + HULL + 8 &&
      Math.abs(place.y - y - velocity.y * age) < radius + HULL + Math.abs(velocity.y) * (time + 0.2)
    danger += (ahead < 26 ? 4000 : 0) + (inTrack ? 250 : 0)
  }
  return danger
}

/** What it would be worth to fly one way and then another. */
function imagine(outlook: Outlook, start: Vector, first: Vector, then: Vector): number {
  const pirates = outlook.pirates.map(({ x, y, velocity, radius, prefab }) => ({
    x,
    y,
    radius,
    ghostly: prefab === 'phaser',
    reach: Math.max(110, length(velocity.x, velocity.y)) * STEP,
  }))
  let place = start
  let value = 0
  let best = -Infinity
  for (let step = 1; step <= STEPS; step++) {
    place = slide(outlook.plan, place, step <= FIRST_STEPS ? first : then, SHIP_SPEED * 1.05 * STEP)
    let danger = rockDanger(outlook, place, step * STEP)
    for (const pirate of pirates) {
      const away = distance(pirate, place)
      const share = Math.min(1, pirate.reach / away)
      const next = {
        x: pirate.x + (place.x - pirate.x) * share,
        y: pirate.y + (place.y - pirate.y) * share,
      }
      if (pirate.ghostly || clearanceAt(outlook.plan, next) > 4) Object.assign(pirate, next)
      const gap = away - pirate.reach - pirate.radius - HULL
      danger += (gap < 6 ? 130 : 0) + 2400 / (Math.max(0, gap) + 25)
    }
    value -= danger * (1 - step / (STEPS + 6))
    // Counting the best so far at every step pays for getting there early.
    best = Math.max(best, outlook.worth(place))
    value += (1.5 * best) / STEPS
  }
  return value
}

function bestWay(outlook: Outlook, from: Vector): { index: number; value: number } {
  const values = WAYS.map((first, i) =>
    Math.max(
      ...[0, 1, -1, 2, -2].map((turn) => imagine(outlook, from, first, WAYS[(i + turn + 8) % 8])),
    ),
  )
  return { index: values.indexOf(Math.max(...values)), value: Math.max(...values) }
}

/** A dash that is clear of rocks and much better than flying, if there is one. */
function bestDash(outlook: Outlook, here: Vector, flying: number): string[] {
  for (const [action, way] of [
    ['dashLeft', WAYS[4]],
    ['dashRight', WAYS[0]],
  ] as const) {
    const path = [here]
    for (let i = 0; i < 8; i++) path.push(slide(outlook.plan, path[i], way, DASH_LENGTH / 8))
    if (
      path.every((place) => rockDanger(outlook, place, 0.1) === 0) &&
      bestWay(outlook, path[8]).value > flying + 150
    )
      return [action]
  }
  return []
}

export function createBot(
  seed: number,
  skill: Skill = { thinkEvery: 0.1, slips: 0, dashes: true },
): Bot {
  const lookAround = createLookout()
  const random = createRandom(seed)
  let held: string[] = []
  let thinkAt = toTicks(between(random, 0.2, 0.6))

  return (world) => {
    const { tick } = status(world)
    if (tick < thinkAt) return { held }
    thinkAt = tick + toTicks(skill.thinkEvery)
    const ship = the(world, 'ship')
    const here = get(world, ship, Position)
    const outlook = lookAround(world, here)
    const { index, value } = bestWay(outlook, here)
    const slip = between(random, 0, 1) < skill.slips ? (between(random, 0, 1) < 0.5 ? 1 : 7) : 0
    const isCornered = outlook.pirates.some((pirate) => distance(pirate, here) < 100)
    held = keysToward(WAYS[(index + slip) % 8])
    return {
      held,
      pressed:
        skill.dashes && isCornered && dashCharge(world, ship) === 1
          ? bestDash(outlook, here, value)
          : [],
    }
  }
}
