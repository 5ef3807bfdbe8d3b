// A connection to a stranger. It passes on only sound messages, and ends at a flood or a long silence.
import { type Message, parseMessage } from './messages.ts'
import type { Connection } from './transport.ts'

export interface Link {
  readonly address: string
  /** In seconds. Undefined until it has been measured. */
  readonly roundTrip: number | undefined
  send(message: Message): void
  sendPacket(bytes: Uint8Array): void
  close(): void
}

export interface LinkListener {
  onMessage(link: Link, message: Message): void
  onPacket(link: Link, bytes: Uint8Array): void
  /** Once, whichever end closed it. */
  onClose(link: Link): void
  onMeasure(): void
}

const BEAT_MILLISECONDS = 1000

/** In beats, and not by the clock, so that a page that was frozen blames nobody else. A host may be away in a chat. */
const LONGEST_SILENCE = 60

/** So many messages may come at once, and so many more at each beat. */
const BURST = 200
const RATE = 30

export function openLink(connection: Connection, listener: LinkListener): Link {
  let isOpen = true
  let roundTrip: number | undefined
  let ping = { id: 0, sentAt: 0 }
  let silence = 0
  let allowance = BURST

  function close(): void {
    if (!isOpen) return
    isOpen = false
    clearInterval(timer)
    connection.close()
    listener.onClose(link)
  }

  function beat(): void {
    allowance = Math.min(BURST, allowance + RATE)
    ping = { id: ping.id + 1, sentAt: performance.now() }
    link.send({ type: 'ping', id: ping.id })
    if (++silence > LONGEST_SILENCE) close()
  }

  function hear(message: Message): void {
    silence = 0
    if (message.type === 'ping') link.send({ type: 'pong', id: message.id })
    else if (message.type !== 'pong') listener.onMessage(link, message)
    else if (message.id === ping.id) {
      roundTrip = (performance.now() - ping.sentAt) / 1000
      listener.onMeasure()
    }
  }

  connection.onClose = close
  connection.onData = (data) => {
    if (!isOpen) return
    if (typeof data !== 'string') return listener.onPacket(link, data)
    const message = --allowance >= 0 && parseMessage(data)
    if (message) hear(message)
    else close()
  }
  const timer = setInterval(beat, BEAT_MILLISECONDS)
  const link: Link = {
    address: connection.address,
    get roundTrip() {
      return roundTrip
    },
    send: (message) => void (isOpen && connection.send(JSON.stringify(message))),
    sendPacket: (bytes) => void (isOpen && connection.sendPacket(bytes)),
    close,
  }
  return link
}
