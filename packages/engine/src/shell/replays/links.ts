// A replay in an address's fragment, which no server ever sees.
import { decodeReplay, encodeReplay } from '../../replay/format.ts'
import type { Replay } from '../../replay/replay.ts'
import { LINK_PREFIX } from '../addresses.ts'

/** The most characters that browsers open as an address. */
export const LONGEST_LINK = 2_000_000
/** The most characters that chats are known to pass on whole. */
export const LONGEST_CHAT_LINK = 2000

/** A replay in the characters that an address can hold. */
export function toText(replay: Replay): string {
  const text = btoa(Array.from(encodeReplay(replay), (byte) => String.fromCharCode(byte)).join(''))
  return text.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')
}

/** The reverse. Whatever follows the replay is ignored. */
export function fromText(given: string): Replay {
  const [text] = given.split(/[^\w+/-]/, 1)
  // One stray character cannot be decoded. Without it, the replay is found to be cut short.
  const whole = text.length % 4 === 1 ? text.slice(0, -1) : text
  const letters = atob(whole.replaceAll('-', '+').replaceAll('_', '/'))
  return decodeReplay(new Uint8Array(letters.length).map((_, i) => letters.charCodeAt(i)))
}

/** A link to a replay, on the page at this address. */
export function replayLink(address: string, replay: Replay): string {
  return address.split('#')[0] + LINK_PREFIX + toText(replay)
}

/** Reads the replay in a fragment. What follows it, such as a sentence's full stop, is ignored. */
export function readLink(fragment: string): Replay {
  if (fragment.length > LONGEST_LINK)
    throw new Error('The link is longer than the limit of two million characters.')
  const text = fragment.slice(LINK_PREFIX.length)
  if (!/^[\w+/-]/.test(text)) throw new Error('The link is damaged: it holds no replay.')
  return fromText(text)
}
