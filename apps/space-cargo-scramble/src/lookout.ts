// What the bot learns by watching, as a player does: who is where, where each rock turns, and when a crate is due.
import {
  distance,
  type Entity,
  get,
  is,
  Lifetime,
  length,
  levelTime,
  ownerOf,
  playerCount,
  type Vector,
  type World,
} from '@orrery/engine'
import {
  clearanceAt,
  distanceToGoal,
  flowFieldTo,
  type NavGrid,
  navGrid,
  timeLeft,
} from '@orrery/engine/mechanics'
import { createEyes, type Sighting } from '@orrery/engine/testing'
import { FIELD } from './game.ts'
import { isBright } from './marker.ts'

export const HULL = 15
const MIDDLE = { x: FIELD.width / 2, y: FIELD.height / 2 }

/** Seconds. Waiting on a marker for all the time that it is bright lets the pirates close in. */
const PATIENCE = 3.3
/** A pirate that a wall or the pack has slowed will not stay slower than this. */
const PIRATE_SPEED = 155
/** A goal is left to the partner if they are this much nearer to it. */
const HEAD_START = 100

/** An asteroid as it should be by now, and the ends of as much of its track as it has been seen on. */
interface Rock extends Vector {
  readonly speedY: number
  /** How near its middle the ship's can come. */
  readonly reach: number
  readonly top: number
  readonly bottom: number
}

/** A pirate as it should be by now. */
export interface Pirate {
  readonly place: Vector
  /** A unit vector. */
  readonly way: Vector
  readonly radius: number
  readonly speed: number
  readonly isGhostly: boolean
}

/** All that the bot knows when it decides. */
export interface Outlook {
  readonly plan: NavGrid
  readonly pirates: readonly Pirate[]
  readonly asteroids: readonly Rock[]
  /** The other player's ship. */
  readonly partner: Vector | undefined
  /** What being at a place is worth, apart from danger. */
  readonly worth: (place: Vector) => number
}

function nowAt({ x, y, velocity, age }: Sighting): Vector {
  return { x: x + velocity.x * age, y: y + velocity.y * age }
}

/** Lists the markers worth flying to, by counting from when each was first seen bright. */
function watchMarkers(): (world: World) => Sighting[] {
  const see = createEyes(0.2, isBright)
  let brightSince = new Map<Entity, number>()
  return (world) => {
    const now = levelTime(world)
    const bright = see(world, 'marker').filter(({ detail }) => detail)
    brightSince = new Map(bright.map(({ entity }) => [entity, brightSince.get(entity) ?? now]))
    return bright.filter(({ entity }) => now - (brightSince.get(entity) ?? now) >= PATIENCE)
  }
}

function watchRocks(): (world: World) => Rock[] {
  const see = createEyes()
  const known = new Map<Entity, Rock>()
  return (world) =>
    see(world, 'asteroid').map(({ entity, x, y, velocity, age, radius }) => {
      const { top = y, bottom = y } = known.get(entity) ?? {}
      const rock = {
        x,
        y: y + velocity.y * age,
        speedY: velocity.y,
        reach: radius + HULL,
        top: Math.min(top, y),
        bottom: Math.max(bottom, y),
      }
      known.set(entity, rock)
      return rock
    })
}

/** The other player's ship, or else their lifeboat and the seconds that its bar shows. */
interface Partner {
  readonly place: Vector
  readonly air: number | undefined
}

function watchPartner(player: number): (world: World) => Partner | undefined {
  const see = createEyes(0.2, (world, craft) => ({
    owner: ownerOf(world, craft),
    air: is(world, craft, 'lifeboat') ? get(world, craft, Lifetime).seconds : undefined,
  }))
  return (world) => {
    if (playerCount(world) === 1) return undefined
    const seen = see(world, 'crewed').find(({ detail }) => detail.owner !== player)
    return seen && { place: nowAt(seen), air: seen.detail.air }
  }
}

function toPirate(seen: Sighting): Pirate {
  const { velocity, radius, prefab } = seen
  const speed = length(velocity.x, velocity.y)
  return {
    place: nowAt(seen),
    way: speed > 0 ? { x: velocity.x / speed, y: velocity.y / speed } : { x: 1, y: 0 },
    radius,
    speed: Math.max(PIRATE_SPEED, speed),
    isGhostly: prefab === 'phaser',
  }
}

/** It takes more risks as the clock runs down. The pod, which comes at 0, will wait. */
function urgencyWith(secondsLeft: number): number {
  return secondsLeft > 0 ? Math.max(2, 70 / secondsLeft) : 6
}

/** The worth of places on the way to the nearest goal, or with none, of open space. */
function worthOfPlaces(
  plan: NavGrid,
  goals: readonly Vector[],
  urgency: number,
  here: Vector,
  partner = here,
): Outlook['worth'] {
  const [route] = goals
    .map((goal) => flowFieldTo(plan, goal, HULL))
    .filter(
      (each) =>
        distanceToGoal(plan, each, here) <= distanceToGoal(plan, each, partner) + HEAD_START,
    )
    .sort((a, b) => distanceToGoal(plan, a, here) - distanceToGoal(plan, b, here))
  return (place) =>
    route
      ? -Math.min(3000, distanceToGoal(plan, route, place)) * urgency
      : Math.min(70, clearanceAt(plan, place)) - distance(place, MIDDLE) * 0.1
}

/** Looks about from where a player's ship or lifeboat is. */
export function createLookout(player: number): (world: World, here: Vector) => Outlook {
  const [see, dueMarkers, rocks] = [createEyes(), watchMarkers(), watchRocks()]
  const findPartner = watchPartner(player)
  let walls: NavGrid | undefined
  return (world, here) => {
    // A run is one level, and its walls never change.
    walls ??= navGrid(world)
    const { place, air } = findPartner(world) ?? {}
    // A crate that the ship is on is still in its view, but it knows that it has it.
    const crates = see(world, 'crate').filter((each) => distance(each, here) > each.radius + HULL)
    const goals = [...see(world, 'pod'), ...crates, ...dueMarkers(world)]
    const seconds = timeLeft(world)
    // Crates are shared out, but whoever can should make for the pod.
    const sharer = seconds > 0 ? place : undefined
    return {
      plan: walls,
      pirates: see(world, 'pirate').map(toPirate),
      asteroids: rocks(world),
      partner: air === undefined ? place : undefined,
      worth:
        place && air !== undefined
          ? worthOfPlaces(walls, [place], urgencyWith(air / 2), here)
          : worthOfPlaces(walls, goals, urgencyWith(seconds), here, sharer),
    }
  }
}
