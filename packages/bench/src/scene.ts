import { between, createRandom } from '@orrery/engine'

export const RADIUS = 4
export const TICK = 1 / 60

export interface Ball {
  x: number
  y: number
  vx: number
  vy: number
}

/** Balls of radius 4 and bounce 1, in a closed square, perhaps with a 2 px wall down its middle. */
export interface Scene {
  readonly side: number
  readonly balls: readonly Ball[]
  readonly wall?: boolean
}

/** A scene running in one engine. */
export interface Simulation {
  step(): void
  balls(): Ball[]
}

/** How each engine is driven. */
export type Engine = (scene: Scene) => Simulation | Promise<Simulation>

/** 400 px^2 a ball, at up to 120 px/s. They start in the cells of a grid, in shuffled order. */
export function crowd(count: number): Scene {
  const random = createRandom(1)
  const side = Math.sqrt(count * 400)
  const across = Math.ceil(Math.sqrt(count))
  const pitch = side / across
  const cells = Array.from({ length: across * across }, (_, cell) => ({
    cell,
    order: between(random, 0, 1),
  }))
  const balls = cells
    .sort((a, b) => a.order - b.order)
    .slice(0, count)
    .map(({ cell }) => {
      const [speed, angle] = [between(random, 0, 120), between(random, 0, 2 * Math.PI)]
      return {
        x: (cell % across) * pitch + between(random, RADIUS, pitch - RADIUS),
        y: Math.floor(cell / across) * pitch + between(random, RADIUS, pitch - RADIUS),
        vx: speed * Math.cos(angle),
        vy: speed * Math.sin(angle),
      }
    })
  return { side, balls }
}
