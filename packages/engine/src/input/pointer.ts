import type { Vector } from '../math/vector.ts'
import type { DeviceSetting } from './devices.ts'

/** How far a finger goes before it is a swipe, in CSS pixels. */
const SWIPE = 28

/** Calls back when a pointer is lifted, or taken away by the system. */
export function onPointerEnd(
  element: HTMLElement,
  signal: AbortSignal,
  end: (event: PointerEvent) => void,
): void {
  for (const type of ['pointerup', 'pointercancel'] as const)
    element.addEventListener(type, end, { signal })
}

/** The mouse, a pen or the first finger over an element is the pointer. */
export function listenToPointer(
  setting: DeviceSetting,
  element: HTMLElement,
  toPicture: (clientX: number, clientY: number) => Vector,
): void {
  const { hub, signal } = setting
  let owner: number | undefined
  let last: Vector = { x: 0, y: 0 }

  const onMove = (event: PointerEvent): void => {
    const mine = owner === undefined ? event.pointerType !== 'touch' : owner === event.pointerId
    if (!mine || !setting.isPlaying()) return
    last = toPicture(event.clientX, event.clientY)
    hub.point({ ...last, down: owner !== undefined })
  }
  const onDown = (event: PointerEvent): void => {
    if (owner !== undefined || event.button !== 0) return
    owner = event.pointerId
    element.setPointerCapture(owner)
    onMove(event)
  }
  element.addEventListener('pointerdown', onDown, { signal })
  element.addEventListener('pointermove', onMove, { signal })
  onPointerEnd(element, signal, (event) => {
    if (event.pointerId !== owner) return
    owner = undefined
    hub.point({ ...last, down: false })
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
