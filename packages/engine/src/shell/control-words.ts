// What the controls are called, on the device in use.
import {
  type Bindings,
  type Controls,
  type Device,
  labelOf,
  ownActions,
  usedDirections,
} from '../input/controls.ts'
import { BUTTON_LABELS } from '../input/gamepad.ts'
import { bindingsOf, keyLabel } from '../input/keyboard.ts'
import type { Action } from '../systems/input/actions.ts'
import type { App } from './app.ts'

/** What one player has to play with. */
export interface Kit {
  readonly device: Device
  readonly controls: Controls
  readonly bindings: Bindings
}

/** That of a lone player. */
export function loneKit({ device, controls, game, save }: App): Kit {
  return { device, controls, bindings: bindingsOf(game, save.current.keys) }
}

/** What an action's keys are called. */
export function keysOf(app: App, bindings: Bindings, action: Action): string[] {
  return bindings[action.name].map((code) => keyLabel(code, app.keyboardLayout))
}

function howToMove(app: App, { device, controls, bindings }: Kit): string | undefined {
  const { move = 'stick', swipes, aim } = controls
  const stick = aim ? 'left stick' : 'stick'
  if (device === 'gamepad') return `${stick} or D-pad`
  if (device === 'touch')
    return {
      stick: `drag the ${stick}`,
      sides: `◀ ▶${swipes ? ' or swipe' : ''}`,
      none: undefined,
    }[move]
  const directions = usedDirections(app.game, controls)
  const [left, right, up, down] = directions.map((action) => keysOf(app, bindings, action))
  const sets = [0, 1].map((i) =>
    (up ? [up, left, down, right] : [left, right]).map((keys) => keys[i]),
  )
  return sets
    .filter((set) => set.every(Boolean))
    .map((set) => set.join(' '))
    .join(' or ')
}

const HOW_TO_AIM = { keyboard: 'the mouse', gamepad: 'right stick', touch: 'drag the right stick' }

function howToDo(
  app: App,
  { device, controls, bindings }: Kit,
  action: Action,
): string | undefined {
  if (device === 'keyboard') return keysOf(app, bindings, action).join(' or ')
  if (device === 'gamepad')
    return action.buttons.map((each) => BUTTON_LABELS[each] ?? `button ${each}`).join(' or ')
  return controls.buttons?.includes(action.name) === false ? undefined : 'tap its button'
}

/** What can be done and how, on the device in use. Pausing comes last. */
export function controlLines(app: App, kit: Kit = loneKit(app)): [string, string][] {
  const { controls, device } = kit
  const lines: [string, string | undefined][] = [
    [device === 'touch' ? 'Finger' : 'Mouse', device === 'gamepad' ? undefined : controls.pointer],
    [controls.moveLabel ?? 'Move', howToMove(app, kit)],
    ['Aim', controls.aim && HOW_TO_AIM[device]],
    ...ownActions(app.game).map((action): [string, string | undefined] => [
      labelOf(action, controls, app.hub.turned),
      howToDo(app, kit, action),
    ]),
    ['Pause', { keyboard: 'Esc', gamepad: 'Start', touch: 'the button at the top right' }[device]],
  ]
  return lines.filter((line): line is [string, string] => Boolean(line[1]))
}
