import {
  createWorld,
  get,
  length,
  Position,
  set,
  spawn,
  status,
  step,
  the,
  Velocity,
} from '@orrery/engine'
import { Health, healthOf } from '@orrery/engine/mechanics'
import { game } from './game.ts'

export const start = (mode = 'cord', setup = {}) =>
  createWorld(game, { seed: 1, options: { mode }, particles: false, ...setup })

/** The same game with nothing in its maps but the orb, so that a test places all that matters. */
const levels = game.compiled.levels.map((level) => ({
  ...level,
  place: level.place.slice(0, 1),
  sections: new Map([...level.sections.keys()].map((section) => [section, []])),
}))
const bare = { ...game, compiled: { ...game.compiled, levels } }

export const emptySpace = (mode = 'cord', seed = 1, players = 1) =>
  createWorld(bare, { seed, players, options: { mode }, particles: false })

export const orb = (world) => the(world, 'orb')
export const at = (world, entity = orb(world)) => get(world, entity, Position)
export const speed = (world, entity = orb(world)) =>
  length(...Object.values(get(world, entity, Velocity)))
export const health = (world) => healthOf(world, orb(world))
export const setHealth = (world, points) => set(world, orb(world), Health, { lost: 100 - points })
export const scoreOf = (world) => status(world).score
export const seeds = (count) => Array.from({ length: count }, (_, i) => i + 1)

/** Puts something at an offset from the orb, already in place rather than coming on from the edge. */
export function put(world, prefab, x = 0, y = 0, more = {}) {
  const here = at(world)
  return spawn(world, prefab, {
    position: { x: here.x + x, y: here.y + y },
    entrance: null,
    ...more,
  })
}

/** Puts something on the orb and plays the tick in which they meet. */
export function meet(world, prefab) {
  const entity = put(world, prefab)
  step(world)
  return entity
}

/** Draws through some points, one a tick. */
export function draw(world, points) {
  for (const [x, y] of points) step(world, { pointer: { x, y, down: true } })
  step(world, { pointer: { x: points.at(-1)[0], y: points.at(-1)[1] } })
}
