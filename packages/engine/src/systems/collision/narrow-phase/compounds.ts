// A compound is one collider that stands for many fixed shapes, such as the tiles of a map. It is asked
// for those near the other shape, and each is met in turn.

import type { Bounds } from '../../../math/bounds.ts'
import type { Outline } from '../shapes/outline.ts'
import { BURIED, createShape, type Shape, SKIN } from '../shapes/shape.ts'
import { GROUND_SLOPE, ONE_WAY_DEPTH } from '../shapes/surfaces.ts'
import { createProbe, type Probe, type Routines, turnOf } from './probe.ts'
import { FLOOR_BIAS, locate, measure, sweep, takeAnswer } from './sweep.ts'

/** One of a compound's shapes. A one-way one is covered if another lies directly on it. */
export type Piece = Shape & { isCovered: boolean }

/** The shapes that a compound is made of, placed as if its entity stood at (0, 0). */
export interface Pieces {
  /** The size of a typical one, in pixels. */
  readonly size: number
  readonly isOneWay: boolean
  /** Calls back with each that may meet a rectangle. The shape is good only until the next call. */
  forEachIn(bounds: Bounds, visit: (piece: Piece) => void): void
  /** A number that rises with each change, and where the changes since one were, if that is still known. */
  revision(): number
  changesSince(revision: number): Bounds[] | undefined
}

/** The outline of a compound: its bounds, and its pieces. */
export interface Compound extends Outline {
  readonly pieces: Pieces
  readonly routines: Routines
}

export function piecesOf({ outline }: Shape): Pieces | undefined {
  return (outline as Partial<Compound> | undefined)?.pieces
}

/** Pieces that are further off than this, in pixels, are not measured: the gap is then infinite. */
const NEAR = 1

/** A path is looked along in stretches of this many pieces, so that a long ray meets only those by it. */
const STRETCH = 4
const MOST_STRETCHES = 4096

/** A question that is being put to the pieces near a shape, and the best answer so far. */
interface Inquiry {
  readonly outline: Outline
  readonly pieces: Pieces
  readonly bounds: Bounds
  /** Holds the other shape, as seen from the compound's entity, and one piece at a time. */
  readonly piece: Probe
  readonly best: Probe
  /** 1 if the compound is the probe's b, or -1. */
  sign: number
  start: number
  score: number
  isLocating: boolean
}

/** Sets up an inquiry. Says whether there is one to make, which between two compounds there is not. */
function begin(inquiry: Inquiry, probe: Probe): boolean {
  const { piece, outline } = inquiry
  const sign = probe.b.outline?.points === outline.points ? 1 : -1
  const compound = sign > 0 ? probe.b : probe.a
  const other = sign > 0 ? probe.a : probe.b
  piece.a = other
  piece.shiftX = sign * probe.shiftX - (compound.x - outline.x)
  piece.shiftY = sign * probe.shiftY - (compound.y - outline.y)
  piece.targetGap = probe.targetGap
  inquiry.sign = sign
  inquiry.start = probe.time
  inquiry.score = inquiry.best.gap = Infinity
  inquiry.best.time = probe.time
  return piecesOf(other) === undefined
}

/** Makes the bounds cover the other shape between two moments. */
function cover({ bounds, piece }: Inquiry, from: number, to: number, margin: number): Bounds {
  const { x, y, dx, dy, reachX, reachY } = piece.a
  bounds.left = x + piece.shiftX + Math.min(dx * from, dx * to) - reachX - margin
  bounds.right = x + piece.shiftX + Math.max(dx * from, dx * to) + reachX + margin
  bounds.top = y + piece.shiftY + Math.min(dy * from, dy * to) - reachY - margin
  bounds.bottom = y + piece.shiftY + Math.max(dy * from, dy * to) + reachY + margin
  return bounds
}

function standsOnPiece({ normalY, gap }: Probe): boolean {
  return normalY >= GROUND_SLOPE && gap >= -ONE_WAY_DEPTH
}

function keepIfBest(inquiry: Inquiry, score: number): void {
  const { piece, best } = inquiry
  if (score >= inquiry.score) return
  inquiry.score = score
  takeAnswer(best, piece)
  if (!inquiry.isLocating) return
  locate(piece)
  best.pointX = piece.pointX
  best.pointY = piece.pointY
}

/** The nearest piece wins. Of one-way ones, any that bears the shape wins over one that it is passing through. */
function measurePiece(inquiry: Inquiry, shape: Piece): void {
  const { piece } = inquiry
  piece.b = shape
  piece.time = inquiry.start
  measure(piece)
  // The face between two one-way pieces is no ground.
  if (shape.isCovered) piece.normalY = Math.min(piece.normalY, 0)
  const bears =
    inquiry.pieces.isOneWay && !shape.isCovered && standsOnPiece(piece) && piece.gap < NEAR / 2
  keepIfBest(inquiry, piece.gap - FLOOR_BIAS * piece.normalY - (bears ? 1e9 : 0))
}

/** The first piece wins, but the deepest that the shape starts inside wins over all. */
function sweepPiece(inquiry: Inquiry, shape: Piece): void {
  const { piece } = inquiry
  piece.b = shape
  piece.time = inquiry.start
  const meets = sweep(piece)
  if (piece.targetGap < 0 && inquiry.pieces.isOneWay) {
    if (meets && standsOnPiece(piece) && !shape.isCovered) keepIfBest(inquiry, turnOf(piece))
  } else if (piece.gap < -BURIED && (meets || inquiry.start === 0)) {
    keepIfBest(inquiry, piece.gap - 1)
  } else if (meets) {
    keepIfBest(inquiry, turnOf(piece))
  }
}

function answer({ best, sign }: Inquiry, probe: Probe): void {
  takeAnswer(probe, best)
  probe.normalX *= sign
  probe.normalY *= sign
  probe.dx = probe.b.dx - probe.a.dx
  probe.dy = probe.b.dy - probe.a.dy
}

/** The outline of a compound, given the polygon that bounds it. */
export function createCompound(outline: Outline, pieces: Pieces): Compound {
  const blank = createShape()
  const inquiry: Inquiry = {
    outline,
    pieces,
    bounds: { left: 0, top: 0, right: 0, bottom: 0 },
    piece: createProbe(blank, blank),
    best: createProbe(blank, blank),
    sign: 1,
    start: 0,
    score: 0,
    isLocating: false,
  }
  const measureOne = (piece: Piece): void => measurePiece(inquiry, piece)
  const sweepOne = (piece: Piece): void => sweepPiece(inquiry, piece)
  const findNearest = (probe: Probe): void => {
    if (begin(inquiry, probe))
      pieces.forEachIn(cover(inquiry, probe.time, probe.time, NEAR), measureOne)
  }
  const routines: Routines = {
    measure(probe) {
      findNearest(probe)
      answer(inquiry, probe)
    },
    sweep(probe) {
      const { time } = probe
      const isAsked = begin(inquiry, probe)
      const { dx, dy } = inquiry.piece.a
      const length = (Math.abs(dx) + Math.abs(dy)) * (1 - time)
      const count = isAsked
        ? Math.min(Math.ceil(length / (STRETCH * pieces.size)) || 1, MOST_STRETCHES)
        : 0
      for (let i = 0, from = time; i < count && inquiry.score > from; i++) {
        const to = time + ((1 - time) * (i + 1)) / count
        pieces.forEachIn(cover(inquiry, from, to, 2 * SKIN), sweepOne)
        from = to
      }
      answer(inquiry, probe)
      return inquiry.score < Infinity
    },
    locate(probe) {
      inquiry.isLocating = true
      findNearest(probe)
      inquiry.isLocating = false
      probe.pointX = inquiry.best.pointX
      probe.pointY = inquiry.best.pointY
    },
  }
  return { ...outline, pieces, routines }
}
