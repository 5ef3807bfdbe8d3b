// What the controls are called, on the device in use.

import { buttonsOf } from '../input/buttons.ts'
import {
  type Bindings,
  type Controls,
  type Device,
  labelOf,
  movingDirections,
  ownActions,
  usedDirections,
} from '../input/controls.ts'
import { buttonLabel } from '../input/gamepad.ts'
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
  const onScreen = { stick: `drag the ${stick}`, sides: '◀ ▶', none: undefined }[move]
  if (device === 'touch') return [onScreen, swipes && 'swipe'].filter(Boolean).join(' or ')
  const directions = movingDirections(app.game, controls)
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
    return buttonsOf(app.game.actions)[action.name].map(buttonLabel).join(' or ')
  return controls.buttons?.includes(action.name) === false ? undefined : 'tap its button'
}

/** The directions with a button, which the line for moving does not cover. */
function directionsApart({ game }: App, { device, controls }: Kit): Action[] {
  const isBare = device === 'touch' && controls.move === 'none'
  const covered = isBare ? [] : movingDirections(game, controls)
  return usedDirections(game, controls).filter(
    (action) => controls.buttons?.includes(action.name) && !covered.includes(action),
  )
}

/** What can be done and how, on the device in use. Pausing comes last. */
export function controlLines(app: App, kit: Kit = loneKit(app)): [string, string][] {
  const { controls, device } = kit
  const lines: [string, string | undefined][] = [
    [device === 'touch' ? 'Finger' : 'Mouse', device === 'gamepad' ? undefined : controls.pointer],
    [controls.moveLabel ?? 'Move', howToMove(app, kit)],
    ['Aim', controls.aim && HOW_TO_AIM[device]],
    ...[...directionsApart(app, kit), ...ownActions(app.game)].map(
      (action): [string, string | undefined] => [
        labelOf(action, controls, app.hub.turned),
        howToDo(app, kit, action),
      ],
    ),
    ['Pause', { keyboard: 'Esc', gamepad: 'Start', touch: 'the button at the top right' }[device]],
  ]
  return lines.filter((line): line is [string, string] => Boolean(line[1]))
}
