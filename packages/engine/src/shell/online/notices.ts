// Tells a player how things stand with the others in a match.
import type { Match, PeerStatus } from '../../net/match-types.ts'
import type { App } from '../app.ts'
import { nameOf } from '../outcome.ts'
import { element, setText } from '../screens/dom.ts'

/** In seconds. A shorter wait is only a stutter. */
const NOTICEABLE = 0.3

const list = new Intl.ListFormat('en')

/** Returns a function to call in each frame in which the match is on the screen. The signal takes the notice away. */
export function createNotices(
  app: App,
  match: Match,
  signal: AbortSignal,
): (elapsed: number) => void {
  const banner = element('p', { className: 'orrery-awaited', role: 'status' })
  const departed = new Set<number>()
  const name = ({ player }: PeerStatus): string => nameOf(app, player)
  let waited = 0
  app.page.root.append(banner)
  signal.addEventListener('abort', () => banner.remove())

  return (elapsed) => {
    const { peers } = match
    const awaited = peers.filter(({ isAwaited }) => isAwaited)
    waited = awaited.length > 0 ? waited + elapsed : 0
    setText(banner, waited > NOTICEABLE ? `Waiting for ${list.format(awaited.map(name))}…` : '')
    for (const peer of peers) {
      if (!peer.hasLeft || departed.has(peer.player)) continue
      departed.add(peer.player)
      app.page.toast(`${name(peer)} has left, or lost their connection.`)
    }
  }
}
