// The keys of two players at one keyboard.

import { type Bindings, HALVES, type Half } from '../../input/controls.ts'
import { rebind } from '../../input/keyboard.ts'
import type { App } from '../app.ts'

const ON_THE_LEFT = /^(Key[QWERTASDFGZXCVB]|Digit[1-5]|Backquote|Space|ShiftLeft|IntlBackslash)$/

/** For actions that have no key on a half, nearest to the hand first. Shift is left out: tapping it opens a dialog on Windows. */
const SPARE_KEYS = {
  left: [...'QEFRCXZVGTB'].map((letter) => `Key${letter}`),
  right: [
    'Enter',
    'Slash',
    'Period',
    'Comma',
    'Quote',
    'Semicolon',
    ...[...'LKMJPOIUNHY'].map((letter) => `Key${letter}`),
  ],
}

const sideOf = (code: string): Half => (ON_THE_LEFT.test(code) ? 'left' : 'right')

/** Each action keeps those of its keys that lie on the half, or else takes a spare one. */
function defaultKeys({ game, controls: { halves = {} } }: App, half: Half): Bindings {
  const given = Object.values(halves).flatMap((each) => Object.values(each).flat())
  const inUse = [...given, ...game.actions.flatMap(({ keys }) => keys)]
  const spare = SPARE_KEYS[half].filter((code) => !inUse.includes(code))
  const onHalf = (keys: readonly string[]): string[] => {
    const own = keys.filter(
      (code) => sideOf(code) === half && !code.startsWith('Mouse') && !given.includes(code),
    )
    return own.length > 0 || keys.length === 0 ? own : spare.splice(0, 1)
  }
  return Object.fromEntries(
    game.actions.map(({ name, keys }) => [name, halves[half]?.[name] ?? onHalf(keys)]),
  )
}

/** The keys of both halves, by names such as `left:fire`. */
function defaultsOfBoth(app: App): Bindings {
  return Object.fromEntries(
    HALVES.flatMap((half) =>
      Object.entries(defaultKeys(app, half)).map(([name, keys]) => [`${half}:${name}`, keys]),
    ),
  )
}

/** A half's keys, with the players' changes laid over them. */
export function bindingsOfHalf(app: App, half: Half): Bindings {
  return Object.fromEntries(
    Object.entries(defaultKeys(app, half)).map(([name, keys]) => [
      name,
      app.save.current.keys[`${half}:${name}`] ?? keys,
    ]),
  )
}

/** The half that has a key bound, or else that it lies on. */
export function halfOf(app: App, code: string): Half {
  const isBoundOn = (half: Half): boolean =>
    Object.values(bindingsOfHalf(app, half)).flat().includes(code)
  return HALVES.find(isBoundOn) ?? sideOf(code)
}

/** Changes the keys of both halves as one set, so that no key can come to work for both players. */
function changeKeys(app: App, change: (present: Bindings, defaults: Bindings) => Bindings): void {
  const defaults = defaultsOfBoth(app)
  app.save.update(({ keys: saved }) => {
    const present = Object.entries(defaults).map(([name, keys]) => [name, saved[name] ?? keys])
    for (const [name, keys] of Object.entries(change(Object.fromEntries(present), defaults))) {
      if (String(keys) === String(defaults[name])) delete saved[name]
      else saved[name] = keys
    }
  })
  app.menus.refresh()
}

export function rebindHalf(app: App, half: Half, action: string, code: string): void {
  changeKeys(app, (present) => rebind(present, `${half}:${action}`, code))
}

export function resetHalves(app: App): void {
  changeKeys(app, (_, defaults) => defaults)
}
