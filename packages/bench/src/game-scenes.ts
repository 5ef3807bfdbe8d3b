// Scenes of what games ask of collision: a big still world, a horde and a pile.
import { between, createRandom, type Random, type Vector } from '@orrery/engine'
import { type Ball, type Box, type GameScene, type Ray, shuffled } from './scene.ts'

const CELL = 16
const CELLS_ACROSS = 316
const LONGEST_RAY = 200

function heading(random: Random, least: number, most: number): Vector {
  const [length, angle] = [between(random, least, most), between(random, 0, 2 * Math.PI)]
  return { x: length * Math.cos(angle), y: length * Math.sin(angle) }
}

/** 20,000 boxes on a fifth of a grid's cells. 200 balls and 200 rays each start in a free cell. */
export function stillWorld(
  across = CELLS_ACROSS,
  count = 20_000,
): GameScene & { boxes: Box[]; rays: Ray[] } {
  const random = createRandom(1)
  const side = CELL * across
  const cells = shuffled(random, across ** 2).map((cell) => ({
    x: ((cell % across) + 0.5) * CELL,
    y: (Math.floor(cell / across) + 0.5) * CELL,
  }))
  const boxes = cells.splice(0, count).map((cell) => ({ ...cell, width: CELL, height: CELL }))
  const balls = cells.splice(0, 200).map((cell) => {
    const { x: vx, y: vy } = heading(random, 60, 120)
    return { ...cell, vx, vy }
  })
  // The border would stop a ray in the peers, where it is made of boxes, and not in Orrery.
  const rays = cells
    .filter(({ x, y }) => Math.min(x, y, side - x, side - y) > LONGEST_RAY)
    .slice(0, 200)
    .map((from) => {
      const { x, y } = heading(random, 20, LONGEST_RAY)
      return { from, to: { x: from.x + x, y: from.y + y } }
    })
  return { side, boxes, balls, rays }
}

/** The same as a map of so many tiles, a fifth of them solid. */
export function tileWorld(tiles: number): GameScene & { boxes: Box[] } {
  return { ...stillWorld(Math.sqrt(tiles), tiles / 5), tileSize: CELL }
}

/** Balls at rest in rows 20 px apart, each a little out of line so that none balances on another. */
function rows(count: number, across: number, corner: Vector): Ball[] {
  const random = createRandom(1)
  return Array.from({ length: count }, (_, i) => ({
    x: corner.x + (i % across) * 20 + between(random, -1.5, 1.5),
    y: corner.y + Math.floor(i / across) * 20 + between(random, -1.5, 1.5),
    vx: 0,
    vy: 0,
  }))
}

/** 2,000 bodies in a square round the point that they are steered at. */
export function horde(): GameScene & { goal: Vector; radius: number } {
  const balls = rows(2000, 45, { x: 560, y: 560 })
  return { side: 2000, balls, goal: { x: 1000, y: 1000 }, radius: 8, bounce: 0, pressed: true }
}

/** The inner faces of the pile's box. */
export const BIN = { left: 200, right: 1000, top: 400, floor: 1000 } as const

/** 1,000 balls about to drop, in a box with no lid. */
export function pile(): GameScene & { radius: number } {
  const { left, right, top, floor } = BIN
  const wall = { y: (top + floor) / 2, width: 40, height: floor - top }
  const boxes = [
    { ...wall, x: left - 20 },
    { ...wall, x: right + 20 },
    { x: (left + right) / 2, y: floor + 20, width: right - left + 80, height: 40 },
  ]
  const balls = rows(1000, 40, { x: left + 10, y: floor - 520 })
  return { side: 1200, boxes, balls, radius: 8, bounce: 0, gravity: 500, pressed: true }
}
