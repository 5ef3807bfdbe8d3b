// Makes a sandboxed frame beside an editor a fit place for a game.

/** The frame is refused the site's storage, so its saves last only as long as it does. */
export function keepSavesInMemory(): void {
  const items = new Map<string, string>()
  const value: Storage = {
    get length() {
      return items.size
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => void items.set(key, String(text)),
    removeItem: (key) => void items.delete(key),
    clear: () => items.clear(),
  }
  Object.defineProperty(window, 'localStorage', { value })
}

/** A new copy of the game focuses its menu, which would take the keys from the editor in mid-word. */
export function neverTakeFocus(): void {
  const { focus } = HTMLElement.prototype
  HTMLElement.prototype.focus = function (options) {
    if (document.hasFocus()) focus.call(this, options)
  }
  const takeFocus = window.focus.bind(window)
  window.focus = () => {}
  addEventListener('pointerdown', ({ isTrusted }) => isTrusted && takeFocus(), { capture: true })
}

const STYLES = `
html { background: #000; color: #e9ecff; }
.orrery[data-phase] ~ .orrery:not([data-phase]) { visibility: hidden; }
.is-away .orrery[data-phase="paused"] .orrery-overlay { visibility: hidden; }
.is-away .orrery[data-phase="paused"]::after {
  content: "Paused. Click to play on.";
  position: absolute; inset: auto 0 0.6em; width: fit-content; margin: auto; padding: 0.2em 0.9em;
  border-radius: 1em; background: #000b; color: #fff; font: 14px / 1.5 system-ui, sans-serif;
}`

/** A game pauses when the editor has the focus. Its menu would then hide what each edit does. */
export function uncoverWhileAway(resume: () => void): void {
  const { classList } = document.documentElement
  document.head.append(Object.assign(document.createElement('style'), { textContent: STYLES }))
  addEventListener('blur', () => classList.add('is-away'))
  addEventListener('focus', () => classList.remove('is-away'))
  addEventListener('pointerdown', () => classList.contains('is-away') && resume(), {
    capture: true,
  })
}
