// The on-screen sticks and buttons. They are for fingers only: keys and screen readers have the rest.
import { clamp, type Vector } from '../math/vector.ts'
import type { Action } from '../systems/input/actions.ts'
import { labelOf, ownActions } from './controls.ts'
import type { DeviceSetting } from './devices.ts'
import { withoutDeadZone } from './hub.ts'
import { onPointerEnd } from './pointer.ts'

/** How far the thumb goes for full tilt, in CSS pixels. */
const THROW = 36
/** How far the knob goes then, as a percentage of its width: to the rim. */
const KNOB_THROW = 54

/** What on-screen controls need. */
type TouchSetting = Pick<DeviceSetting, 'game' | 'controls' | 'hub' | 'signal'>

function div(className: string, text = ''): HTMLElement {
  return Object.assign(document.createElement('div'), { className, textContent: text })
}

/** What a button presses, and what it says. */
type Face = Pick<Action, 'name' | 'label'>

function createButton({ hub, signal }: TouchSetting, face: Face, turned: Face): HTMLElement {
  const button = div('orrery-touch-button')
  button.dataset.action = face.name
  if (turned.label === face.label) button.append(face.label)
  else button.append(div('orrery-unless-turned', face.label), div('orrery-if-turned', turned.label))
  const onDown = (event: PointerEvent): void => {
    button.setPointerCapture(event.pointerId)
    button.classList.add('is-down')
    hub.hold(`finger ${event.pointerId}`, (hub.turned ? turned : face).name)
  }
  button.addEventListener('pointerdown', onDown, { signal })
  onPointerEnd(button, signal, (event) => {
    button.classList.remove('is-down')
    hub.release(`finger ${event.pointerId}`)
  })
  return button
}

/** The stick's centre is wherever the thumb lands in its zone. It is drawn as near there as it fits. */
function createStick({ hub, signal }: TouchSetting, job: 'steer' | 'aim'): HTMLElement {
  const source = `thumb ${job}`
  const zone = div('orrery-stick-zone')
  zone.dataset.stick = job
  const base = zone.appendChild(div('orrery-stick'))
  const knob = base.appendChild(div('orrery-stick-knob'))
  let thumb: (Vector & { id: number }) | undefined

  const onDown = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    if (thumb) return
    thumb = { id: pointerId, x: clientX, y: clientY }
    zone.setPointerCapture(pointerId)
    const { left, top, width, height } = base.getBoundingClientRect()
    const room = zone.getBoundingClientRect()
    const x = clamp(clientX - width / 2, room.left, room.right - width)
    const y = clamp(clientY - height / 2, room.top, room.bottom - height)
    base.style.translate = `${x - left}px ${y - top}px`
  }
  const onMove = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    if (pointerId !== thumb?.id) return
    const tilt = withoutDeadZone((clientX - thumb.x) / THROW, (clientY - thumb.y) / THROW)
    knob.style.translate = `${tilt.x * KNOB_THROW}% ${tilt.y * KNOB_THROW}%`
    if (tilt.x || tilt.y) hub[job](source, tilt)
    else hub.release(source)
  }
  zone.addEventListener('pointerdown', onDown, { signal })
  zone.addEventListener('pointermove', onMove, { signal })
  onPointerEnd(zone, signal, ({ pointerId }) => {
    if (pointerId !== thumb?.id) return
    thumb = undefined
    base.style.translate = knob.style.translate = ''
    hub.release(source)
  })
  return zone
}

/** The controls for the left thumb and for the right. A side with none is left out. */
export function createTouchControls(setting: TouchSetting): HTMLElement[] {
  const { game, controls } = setting
  const { move = 'stick', buttons, aim } = controls
  const [left, right] = [
    div('orrery-thumb orrery-thumb-left'),
    div('orrery-thumb orrery-thumb-right'),
  ]
  const actions = buttons
    ? game.actions.filter(({ name }) => buttons.includes(name))
    : ownActions(game)
  if (move === 'stick') left.append(createStick(setting, 'steer'))
  if (move === 'sides') {
    left.append(createButton(setting, { name: 'left', label: '◀' }, { name: 'up', label: '▲' }))
    const beside = actions.length > 0 || aim ? left : right
    beside.append(
      createButton(setting, { name: 'right', label: '▶' }, { name: 'down', label: '▼' }),
    )
  }
  // Beside a stick, the buttons are smaller and share a box.
  const holder = aim && actions.length > 0 ? right.appendChild(div('orrery-touch-buttons')) : right
  for (const action of actions)
    holder.append(
      createButton(setting, action, { ...action, label: labelOf(action, controls, true) }),
    )
  if (aim) right.append(createStick(setting, 'aim'))
  for (const side of [left, right]) side.ariaHidden = 'true'
  return [left, right].filter((side) => side.childElementCount > 0)
}
