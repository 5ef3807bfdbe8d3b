// What the controls are called, on the device in use.
import { labelOf, ownActions, usedDirections } from '../input/controls.ts'
import { BUTTON_LABELS } from '../input/gamepad.ts'
import { bindingsOf, keyLabel } from '../input/keyboard.ts'
import type { Action } from '../systems/input/actions.ts'
import type { App } from './app.ts'

/** What an action's keys are called. */
export function keysOf(app: App, action: Action): string[] {
  return bindingsOf(app.game, app.save.current.keys)[action.name].map((code) =>
    keyLabel(code, app.keyboardLayout),
  )
}

function howToMove(app: App): string | undefined {
  const { move = 'stick', swipes, aim } = app.controls
  const stick = aim ? 'left stick' : 'stick'
  if (app.device === 'gamepad') return `${stick} or D-pad`
  if (app.device === 'touch')
    return {
      stick: `drag the ${stick}`,
      sides: `◀ ▶${swipes ? ' or swipe' : ''}`,
      none: undefined,
    }[move]
  const directions = usedDirections(app.game, app.controls)
  const [left, right, up, down] = directions.map((action) => keysOf(app, action))
  const sets = [0, 1].map((i) =>
    (up ? [up, left, down, right] : [left, right]).map((keys) => keys[i]),
  )
  return sets
    .filter((set) => set.every(Boolean))
    .map((set) => set.join(' '))
    .join(' or ')
}

const HOW_TO_AIM = { keyboard: 'the mouse', gamepad: 'right stick', touch: 'drag the right stick' }

function howToDo(app: App, action: Action): string | undefined {
  if (app.device === 'keyboard') return keysOf(app, action).join(' or ')
  if (app.device === 'gamepad')
    return action.buttons.map((each) => BUTTON_LABELS[each] ?? `button ${each}`).join(' or ')
  return app.controls.buttons?.includes(action.name) === false ? undefined : 'tap its button'
}

/** What can be done and how, on the device in use. Pausing comes last. */
export function controlLines(app: App): [string, string][] {
  const { controls, device } = app
  const lines: [string, string | undefined][] = [
    [device === 'touch' ? 'Finger' : 'Mouse', device === 'gamepad' ? undefined : controls.pointer],
    [controls.moveLabel ?? 'Move', howToMove(app)],
    ['Aim', controls.aim && HOW_TO_AIM[device]],
    ...ownActions(app.game).map((action): [string, string | undefined] => [
      labelOf(action, controls, app.hub.turned),
      howToDo(app, action),
    ]),
    ['Pause', { keyboard: 'Esc', gamepad: 'Start', touch: 'the button at the top right' }[device]],
  ]
  return lines.filter((line): line is [string, string] => Boolean(line[1]))
}
