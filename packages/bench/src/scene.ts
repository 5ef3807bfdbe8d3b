import { between, createRandom, type Random, type Vector } from '@orrery/engine'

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

/** A box that never moves, by its centre. */
export interface Box extends Vector {
  readonly width: number
  readonly height: number
}

export interface Ray {
  readonly from: Vector
  readonly to: Vector
}

/** A scene with more to it, which only Orrery, Box2D 3 and Rapier are given. */
export interface GameScene extends Scene {
  readonly boxes?: readonly Box[]
  /** The boxes are cells of a grid of this size, and an engine that has tile maps gets one. */
  readonly tileSize?: number
  readonly radius?: number
  readonly bounce?: number
  /** Downward, in px/s^2. */
  readonly gravity?: number
  /** Where every ball is steered, before each step. */
  readonly goal?: Vector
  /** The balls press on one another, so the peers need their firmer settings. */
  readonly pressed?: boolean
}

export interface GameSimulation extends Simulation {
  /** How far along the ray it first meets something, from 0 to 1. A miss gives 1. */
  cast(ray: Ray): number
}

/** The cells of a scene whose boxes are tiles, row by row: 1 for a solid one, or else 0. */
export function cellsOf({ side, boxes = [], tileSize = 1 }: GameScene): number[][] {
  const across = side / tileSize
  const rows = Array.from({ length: across }, () => Array<number>(across).fill(0))
  for (const { x, y } of boxes) rows[Math.floor(y / tileSize)][Math.floor(x / tileSize)] = 1
  return rows
}

export type GameEngine = (scene: GameScene) => GameSimulation | Promise<GameSimulation>

const STEERED_SPEED = 80

/** What the offset from a ball to its goal is multiplied by, to give its velocity in px/s. */
export function steering(dx: number, dy: number): number {
  return STEERED_SPEED / (Math.sqrt(dx * dx + dy * dy) || 1)
}

/** A scene's boxes, with its wall and its border, for an engine that has no arena. */
export function solidsOf({ side, wall, boxes = [] }: GameScene): Box[] {
  const [middle, thickness] = [side / 2, 20]
  const border = [-thickness / 2, side + thickness / 2].flatMap((edge) => [
    { x: edge, y: middle, width: thickness, height: side },
    { x: middle, y: edge, width: side, height: thickness },
  ])
  return [...border, ...(wall ? [{ x: middle, y: middle, width: 2, height: side }] : []), ...boxes]
}

/** The whole numbers below `count`, in random order. */
export function shuffled(random: Random, count: number): number[] {
  return Array.from({ length: count }, (_, cell) => ({ cell, order: between(random, 0, 1) }))
    .sort((a, b) => a.order - b.order)
    .map(({ cell }) => cell)
}

/** 400 px^2 a ball, at up to 120 px/s. They start in the cells of a grid, in shuffled order. */
export function crowd(count: number): Scene {
  const random = createRandom(1)
  const side = Math.sqrt(count * 400)
  const across = Math.ceil(Math.sqrt(count))
  const pitch = side / across
  const balls = shuffled(random, across * across)
    .slice(0, count)
    .map((cell) => {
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
