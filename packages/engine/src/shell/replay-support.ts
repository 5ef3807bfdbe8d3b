// Fetches the code for replays, which a title screen does not need. That code shares some of its own
// with the page's entry, which may be waiting at `await play()`, so `play` must never wait for it.
import type { App } from './app.ts'
import { waitForDownload } from './downloads.ts'

export type ReplayTools = typeof import('./replays/replay-tools.ts')

const loaded = new WeakMap<App, ReplayTools>()

/** Rejects if the download fails, and tries afresh when it is next called. */
async function loadReplayTools(app: App): Promise<ReplayTools> {
  const tools = await import('./replays/replay-tools.ts')
  app.signal.throwIfAborted()
  if (!loaded.has(app)) tools.install(app)
  loaded.set(app, tools)
  return tools
}

/** Uses the code for replays at once, or else when it comes. The player is not told if it fails to. */
export function whenReplayToolsCome(app: App, use: (tools: ReplayTools) => void): void {
  const tools = loaded.get(app)
  if (tools) use(tools)
  else loadReplayTools(app).then(use, () => {})
}

/** Fetches it as the player's first run begins, so that the run can be saved even if the network goes. */
export function prefetchReplayTools(app: App): void {
  const onTick = (): void => {
    if (!app.session.driver.isLive) return
    app.everyTick.delete(onTick)
    whenReplayToolsCome(app, () => {})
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
  else waitForDownload(app, () => loadReplayTools(app), use)
}
