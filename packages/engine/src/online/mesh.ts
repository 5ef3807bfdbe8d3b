// One player's links to the others. A caller is a stranger until they are admitted, and is not kept for long.
import { type Link, openLink } from './link.ts'
import type { Message } from './messages.ts'
import type { RoomSetup } from './room.ts'
import type { Connection } from './transport.ts'

export interface Mesh {
  /** The links to members, by address. Only these carry packets. */
  readonly links: ReadonlyMap<string, Link>
  readonly strangers: ReadonlySet<Link>
  /** Takes a connection as a stranger's. Undefined if there are too many, or its address has a link. */
  take(connection: Connection): Link | undefined
  admit(link: Link): void
}

interface MeshListener {
  onMessage(link: Link, message: Message): void
  /** A member's link has closed. */
  onLoss(link: Link): void
}

const MOST_STRANGERS = 8
const STRANGER_MILLISECONDS = 10_000

export function createMesh(setup: RoomSetup, listener: MeshListener): Mesh {
  const { signal } = setup
  const links = new Map<string, Link>()
  const strangers = new Set<Link>()
  const all = (): Link[] => [...links.values(), ...strangers]
  const isAdmitted = (link: Link): boolean => links.get(link.address) === link

  function onClose(link: Link): void {
    strangers.delete(link)
    if (!isAdmitted(link)) return
    links.delete(link.address)
    if (!signal.aborted) listener.onLoss(link)
  }

  function take(connection: Connection): Link | undefined {
    const isKnown = all().some(({ address }) => address === connection.address)
    if (signal.aborted || isKnown || strangers.size >= MOST_STRANGERS) {
      connection.close()
      return undefined
    }
    const link = openLink(connection, {
      onMessage: listener.onMessage,
      onPacket: (from, bytes) => isAdmitted(from) && setup.onPacket(from.address, bytes),
      onMeasure: setup.onChange,
      onClose,
    })
    strangers.add(link)
    setTimeout(() => strangers.has(link) && link.close(), STRANGER_MILLISECONDS)
    return link
  }

  signal.addEventListener('abort', () => {
    for (const link of all()) link.close()
  })
  return {
    links,
    strangers,
    take,
    admit(link) {
      if (strangers.delete(link)) links.set(link.address, link)
    },
  }
}
