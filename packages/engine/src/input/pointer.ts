import type { Vector } from '../math/vector.ts'
import type { DeviceSetting } from './devices.ts'

/** How far a finger goes before it is a swipe, in CSS pixels. */
const SWIPE = 28
/** How far a finger may roll and still be at rest. */
const RESTING = 12

/** Calls back when a pointer is lifted, or taken away by the system. */
export function onPointerEnd(
  element: HTMLElement,
  signal: AbortSignal,
  end: (event: PointerEvent) => void,
): void {
  for (const type of ['pointerup', 'pointercancel'] as const)
    element.addEventListener(type, end, { signal })
}

/** Whether a pointer is within an element's box. */
export function isOver(element: HTMLElement, { clientX: x, clientY: y }: PointerEvent): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect()
  return x >= left && x <= right && y >= top && y <= bottom
}

/**
 * The mouse or a pen anywhere in the room is the pointer, and so is the last finger to land on the
 * field. Any other finger is taken to be resting, until it moves on the field with the pointer free.
 */
export function listenToPointer(
  setting: DeviceSetting,
  { room, field }: { readonly room: HTMLElement; readonly field: HTMLElement },
  toPicture: (clientX: number, clientY: number) => Vector,
): void {
  const { hub, signal } = setting
  /** Where on the page each finger is, or where it came to rest. */
  const fingers = new Map<number, Vector>()
  let owner: number | undefined
  let last: Vector = { x: 0, y: 0 }

  function letGo(): void {
    if (owner !== undefined) hub.point({ ...last, down: false })
    owner = undefined
  }

  function wakes(event: PointerEvent): boolean {
    const rest = fingers.get(event.pointerId)
    const moved = rest ? Math.hypot(event.clientX - rest.x, event.clientY - rest.y) : 0
    return moved > RESTING && isOver(field, event)
  }

  const onMove = (event: PointerEvent): void => {
    const { pointerId, pointerType, clientX, clientY } = event
    if (owner === undefined && wakes(event)) owner = pointerId
    const mine = owner === undefined ? pointerType !== 'touch' : owner === pointerId
    if (!mine || !setting.isPlaying()) return
    if (fingers.has(pointerId)) fingers.set(pointerId, { x: clientX, y: clientY })
    last = toPicture(clientX, clientY)
    hub.point({ ...last, down: owner !== undefined })
  }
  const onDown = (event: PointerEvent): void => {
    if (event.button !== 0) return
    room.setPointerCapture(event.pointerId)
    if (event.pointerType === 'touch') {
      fingers.set(event.pointerId, { x: event.clientX, y: event.clientY })
      if (!isOver(field, event)) return
    }
    letGo()
    owner = event.pointerId
    onMove(event)
  }
  room.addEventListener('pointerdown', onDown, { signal })
  room.addEventListener('pointermove', onMove, { signal })
  onPointerEnd(room, signal, ({ pointerId }) => {
    fingers.delete(pointerId)
    if (pointerId === owner) letGo()
  })
}

/** A stroke over an element presses its direction, once, as soon as it is long enough. */
export function listenToSwipes(
  { hub, signal, isPlaying }: DeviceSetting,
  element: HTMLElement,
): void {
  const starts = new Map<number, Vector>()
  const onMove = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    const start = starts.get(pointerId)
    if (!start || !isPlaying()) return
    const [x, y] = [clientX - start.x, clientY - start.y]
    if (Math.hypot(x, y) < SWIPE) return
    starts.delete(pointerId)
    if (Math.abs(x) > Math.abs(y)) hub.press(x < 0 ? 'left' : 'right')
    else hub.press(y < 0 ? 'up' : 'down')
  }
  element.addEventListener(
    'pointerdown',
    (event) => starts.set(event.pointerId, { x: event.clientX, y: event.clientY }),
    { signal },
  )
  element.addEventListener('pointermove', onMove, { signal })
  onPointerEnd(element, signal, (event) => starts.delete(event.pointerId))
}
