// The game teaches by play: each lesson is due while the thing that it explains is there.
import {
  Arena,
  find,
  findAll,
  get,
  hasStatus,
  levelTime,
  Position,
  playerCount,
  resource,
  runOf,
  status,
  statusTime,
  the,
  type World,
} from '@orrery/engine'
import type { Device } from '@orrery/engine/browser'
import { Cursor, healthOf } from '@orrery/engine/mechanics'
import { game } from '../game.ts'
import { isCrew, playerWith, type Role, roleOf } from '../systems/crew.ts'
import { POWERS } from '../systems/powers.ts'
import { openness, Voyage } from '../systems/voyage.ts'
import { ABOUT_ATTRACTORS, ABOUT_CONTAINERS, explainPower, PLAYER_NAMES } from './words.ts'

export interface Lesson {
  text(world: World, device: Device): string
  isDue(world: World): boolean
  /** Keeps it up past its reading time, for as long as this holds. */
  lingers?(world: World): boolean
}

const FIRST_MOVES = {
  cord: {
    keyboard: 'Point, or use the arrows: the orb follows.',
    gamepad: 'Move the stick: the orb follows.',
    touch: 'Drag a finger: the orb follows.',
  },
  lines: {
    keyboard: "Drag the mouse across the orb's path, or hold Space and steer.",
    gamepad: "Hold A and move the stick to draw across the orb's path.",
    touch: "Draw a line across the orb's path.",
  },
}

const lesson = (text: string, isDue: Lesson['isDue']): Lesson => ({ text: () => text, isDue })

const isFirstMap = (world: World): boolean => resource(world, Voyage).jumps === 0

const isAnyoneStill = (world: World): boolean =>
  runOf(world).players.some((player) => !resource(world, Cursor, player).moved) &&
  levelTime(world) < 60

const nameOf = (world: World, role: Role): string => PLAYER_NAMES[playerWith(world, role) ?? 0]

/** Two may hold different devices, so these name none. */
const FOR_TWO: readonly Lesson[] = [
  {
    text: (world) =>
      `${nameOf(world, 'cord')} leads the orb. ${nameOf(world, 'lines')} drags, or holds Draw, to make lines.`,
    isDue: isCrew,
    lingers: (world) => isCrew(world) && isAnyoneStill(world),
  },
  lesson('Lines turn rocks and stop shots, but bounce the orb too.', isCrew),
]

/** Some things wait beyond the edge before they come on. */
function isInSight(world: World, name: string): boolean {
  const { width, height } = resource(world, Arena)
  return findAll(world, name)
    .map((each) => get(world, each, Position))
    .some(({ x, y }) => x > 0 && x < width && y > 0 && y < height)
}

function wormholeIs(state: 'opening' | 'open'): Lesson['isDue'] {
  return (world) => {
    const hole = find(world, 'wormhole')
    if (hole === undefined || !isFirstMap(world)) return false
    return state === (openness(world, hole) < 1 ? 'opening' : 'open')
  }
}

/** A map is named on arrival, or as soon after it as the banner is free. */
const MAP_NAMES = game.levels.map((name, level) =>
  lesson(
    name,
    (world) => !isFirstMap(world) && status(world).level === level && levelTime(world) < 6,
  ),
)

/** Of several that are due, the first is taken. */
export const LESSONS: readonly Lesson[] = [
  ...FOR_TWO,
  {
    text: (world, device) => FIRST_MOVES[roleOf(world, runOf(world).players[0])][device],
    // One whose partner leaves is told how to go on alone.
    isDue: (world) => !isCrew(world) && (isFirstMap(world) || playerCount(world) > 1),
    lingers: isAnyoneStill,
  },
  lesson('Gather the apples, and keep off the red edge.', isFirstMap),
  ...MAP_NAMES,
  ...POWERS.map((power) => lesson(explainPower(power), (world) => hasStatus(world, power))),
  lesson('A wormhole is opening. Mind the worm!', wormholeIs('opening')),
  lesson('Fly into the wormhole!', wormholeIs('open')),
  lesson(ABOUT_ATTRACTORS, (world) => isInSight(world, 'attractor')),
  lesson(ABOUT_CONTAINERS, (world) => isInSight(world, 'container')),
  lesson('Charged! Ram the rocks.', (world) => statusTime(world, 'charged') > 4),
  lesson('The blue bolt charges you.', (world) => isInSight(world, 'charge')),
  lesson('Dodge the shots, and ram the alien for a power.', (world) => isInSight(world, 'alien')),
  lesson('Your trail is your health.', (world) => healthOf(world, the(world, 'orb')) < 100),
]
