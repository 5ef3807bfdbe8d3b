import type { Vector } from '../math/vector.ts'
import { START_BUTTON } from '../systems/input/key-codes.ts'
import { buttonsOf } from './buttons.ts'
import { isDirection } from './controls.ts'
import { type DeviceSetting, focusNear, type MenuCommand } from './devices.ts'
import { type InputHub, withoutDeadZone } from './hub.ts'
import { createPadReader, type Pad } from './pads.ts'

/** The buttons of the standard layout, by number. */
const BUTTON_LABELS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start'] as const

const D_PAD = { up: 12, down: 13, left: 14, right: 15 }

/** What to call a button. */
export function buttonLabel(button: number): string {
  const way = Object.entries(D_PAD).find(([, each]) => each === button)?.[0]
  return way ? `D-pad ${way}` : (BUTTON_LABELS[button] ?? `button ${button}`)
}

const MENU_BUTTONS: Readonly<Record<number, MenuCommand>> = {
  0: 'accept',
  1: 'back',
  [START_BUTTON]: 'pause',
  [D_PAD.up]: 'up',
  [D_PAD.down]: 'down',
  [D_PAD.left]: 'left',
  [D_PAD.right]: 'right',
}

/** The stick counts as a direction from the first tilt until it is back under the second. */
const [TILT_ON, TILT_OFF] = [0.6, 0.4]

function firstTilt(sticks: readonly Vector[]): Vector | undefined {
  return sticks.map(({ x, y }) => withoutDeadZone(x, y)).find(({ x, y }) => x || y)
}

/** A button of one pad, or its stick tilted the way of a button of the D-pad. */
type Press = readonly [pad: number, button: number]

/** Returns a function to call once a frame, since gamepads send no events. */
export function listenToGamepads(setting: DeviceSetting): () => void {
  const { game, controls, hubs, root } = setting
  const readPads = createPadReader()
  const bound = Object.entries(buttonsOf(game.actions))
  let down = new Map<string, Press>()

  const hubOf = (pad: number): InputHub => setting.seating()?.hubOfPad(pad) ?? setting.hub

  function buttonsDown(pads: readonly Pad[]): Map<string, Press> {
    const now = new Map<string, Press>()
    for (const { index, buttons, stick } of pads) {
      buttons.forEach(({ pressed }, button) => {
        if (pressed) now.set(`pad ${index} button ${button}`, [index, button])
      })
      const tilts = { left: -stick.x, right: stick.x, up: -stick.y, down: stick.y }
      for (const [way, tilt] of Object.entries(tilts)) {
        const source = `pad ${index} stick ${way}`
        if (tilt > (down.has(source) ? TILT_OFF : TILT_ON))
          now.set(source, [index, D_PAD[way as keyof typeof D_PAD]])
      }
    }
    return now
  }

  function onPress(source: string, [pad, button]: Press): void {
    const isStick = source.includes('stick')
    setting.used('gamepad')
    if (setting.seating()?.takesButton(pad, button, isStick)) return
    const hub = hubOf(pad)
    const inPlay = setting.isPlaying() && button !== START_BUTTON
    // In play the stick is an axis, unless the game moves by presses.
    const isAxis = isStick && controls.move !== 'sides'
    const actions = bound.flatMap(([name, buttons]) =>
      !isAxis && buttons.includes(button) ? [name] : [],
    )
    // In a menu, a direction may be held ready for when play goes on.
    hub.hold(source, ...(inPlay ? actions : actions.filter(isDirection)))
    if (inPlay && controls.any) hub.press(controls.any)
    if (!inPlay && button !== START_BUTTON) setting.pressedOutOfPlay(actions)
    if (!inPlay && MENU_BUTTONS[button]) setting.command(MENU_BUTTONS[button])
  }

  function readSticks(hub: InputHub, pads: readonly Pad[]): void {
    const tilted = firstTilt(pads.map(({ stick }) => stick))
    if (tilted && controls.move !== 'sides') hub.steer('pad stick', tilted)
    else hub.release('pad stick')
    const aimed = controls.aim && firstTilt(pads.map(({ rightStick }) => rightStick))
    if (aimed) hub.aim('pad aim', aimed)
    else hub.release('pad aim')
  }

  return () => {
    const pads = root.contains(focusNear(root)) ? readPads() : []
    const now = buttonsDown(pads)
    const before = down
    down = now
    for (const source of before.keys())
      if (!now.has(source)) for (const hub of hubs) hub.release(source)
    for (const [source, press] of now) if (!before.has(source)) onPress(source, press)
    for (const hub of hubs)
      readSticks(
        hub,
        pads.filter(({ index }) => hubOf(index) === hub),
      )
  }
}
