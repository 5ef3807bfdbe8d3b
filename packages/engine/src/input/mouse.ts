import type { Vector } from '../math/vector.ts'
import type { Bindings } from './controls.ts'
import type { DeviceSetting } from './devices.ts'
import { actionsOn } from './keyboard.ts'

/** By `MouseEvent.button`: each one's name among the keys, and its bit in `buttons`. */
export const MOUSE_BUTTONS = [
  { code: 'MouseLeft', bit: 1 },
  { code: 'MouseMiddle', bit: 4 },
  { code: 'MouseRight', bit: 2 },
] as const

/** A button holds its actions from a press in the room until it is let go, wherever that is. */
export function listenToMouseButtons(
  { hub, signal, isPlaying, pressedOutOfPlay }: DeviceSetting,
  room: HTMLElement,
  bindings: () => Bindings,
): void {
  const onPress = ({ pointerType, button, buttons }: PointerEvent): void => {
    const changed = MOUSE_BUTTONS[button]
    if (pointerType !== 'mouse' || !changed || !(buttons & changed.bit)) return
    const actions = actionsOn(bindings(), changed.code)
    if (isPlaying()) hub.hold(changed.code, ...actions)
    else pressedOutOfPlay(actions)
  }
  const onRelease = ({ pointerType, buttons }: PointerEvent): void => {
    if (pointerType !== 'mouse') return
    for (const { code, bit } of MOUSE_BUTTONS) if (!(buttons & bit)) hub.release(code)
  }
  // While one button is down, the press or release of another comes as a move.
  for (const type of ['pointerdown', 'pointermove'] as const)
    room.addEventListener(type, onPress, { signal })
  for (const type of ['pointerup', 'pointermove', 'pointercancel'] as const)
    window.addEventListener(type, onRelease, { signal, capture: true })
  // The middle button would start the browser's own scrolling.
  room.addEventListener('mousedown', (event) => event.button === 1 && event.preventDefault(), {
    signal,
  })
}

/**
 * The mouse aims once it is moved or pressed in a run. From then on it is followed over menus too, so
 * that the aim is right when play goes on.
 */
export function listenToMouseAim(
  { hub, root, signal, isPlaying }: DeviceSetting,
  toPicture: (clientX: number, clientY: number) => Vector,
): void {
  const onMove = ({ pointerType, clientX, clientY }: PointerEvent): void => {
    if (pointerType === 'mouse' && (isPlaying() || hub.isAiming('cursor')))
      hub.aimAt(toPicture(clientX, clientY))
  }
  for (const type of ['pointerdown', 'pointermove'] as const)
    root.addEventListener(type, onMove, { signal })
}
