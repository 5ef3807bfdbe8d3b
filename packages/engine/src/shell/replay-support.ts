// Fetches the code for replays, which a title screen does not need. That code shares some of its own
// with the page's entry, which may be waiting at `await play()`, so `play` must never wait for it.
import type { App } from './app.ts'
import { explain, interrupt } from './interrupting.ts'
import { element } from './screens/dom.ts'
import { backButton, panel } from './screens/panel.ts'

export type ReplayTools = typeof import('./replay-tools.ts')

const FAILED =
  'A part of the game did not download. Check your connection and try again, or reload the page.'

const loaded = new WeakMap<App, ReplayTools>()

/** Rejects if the download fails, and tries afresh when it is next called. */
export async function loadReplayTools(app: App): Promise<ReplayTools> {
  const tools = await import('./replay-tools.ts')
  app.signal.throwIfAborted()
  if (!loaded.has(app)) tools.install(app)
  loaded.set(app, tools)
  return tools
}

/** Fetches it as the player's first run begins, so that the run can be saved even if the network goes. */
export function prefetchReplayTools(app: App): void {
  const onTick = (): void => {
    if (!app.session.driver.isLive) return
    app.everyTick.delete(onTick)
    // The player is told only if they ask for what it does.
    loadReplayTools(app).catch(() => {})
  }
  app.everyTick.add(onTick)
}

/**
 * Uses the code for replays: at once if it is here, since a browser allows a download or a copy only
 * during a click. Otherwise the player waits for it, and may give up.
 */
export function withReplayTools(app: App, use: (tools: ReplayTools) => void): void {
  const tools = loaded.get(app)
  if (tools) use(tools)
  else waitForTools(app, use)
}

function waitForTools(app: App, use: (tools: ReplayTools) => void): void {
  let isWanted = true
  const bar = element('progress', { ariaLabel: 'Loading' })
  const waiting = (): HTMLElement => panel('loading', 'One moment', bar, backButton(app.menus.back))
  const thenClose =
    <Value>(next: (value: Value) => void) =>
    (value: Value): void => {
      if (!isWanted || app.signal.aborted) return
      app.menus.back()
      next(value)
    }
  const retry = (): void => {
    app.menus.back()
    withReplayTools(app, use)
  }
  const apologise = (): void =>
    explain(app, 'That did not load', FAILED, [
      ['Try again', retry],
      ['Reload', () => location.reload()],
    ])
  interrupt(app, waiting, () => {
    isWanted = false
  })
  loadReplayTools(app).then(thenClose(use), thenClose(apologise))
}
