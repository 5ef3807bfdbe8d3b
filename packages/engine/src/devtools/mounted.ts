// The games on the page, and which of them a new copy replaces.
import type { Handle } from '../shell/play.ts'
import { type Inspector, inspect } from './inspector.ts'
import { takeOver } from './take-over.ts'

/** When `play` was called: after how many saves, and whether by the last of them. */
export interface Origin {
  readonly saves: number
  readonly isUpdating: boolean
}

interface Mounted {
  readonly handle: Handle
  readonly inspector: Inspector
  readonly saves: number
}

const mounted = new Set<Mounted>()

export function mountedGames(): Handle[] {
  return [...mounted].map(({ handle }) => handle)
}

function predecessorOf({ app }: Handle, { saves, isUpdating }: Origin): Mounted | undefined {
  const older = [...mounted].filter((each) => each.saves < saves)
  const isSameGame = ({ handle }: Mounted): boolean => handle.app.game.id === app.game.id
  const isInPlace = ({ handle }: Mounted): boolean =>
    handle.app.page.root.parentNode === app.page.root.parentNode
  const sameGame = older.filter(isSameGame)
  // Only a save can have changed a game's id. At any other time, another id is one more game.
  const candidates = sameGame.length === 0 && isUpdating ? older : sameGame
  return candidates.find(isInPlace) ?? candidates[0]
}

/** Gives a loaded game an inspector, and the place and run of the copy that it replaces. */
export function mount(handle: Handle, origin: Origin): void {
  const old = predecessorOf(handle, origin)
  const inspector = old ? takeOver(handle, old.inspector) : inspect(handle)
  const entry = { handle, inspector, saves: origin.saves }
  mounted.add(entry)
  handle.app.signal.addEventListener('abort', () => mounted.delete(entry))
}
