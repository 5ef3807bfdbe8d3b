// Thousands of bodies on one point would make millions of pairs. Such a heap is first spread out.

import { cos, sin } from '../../../math/trig.ts'
import { length } from '../../../math/vector.ts'
import { SKIN } from '../shapes/shape.ts'
import { blocks } from './contact-filter.ts'
import type { ShapeProxy } from './proxy.ts'
import { proxyOf, type Solver } from './solver.ts'
import { copyShape, meetWalls } from './walls.ts'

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

/** A body tries this many places for one that no wall cuts it off from. */
const MOST_TRIES = 16

const radiusOf = (body: ShapeProxy): number => body.radius || length(body.reachX, body.reachY)

function findHeaps(solver: Solver): ShapeProxy[][] {
  const heaps = new Map<string, ShapeProxy[]>()
  for (const slot of solver.bySlot.moving.subarray(0, solver.movingCount)) {
    const body = proxyOf(solver, slot)
    if (!blocks(body, body)) continue
    // Bodies of about one size share their cells.
    const size = (1 << (32 - Math.clz32(radiusOf(body)))) / 2
    const cell = [size, Math.round(body.x / size), Math.round(body.y / size)].join()
    if (!heaps.get(cell)?.push(body)) heaps.set(cell, [body])
  }
  return [...heaps.values()].filter((heap) => heap.length >= SMALLEST_HEAP)
}

/** Moves the bodies of each heap apart at once, by position alone and through no solid. */
export function spreadHeaps(solver: Solver): void {
  for (const heap of findHeaps(solver)) {
    let area = 0
    let angle = 0
    for (const body of heap) {
      for (let tries = 0; tries < MOST_TRIES; tries++) {
        const distance = SPACING * Math.sqrt(area)
        const path = { dx: distance * cos(angle), dy: distance * sin(angle) }
        area += radiusOf(body) * radiusOf(body)
        angle += GOLDEN_ANGLE
        if (meetWalls(solver, body, copyShape(body, path), -SKIN).length > 0) continue
        body.x += path.dx
        body.y += path.dy
        body.isChanged = true
        break
      }
    }
  }
}
