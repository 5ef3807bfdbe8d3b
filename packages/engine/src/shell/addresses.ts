// What a game's address may ask of it, after the `#`.

/** Comes before a replay. */
export const LINK_PREFIX = '#replay='

/** Comes before a room's code. */
export const ROOM_PREFIX = '#room='

/** Starts the daily run. */
export const DAILY_FRAGMENT = '#daily'

/** Takes a fragment off the address, unless another has taken its place. */
export function clearFragment(fragment: string): void {
  if (location.hash === fragment)
    history.replaceState(history.state, '', location.href.split('#')[0])
}
