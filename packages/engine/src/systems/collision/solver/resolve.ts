// Plays out the agenda, soonest first.
import { entityAt } from '../../../ecs/entities.ts'
import { DT } from '../../../ecs/time.ts'
import { EdgeMode } from '../../movement/components.ts'
import { addContact } from '../contacts/contacts.ts'
import { Report } from '../contacts/reports.ts'
import { SKIN } from '../shapes/shapes.ts'
import { isLoose } from './contact-filter.ts'
import { beginContact } from './contact-life.ts'
import { Meeting, takeSoonest } from './impact-queue.ts'
import { bounce, bounceOffBorder } from './restitution.ts'
import type { Scene } from './solver.ts'
import { foresee } from './time-of-impact.ts'
import { BODY_IMPACT_COST, BUDGET, changeCourse, isWaiting } from './trajectory.ts'

/** Whether a body's new velocity still takes it into one that is waiting where it stands. */
function runsIntoWaiter({ from, probe }: Scene, slot: number): boolean {
  const toward = from.velocity.x[slot] * probe.normalX + from.velocity.y[slot] * probe.normalY
  return (slot === probe.a ? toward : -toward) * DT > SKIN
}

function turn(scene: Scene, slot: number, cost: number, other: number): void {
  const stuck = isWaiting(scene, other) && runsIntoWaiter(scene, slot)
  scene.progress.spent[slot] += stuck ? BUDGET : cost
  changeCourse(scene, slot)
}

function meetImpact(scene: Scene): void {
  const { a, b } = scene.probe
  const turnsA = isLoose(scene, a) && !isWaiting(scene, a)
  const turnsB = isLoose(scene, b) && !isWaiting(scene, b)
  const cost = isLoose(scene, a) && isLoose(scene, b) ? BODY_IMPACT_COST : 1
  beginContact(scene)
  bounce(scene)
  if (turnsA) turn(scene, a, cost, b)
  if (turnsB) turn(scene, b, cost, a)
  foresee(scene)
}

function meetBorder(scene: Scene): void {
  const { from, shapes, probe } = scene
  const { a, b, time } = probe
  if (from.edgeMode[a] === EdgeMode.Bounce) {
    const { rows } = scene.reports
    const row = addContact(rows)
    rows.flags[row] = Report.Edge
    rows.a[row] = entityAt(scene.world, a)
    rows.b[row] = b
    rows.prefabA[row] = from.prefab[a]
    rows.x[row] = from.position.x[a] - shapes.dx[a] * (1 - time)
    rows.y[row] = from.position.y[a] - shapes.dy[a] * (1 - time)
  }
  bounceOffBorder(scene)
  scene.progress.spent[a]++
  changeCourse(scene, a)
  foresee(scene)
}

export function playOut(scene: Scene): void {
  const { agenda, probe, progress } = scene
  while (agenda.waiting > 0) {
    const row = takeSoonest(agenda)
    const meeting: Meeting = agenda.meeting[row]
    probe.a = agenda.a[row]
    probe.b = agenda.b[row]
    // A meeting is off if either has changed course since it was foreseen.
    if (agenda.turnsA[row] !== progress.turns[probe.a]) continue
    if (meeting !== Meeting.Border && agenda.turnsB[row] !== progress.turns[probe.b]) continue
    probe.time = agenda.time[row]
    probe.normalX = agenda.normalX[row]
    probe.normalY = agenda.normalY[row]
    probe.shiftX = agenda.shiftX[row]
    probe.shiftY = agenda.shiftY[row]
    if (meeting === Meeting.Impact) meetImpact(scene)
    else if (meeting === Meeting.Touch) beginContact(scene)
    else meetBorder(scene)
  }
}
