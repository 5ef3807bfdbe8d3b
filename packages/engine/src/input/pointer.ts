import type { Vector } from '../math/vector.ts'
import type { DeviceSetting } from './devices.ts'

/** How far a finger goes before it is a swipe, in CSS pixels. */
const SWIPE = 28
/** How far a finger may roll and still be at rest. */
const RESTING = 12

/** Where swipes are on, a finger that rests for this many milliseconds is pressing, and will not swipe. */
const LONG_PRESS = 300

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

const isFurther = (length: number, from: Vector, { clientX, clientY }: PointerEvent): boolean =>
  Math.hypot(clientX - from.x, clientY - from.y) > length

/**
 * The mouse or a pen anywhere in the room is the pointer, and so is the last finger to land on the
 * field. Any other finger is taken to be resting, until it moves on the field with the pointer free.
 * Where swipes are on, a press waits until it is known to be none: until it is lifted, or has rested.
 * Returns a function that tells whether a pointer is the one that is pressing.
 */
export function listenToPointer(
  setting: DeviceSetting,
  { room, field }: { readonly room: HTMLElement; readonly field: HTMLElement },
  toPicture: (clientX: number, clientY: number) => Vector,
): (pointerId: number) => boolean {
  const { hub, signal, controls } = setting
  /** Where on the page each finger is, or where it came to rest. */
  const fingers = new Map<number, Vector>()
  let owner: number | undefined
  let last: Vector = { x: 0, y: 0 }
  /** A press that may yet be a swipe, and where on the page it began. */
  let undecided: (Vector & { readonly id: number; readonly timer: number }) | undefined

  function letGo(): void {
    if (owner !== undefined) hub.point({ ...last, down: false })
    owner = undefined
  }

  function stopWaiting(): void {
    clearTimeout(undecided?.timer)
    undecided = undefined
  }

  function pressAfterAll(): void {
    if (undecided && setting.isPlaying()) {
      owner = undecided.id
      last = toPicture(undecided.x, undecided.y)
      hub.point({ ...last, down: true })
    }
    stopWaiting()
  }

  function wakes(event: PointerEvent): boolean {
    const rest = fingers.get(event.pointerId)
    return !controls.swipes && !!rest && isFurther(RESTING, rest, event) && isOver(field, event)
  }

  const onMove = (event: PointerEvent): void => {
    const { pointerId, pointerType, clientX, clientY } = event
    if (undecided?.id === pointerId) {
      if (isFurther(RESTING, undecided, event)) clearTimeout(undecided.timer)
      if (isFurther(SWIPE, undecided, event)) stopWaiting()
    }
    if (owner === undefined && wakes(event)) owner = pointerId
    const mine = owner === undefined ? pointerType !== 'touch' : owner === pointerId
    if (!mine || !setting.isPlaying()) return
    if (fingers.has(pointerId)) fingers.set(pointerId, { x: clientX, y: clientY })
    last = toPicture(clientX, clientY)
    hub.point({ ...last, down: owner !== undefined })
  }
  const onDown = (event: PointerEvent): void => {
    const { pointerId: id, clientX: x, clientY: y } = event
    if (event.button !== 0) return
    room.setPointerCapture(id)
    if (event.pointerType === 'touch') {
      fingers.set(id, { x, y })
      if (!isOver(field, event)) return
    }
    letGo()
    stopWaiting()
    if (!controls.swipes) owner = id
    else if (setting.isPlaying())
      undecided = { id, x, y, timer: window.setTimeout(pressAfterAll, LONG_PRESS) }
    onMove(event)
  }
  const onEnd = ({ pointerId, type }: PointerEvent): void => {
    const isLifted = type === 'pointerup'
    fingers.delete(pointerId)
    if (pointerId === undecided?.id) {
      if (isLifted) pressAfterAll()
      stopWaiting()
    }
    if (pointerId !== owner) return
    // One that the system has taken away is gone, which a game can tell from a release.
    if (isLifted) letGo()
    else hub.point(undefined)
    owner = undefined
  }
  room.addEventListener('pointerdown', onDown, { signal })
  room.addEventListener('pointermove', onMove, { signal })
  onPointerEnd(room, signal, onEnd)
  signal.addEventListener('abort', stopWaiting)
  return (pointerId) => pointerId === owner
}

/** A stroke over an element presses its direction, once, as soon as it is long enough. */
export function listenToSwipes(
  { hub, signal, isPlaying }: DeviceSetting,
  element: HTMLElement,
  isPressing?: (pointerId: number) => boolean,
): void {
  const starts = new Map<number, Vector>()
  const onMove = (event: PointerEvent): void => {
    const { pointerId, clientX, clientY } = event
    const start = starts.get(pointerId)
    if (!start || !isPlaying() || isPressing?.(pointerId) || !isFurther(SWIPE, start, event)) return
    const [x, y] = [clientX - start.x, clientY - start.y]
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
