// Thousands of bodies on one point would make millions of pairs. Such a heap is first spread out.

import { cos, sin } from '../../../math/trig.ts'
import { length } from '../../../math/vector.ts'
import { ShapeKind } from '../shapes/collider.ts'
import { blocks } from './contact-filter.ts'
import { push } from './depenetration.ts'
import type { Solver } from './solver.ts'

/** A tick with more pairs than this for each collider, and some to spare, is looked at for heaps. */
export function mostPairsFor(colliders: number): number {
  return 16 * colliders + 2048
}

/** This many bodies with their centres within one radius are a heap. */
const SMALLEST_HEAP = 16

/** Turning by this from one to the next fills a disc evenly, as the seeds of a sunflower do. */
const GOLDEN_ANGLE = 2.399963229728653

/** Spreads a heap just far enough for its bodies to clear each other. */
const SPACING = 1.25

function findHeaps(solver: Solver): number[][] {
  const { shapes, moving } = solver
  const heaps = new Map<string, number[]>()
  for (const slot of moving.slot.subarray(0, moving.count)) {
    if (!blocks(solver, slot, slot)) continue
    // Bodies of about one size share their cells.
    const size = (1 << (32 - Math.clz32(Math.max(shapes.reachX[slot], shapes.reachY[slot])))) / 2
    const cell = [size, Math.round(shapes.x[slot] / size), Math.round(shapes.y[slot] / size)].join()
    if (!heaps.get(cell)?.push(slot)) heaps.set(cell, [slot])
  }
  return [...heaps.values()].filter((heap) => heap.length >= SMALLEST_HEAP)
}

/** Moves the bodies of each heap apart at once, by position alone and through no solid. */
export function spreadHeaps(solver: Solver): void {
  const { shapes, source } = solver
  for (const heap of findHeaps(solver)) {
    let area = 0
    for (const [i, slot] of heap.entries()) {
      const [pathX, pathY] = [shapes.dx[slot], shapes.dy[slot]]
      const isRound = shapes.kind[slot] === ShapeKind.Circle
      const radius = isRound
        ? shapes.reachX[slot]
        : length(shapes.reachX[slot], shapes.reachY[slot])
      const distance = SPACING * Math.sqrt(area)
      area += radius * radius
      shapes.dx[slot] = distance * cos(i * GOLDEN_ANGLE)
      shapes.dy[slot] = distance * sin(i * GOLDEN_ANGLE)
      const [x, y] = [shapes.x[slot], shapes.y[slot]]
      push(solver, slot)
      source.position.fromX[slot] += shapes.x[slot] - x
      source.position.fromY[slot] += shapes.y[slot] - y
      shapes.dx[slot] = pathX
      shapes.dy[slot] = pathY
    }
  }
}
