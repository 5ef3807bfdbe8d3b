// Replays that come into the page and leave it.
import { MAX_REPLAY_BYTES } from '../replay/envelope.ts'
import { decodeReplay, encodeReplay } from '../replay/format.ts'
import type { Replay } from '../replay/replay.ts'
import type { App } from './app.ts'
import { holdsReplay, readLink } from './replay-links.ts'
import { element } from './screens/dom.ts'
import { watch } from './watching.ts'

export function downloadReplay(replay: Replay): void {
  const href = URL.createObjectURL(new Blob([encodeReplay(replay).slice()]))
  element('a', { href, download: `${replay.game}-${replay.seed}.replay` }).click()
  URL.revokeObjectURL(href)
}

export async function watchFile(app: App, file: Blob): Promise<void> {
  // One byte past the limit is enough to refuse it.
  const bytes = new Uint8Array(await file.slice(0, MAX_REPLAY_BYTES + 1).arrayBuffer())
  if (!app.signal.aborted) watch(app, () => decodeReplay(bytes))
}

/** Watches the replay in the address. Once that is closed, a reload opens the game itself. */
function followLink(app: App): void {
  const { hash } = location
  const clearLink = (): void => {
    // Another link may have taken its place.
    if (location.hash === hash) history.replaceState(history.state, '', location.href.split('#')[0])
  }
  if (holdsReplay(hash)) watch(app, () => readLink(hash), clearLink)
}

/** Opens the replay in the page's address, now and when that changes, and any that is dropped on the game. */
export function acceptReplays(app: App): void {
  const { signal, page } = app
  const onDrop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0]
    event.preventDefault()
    if (file) void watchFile(app, file)
  }
  window.addEventListener('hashchange', () => followLink(app), { signal })
  page.root.addEventListener('dragover', (event) => event.preventDefault(), { signal })
  page.root.addEventListener('drop', onDrop, { signal })
  followLink(app)
}
