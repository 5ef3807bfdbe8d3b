// All of a prefab's tiles are one entity, so a body on their floor is already touching their wall and
// their ceiling. Striking one of those must still be a touch of its own.

import { TICKS_PER_SECOND } from '../../ecs/time.ts'
import { CLOCK, ContactFlag, Of } from '../collision/contacts/contacts.ts'
import { Extra, Report, report } from '../collision/contacts/reports.ts'
import { piecesOf } from '../collision/narrow-phase/compounds.ts'
import { createProbe, type Probe } from '../collision/narrow-phase/probe.ts'
import { locate, measure } from '../collision/narrow-phase/sweep.ts'
import type { Shape } from '../collision/shapes/shape.ts'
import { GROUND_SLOPE } from '../collision/shapes/surfaces.ts'
import type { ShapeProxy } from '../collision/solver/proxy.ts'
import type { Struck } from '../collision/solver/resolve.ts'
import type { Solver } from '../collision/solver/solver.ts'

// Above its flags, a contact keeps the faces struck in the tick of its last strike, those struck in
// the tick before that, and the low bits of that tick.
const [LATEST, EARLIER, TICK] = [8, 12, 16]
const [ALL_FACES, TICK_MASK] = [0xf, 0x7fff]

/** A bit for the floor, the ceiling or either wall. */
function faceOf(normalX: number, normalY: number): number {
  if (Math.abs(normalY) >= GROUND_SLOPE) return normalY > 0 ? 1 : 2
  return normalX > 0 ? 4 : 8
}

/** Notes a strike on a face, and says whether the body was not pressing on that already. */
function noteStrike(numbers: Float64Array, contact: number, face: number): boolean {
  const flags = numbers[contact + Of.Flags]
  const tick = numbers[CLOCK] & TICK_MASK
  const age = (tick - (flags >> TICK)) & TICK_MASK
  const [last, beforeLast] = [LATEST, EARLIER].map((at) => (flags >> at) & ALL_FACES)
  const latest = age === 0 ? last : 0
  const earlier = [beforeLast, last][age] ?? 0
  numbers[contact + Of.Flags] =
    (flags & ((1 << LATEST) - 1)) |
    ((latest | face) << LATEST) |
    (earlier << EARLIER) |
    (tick << TICK)
  const known = faceOf(numbers[contact + Of.NormalX], numbers[contact + Of.NormalY])
  return ((latest | earlier | known) & face) === 0
}

/** Where a body meets the nearest of the tiles that face it as in an impact. */
function locateStrike(impact: Probe<ShapeProxy>, body: ShapeProxy): Probe | undefined {
  const sign = impact.a === body ? 1 : -1
  const face = faceOf(sign * impact.normalX, sign * impact.normalY)
  const [x, y] = [body.x + body.dx * impact.time, body.y + body.dy * impact.time]
  const [reachX, reachY] = [body.reachX + 1, body.reachY + 1]
  const bounds = { left: x - reachX, top: y - reachY, right: x + reachX, bottom: y + reachY }
  const offCentre = ({ pointX, pointY }: Probe): number =>
    Math.abs(pointX - x) + Math.abs(pointY - y)
  let nearest: Probe | undefined
  piecesOf(sign > 0 ? impact.b : impact.a)?.forEachIn(bounds, (piece) => {
    const probe = Object.assign(createProbe<Shape>(body, piece), { time: impact.time })
    measure(probe)
    if (probe.gap > 0.05 || faceOf(probe.normalX, probe.normalY) !== face) return
    locate(probe)
    if (!nearest || offCentre(probe) < offCentre(nearest)) nearest = probe
  })
  return nearest
}

/** Ends the touch and begins another, if a body has struck another face of the tiles. */
export const onStrike: Struck['onStrike'] = (
  { contacts: { numbers }, reports }: Solver,
  impact,
  contact,
  body,
) => {
  if (!(numbers[contact + Of.Flags] & ContactFlag.Reported)) return
  const isNew = noteStrike(numbers, contact, faceOf(impact.normalX, impact.normalY))
  const strike = isNew ? locateStrike(impact, body) : undefined
  if (!strike) return
  report(reports, Report.End, numbers, contact)
  const at = report(reports, Report.Begin, numbers, contact)
  reports.numbers[at + Of.X] = strike.pointX
  reports.numbers[at + Of.Y] = strike.pointY
  reports.numbers[at + Of.NormalX] = impact.normalX + 0
  reports.numbers[at + Of.NormalY] = impact.normalY + 0
  reports.numbers[at + Extra.Speed] = Math.max(0, impact.closing * TICKS_PER_SECOND)
}
