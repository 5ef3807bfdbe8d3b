// Replays as files and as links.
import { MAX_REPLAY_BYTES } from '../replay/envelope.ts'
import { decodeReplay, encodeReplay } from '../replay/format.ts'
import type { Replay } from '../replay/replay.ts'
import type { App } from './app.ts'
import { element } from './dom.ts'
import { watch } from './flow.ts'

const LINK_PREFIX = '#replay='

/** This page's address with the replay in its fragment, which no server ever sees. */
export function replayLink(replay: Replay): string {
  const text = btoa(Array.from(encodeReplay(replay), (byte) => String.fromCharCode(byte)).join(''))
  return (
    location.href.split('#')[0] +
    LINK_PREFIX +
    text.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')
  )
}

function readLink(fragment: string): Replay {
  const text = fragment.slice(LINK_PREFIX.length).replaceAll('-', '+').replaceAll('_', '/')
  if (!/^[\w+/]*$/.test(text))
    throw new Error('The link is damaged: it has characters that no replay has.')
  // One stray character cannot be decoded. Without it, the replay is found to be cut short.
  const whole = text.length % 4 === 1 ? text.slice(0, -1) : text
  return decodeReplay(Uint8Array.from(atob(whole), (letter) => letter.charCodeAt(0)))
}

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

/** Opens the replay in the page's address, now and when that changes, and any that is dropped on the game. */
export function acceptReplays(app: App): void {
  const { signal, page } = app
  const followLink = (): void => {
    if (location.hash.startsWith(LINK_PREFIX)) watch(app, () => readLink(location.hash))
  }
  const onDrop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0]
    event.preventDefault()
    if (file) void watchFile(app, file)
  }
  window.addEventListener('hashchange', followLink, { signal })
  page.root.addEventListener('dragover', (event) => event.preventDefault(), { signal })
  page.root.addEventListener('drop', onDrop, { signal })
  followLink()
}
