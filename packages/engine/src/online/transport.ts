// How players reach one another. PeerJS is one way, and a game may bring its own.

/** An open connection to another player. */
export interface Connection {
  /** The other end's address. The transport vouches for it. */
  readonly address: string
  /** Sends a text, which must arrive once and in order. */
  send(text: string): void
  /** Sends a packet of the match, which may be lost or overtaken. Late is worse than lost. */
  sendPacket(bytes: Uint8Array): void
  close(): void
  /** The engine sets these two, and the transport calls them. */
  onData?: (data: string | Uint8Array) => void
  onClose?: () => void
}

/**
 * Connects to an address, within a time limit of its own. It rejects with an error whose `cause` is
 * `'absent'` if nobody is there, `'no-route'` if they cannot be reached, or `'timeout'`.
 */
export type Dial = (address: string) => Promise<Connection>

/** A way for players to reach one another. */
export interface Transport {
  /**
   * Takes an address, and hands over each call that comes to it, until the signal aborts. It rejects with
   * an error whose `cause` is `'no-server'`, `'blocked'`, `'download'` or `'timeout'`.
   */
  listen(
    address: string,
    onCall: (connection: Connection) => void,
    signal: AbortSignal,
  ): Promise<Dial>
}
