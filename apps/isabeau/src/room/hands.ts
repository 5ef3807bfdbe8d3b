import type { Vector } from '@orrery/engine'
import type { App } from '@orrery/engine/browser'
import { eyesFor } from './optics.ts'
import { type Room, turnBy } from './room.ts'

/** A pointer that has gone further than this many CSS pixels is dragging, and not tapping. */
const SLOP = 10

/** Dragging turns the room. `tap` is told of anything shorter, with its place on the page. */
export function listenToHands(room: Room, app: App, tap: (client: Vector) => void): void {
  const { room: element } = app.page
  const { signal } = app
  let held: (Vector & { id: number; dragging: boolean }) | undefined

  function onDown(event: PointerEvent): void {
    if (held || event.button !== 0 || (event.target as Element).closest('button')) return
    held = { id: event.pointerId, x: event.clientX, y: event.clientY, dragging: false }
    element.setPointerCapture(event.pointerId)
  }

  function onMove({ pointerId, clientX, clientY }: PointerEvent): void {
    // A viewer's lever slides on the glass, and that must not turn a tracked head.
    if (pointerId !== held?.id || (room.viewer && room.sensed)) return
    held.dragging ||= Math.hypot(clientX - held.x, clientY - held.y) > SLOP
    if (!held.dragging) return
    const [{ focal }] = eyesFor(element.clientWidth, element.clientHeight, room.viewer)
    turnBy(room, (held.x - clientX) / focal, (clientY - held.y) / focal)
    Object.assign(held, { x: clientX, y: clientY })
  }

  function onEnd({ pointerId, type }: PointerEvent): void {
    if (pointerId !== held?.id) return
    if (type === 'pointerup' && !held.dragging) tap(held)
    held = undefined
  }

  element.addEventListener('pointerdown', onDown, { signal })
  element.addEventListener('pointermove', onMove, { signal })
  element.addEventListener('pointerup', onEnd, { signal })
  element.addEventListener('pointercancel', onEnd, { signal })
}
