// Has the player wait for a part of the shell that is fetched only when it is wanted.
import type { App } from './app.ts'
import { explain, showWait } from './interrupting.ts'

const FAILED =
  'A part of the game did not download. Check your connection and try again, or reload the page.'

/** The player may give up. If `load` rejects they are told, and may try again. */
export function waitForDownload<Part>(
  app: App,
  load: () => Promise<Part>,
  use: (part: Part) => void,
): void {
  let isWanted = true
  const thenClose =
    <Value>(next: (value: Value) => void) =>
    (value: Value): void => {
      if (!isWanted || app.signal.aborted) return
      app.menus.back()
      next(value)
    }
  const retry = (): void => {
    app.menus.back()
    waitForDownload(app, load, use)
  }
  const apologise = (): void =>
    explain(app, 'That did not load', FAILED, [
      ['Try again', retry],
      ['Reload', () => location.reload()],
    ])
  showWait(app, 'One moment', () => {
    isWanted = false
  })
  load().then(thenClose(use), thenClose(apologise))
}
