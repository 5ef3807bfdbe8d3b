// Replays that come into the page and leave it.
import { MAX_REPLAY_BYTES } from '../../replay/envelope.ts'
import { decodeReplay, encodeReplay } from '../../replay/format.ts'
import type { Replay } from '../../replay/replay.ts'
import type { App } from '../app.ts'
import { element } from '../screens/dom.ts'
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
