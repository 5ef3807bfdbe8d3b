// What `play` shares with the notice that the Vite plugin puts in a built page.

/** A game sends this from its element when `play` is called, with its `Loading` as the `detail`. */
export const LOADING_EVENT = 'orrery:loading'

export const NOTICE_ID = 'orrery-start-notice'

export const TOO_OLD = 'This browser is too old for it. Update the browser, or try another.'

const NEWEST_CSS = [
  '(container-type: size)',
  '(color: color-mix(in srgb, red, blue))',
  'selector(:has(a))',
]

/** Throws in a browser that runs the engine's script, but lacks the newest things that it uses. */
export function checkBrowser(): void {
  const isNewEnough =
    NEWEST_CSS.every((condition) => CSS.supports(condition)) &&
    'roundRect' in CanvasRenderingContext2D.prototype
  if (!isNewEnough) throw new Error(TOO_OLD)
}
