import type { Game } from '../systems/defaults.ts'
import { type Bindings, isDirection } from './controls.ts'
import type { DeviceSetting, MenuCommand, Route } from './devices.ts'

/** A game's own keys, with the player's changes laid over them. */
export function bindingsOf(game: Game, rebound: Bindings): Bindings {
  return Object.fromEntries(game.actions.map(({ name, keys }) => [name, rebound[name] ?? keys]))
}

/** The actions that a key or a mouse button is bound to. */
export function actionsOn(bindings: Bindings, code: string): string[] {
  return Object.entries(bindings).flatMap(([name, keys]) => (keys.includes(code) ? [name] : []))
}

/** Gives an action a key in place of its own. An action that loses its last key takes those instead. */
export function rebind(bindings: Bindings, action: string, code: string): Bindings {
  const freed = bindings[action].filter((key) => key !== code)
  const others = Object.entries(bindings).map(([name, keys]) => {
    const kept = keys.filter((key) => key !== code)
    return [name, kept.length === 0 && keys.length > 0 ? freed : kept]
  })
  return { ...Object.fromEntries(others), [action]: [code] }
}

const MENU_KEYS: Readonly<Record<string, MenuCommand>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  KeyW: 'up',
  KeyS: 'down',
  KeyA: 'left',
  KeyD: 'right',
}

/** Whether a key press belongs to the browser, or to a field that is being typed in. */
export function isForOthers(event: KeyboardEvent): boolean {
  const typing = (event.target as Element).matches(
    'textarea, select, [contenteditable], input:not([type=range])',
  )
  return typing || event.ctrlKey || event.metaKey || event.altKey || /^(Tab|F\d+)$/.test(event.code)
}

export function listenToKeyboard(setting: DeviceSetting, bindings: () => Bindings): void {
  const { root, hubs, controls, signal } = setting

  const routeOf = (code: string): Route =>
    setting.seating()?.routeOfKey(code) ?? {
      hub: setting.hub,
      actions: actionsOn(bindings(), code),
    }

  function inPlay(event: KeyboardEvent): void {
    const { hub, actions } = routeOf(event.code)
    if (actions.length > 0 || event.code === 'Space' || event.code.startsWith('Arrow'))
      event.preventDefault()
    hub.hold(event.code, ...actions)
    if (controls.any && !event.repeat) hub.press(controls.any)
  }

  function inMenu(event: KeyboardEvent): void {
    const command = MENU_KEYS[event.code]
    const { hub, actions } = routeOf(event.code)
    // A direction may be held ready for when play goes on.
    if (!event.repeat) hub.hold(event.code, ...actions.filter(isDirection))
    // Space on a button clicks it, when it is let go.
    const willClick = event.code === 'Space' && event.target instanceof HTMLButtonElement
    if (!event.repeat && !willClick) setting.pressedOutOfPlay(actions)
    // A key still held from the run must not work the result screen.
    if (command || event.repeat || event.target === root) event.preventDefault()
    const adjusting =
      event.target instanceof HTMLInputElement && (command === 'left' || command === 'right')
    if (command && (!event.repeat || adjusting)) setting.command(command)
  }

  const onDown = (event: KeyboardEvent): void => {
    // While Command is down, macOS reports no other key's release.
    if (event.key === 'Meta') for (const hub of hubs) hub.releaseAll()
    if (event.defaultPrevented || isForOthers(event)) return
    if (!event.repeat) setting.used('keyboard')
    if (event.code === 'Escape') {
      if (!event.repeat) setting.command(setting.isPlaying() ? 'pause' : 'back')
    } else if (setting.isPlaying()) inPlay(event)
    else inMenu(event)
  }
  const onUp = ({ code }: KeyboardEvent): void => {
    for (const hub of hubs) hub.release(code)
  }
  root.addEventListener('keydown', onDown, { signal })
  root.addEventListener('keyup', onUp, { signal })
}

const ARROWS: Readonly<Record<string, string>> = { Left: '←', Right: '→', Up: '↑', Down: '↓' }

/** What to call a physical key. `layout` knows what is printed on it, where the browser tells. */
export function keyLabel(code: string, layout?: ReadonlyMap<string, string>): string {
  if (code.startsWith('Arrow')) return ARROWS[code.slice('Arrow'.length)]
  if (code.startsWith('Mouse')) return `${code.slice('Mouse'.length)} click`
  return (
    layout?.get(code)?.toUpperCase() ??
    code.replace(/^(Key|Digit)/, '').replace(/(.)([A-Z])/g, '$1 $2')
  )
}
