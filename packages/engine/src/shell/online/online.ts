// Online play in the shell. It is a download of its own, which online-support.ts fetches.
import { createPeerTransport } from '../../online/peerjs.ts'
import { parseSetting } from '../../online/setting.ts'
import type { Transport } from '../../online/transport.ts'
import { clearFragment, ROOM_PREFIX } from '../addresses.ts'
import type { App } from '../app.ts'
import { showTitle } from '../flow.ts'
import { explain, interrupt } from '../interrupting.ts'
import { messageOf } from '../screens/message.ts'
import { entranceScreen } from './entrance-screen.ts'
import { ONLINE_STYLES } from './styles.ts'
import { beginVisit, type Visit, type VisitSetup } from './visit.ts'

/** A game's own transport, or the page's setting for PeerJS. */
type Means = Transport | string

type Network = Pick<VisitSetup, 'transport' | 'networkOrigin'>

function networkOf(means: Means): Network {
  if (typeof means !== 'string') return { transport: means, networkOrigin: undefined }
  const setting = parseSetting(means)
  return { transport: createPeerTransport(setting), networkOrigin: setting.networkOrigin }
}

/** Returns what opens the way to the room with a code, or with none to a new room. */
export function createOnline(app: App, means: Means): (code?: string) => void {
  let current: Visit | undefined

  function visit(network: Network, name: string, code: string | undefined): void {
    current?.leave()
    showTitle(app)
    // A match needs it, and there is time for it to come.
    app.withParty()
    current = beginVisit(app, {
      ...network,
      name,
      code,
      visit: (next) => visit(network, name, next),
    })
  }

  app.page.addStyles(ONLINE_STYLES)
  return (code) => {
    const forgetLink = (): void => clearFragment(`${ROOM_PREFIX}${code}`)
    if (code !== undefined && code === current?.code) return
    try {
      const network = networkOf(means)
      const enter = (name: string): void => visit(network, name, code)
      interrupt(app, () => entranceScreen(app.menus, code !== undefined, enter), forgetLink)
    } catch (error) {
      explain(app, 'Online play is not set up properly', messageOf(error), [], forgetLink)
    }
  }
}
