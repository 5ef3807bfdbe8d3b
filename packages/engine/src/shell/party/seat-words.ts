// What a seat's device and controls are called.

import type { Bindings } from '../../input/controls.ts'
import type { App } from '../app.ts'
import { controlLines, type Kit } from '../control-words.ts'
import { bindingsOfHalf } from './halves.ts'
import { hasMouse, type Seat } from './seats.ts'

export const HALF_NAMES = { left: 'Left keys', right: 'Right keys' }

export function deviceName(seat: Seat): string {
  if (seat.kind === 'keys') return HALF_NAMES[seat.half]
  if (seat.kind === 'pad') return seat.pad === undefined ? 'No pad' : `Pad ${seat.pad + 1}`
  return { mouse: 'Mouse', touch: 'Touch', bot: 'Bot' }[seat.kind]
}

function kitOf(app: App, seat: Seat): Kit {
  const { controls, game } = app
  const half = seat.kind === 'keys' ? bindingsOfHalf(app, seat.half) : {}
  const clicks = (keys: readonly string[]): string[] =>
    keys.filter((code) => hasMouse(seat) && code.startsWith('Mouse'))
  const bindings: Bindings = Object.fromEntries(
    game.actions.map(({ name, keys }) => [
      name,
      [...(half[name] ?? []), ...clicks(app.save.current.keys[name] ?? keys)],
    ]),
  )
  if (seat.kind === 'pad') return { device: 'gamepad', controls, bindings }
  if (seat.kind === 'touch') return { device: 'touch', controls, bindings }
  const withoutMouse = { ...controls, aim: undefined, pointer: undefined }
  return { device: 'keyboard', controls: hasMouse(seat) ? controls : withoutMouse, bindings }
}

/** What a seat can do and how, such as `Move: W A S D`. */
export function howToPlay(app: App, seat: Seat): string[] {
  if (seat.kind === 'bot') return []
  const lines = controlLines(app, kitOf(app, seat)).slice(0, -1)
  return lines.map(([what, how]) => `${what}: ${how}`)
}
