// Particles are for the eye only. They are no part of the snapshot or the hash.

import { defineCache, stateOf } from '../../ecs/private-state.ts'
import { DT } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { runOf } from '../../game/run.ts'
import { between, createRandom, type Random } from '../../math/random.ts'
import { createTable, reserveRows, type Table } from '../../math/table.ts'
import { cos, sin } from '../../math/trig.ts'
import { MAX_PARTICLES } from './components.ts'

const FLOATS = ['x', 'y', 'velocityX', 'velocityY', 'age', 'life', 'size'] as const
const INTEGERS = ['color', 'endColor', 'style'] as const

/** The live particles: rows 0 up to `count` of each column. Times are in seconds. */
export type Particles = Table<(typeof FLOATS)[number], (typeof INTEGERS)[number]>

export interface ParticlePool {
  readonly rows: Particles
  readonly random: Random
  /** The row that the next particle takes if the pool is full. */
  nextToReplace: number
  /** How many more may be added in this tick. Any beyond that would only replace one another. */
  allowance: number
}

export const Pool = defineCache<ParticlePool>((world) => ({
  rows: createTable(FLOATS, INTEGERS),
  random: createRandom(runOf(world).seed, -1),
  nextToReplace: 0,
  allowance: MAX_PARTICLES,
}))

export function clearParticles(world: World): void {
  stateOf(world, Pool).rows.count = 0
}

/** What new particles are like, as numbers. */
export interface Spray {
  color: number
  /** -1 keeps the first colour. */
  endColor: number
  style: number
  life: number
  size: number
  /** Each flies off at up to this speed, at random within a cone. */
  speed: number
  angle: number
  spread: number
}

/** Adds a particle and returns its row. */
export function addParticle(pool: ParticlePool, spray: Spray, x: number, y: number): number {
  const { rows, random } = pool
  pool.allowance--
  const full = rows.count === MAX_PARTICLES
  if (full) pool.nextToReplace = (pool.nextToReplace + 1) % MAX_PARTICLES
  const row = full ? pool.nextToReplace : rows.count++
  reserveRows(rows, rows.count)
  const speed = spray.speed && spray.speed * between(random, 0.25, 1)
  const angle = speed && spray.angle + spray.spread * between(random, -0.5, 0.5)
  rows.x[row] = x
  rows.y[row] = y
  rows.velocityX[row] = speed && cos(angle) * speed
  rows.velocityY[row] = speed && sin(angle) * speed
  rows.age[row] = 0
  rows.life[row] = spray.life
  rows.size[row] = spray.size
  rows.color[row] = spray.color
  rows.endColor[row] = spray.endColor < 0 ? spray.color : spray.endColor
  rows.style[row] = spray.style
  return row
}

/** The share of its speed that a particle keeps from one tick to the next. */
const COASTING = 0.96

/** Moves the particles on by a tick. The last takes the row of each whose time is up. */
export function ageParticles(world: World): void {
  const pool = stateOf(world, Pool)
  const { rows } = pool
  pool.allowance = MAX_PARTICLES
  const { x, y, velocityX, velocityY, age, life, size, color, endColor, style } = rows
  let { count } = rows
  for (let row = count - 1; row >= 0; row--) {
    age[row] += DT
    x[row] += velocityX[row] * DT
    y[row] += velocityY[row] * DT
    velocityX[row] *= COASTING
    velocityY[row] *= COASTING
    if (age[row] < life[row]) continue
    count--
    x[row] = x[count]
    y[row] = y[count]
    velocityX[row] = velocityX[count]
    velocityY[row] = velocityY[count]
    age[row] = age[count]
    life[row] = life[count]
    size[row] = size[count]
    color[row] = color[count]
    endColor[row] = endColor[count]
    style[row] = style[count]
  }
  rows.count = count
}
