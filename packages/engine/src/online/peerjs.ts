// WebRTC data channels, which PeerJS and its signalling server set up.
import type { DataConnection, Peer, PeerOptions } from 'peerjs'
import { type Failure, failureError } from './failures.ts'
import type { Setting } from './setting.ts'
import type { Connection, Transport } from './transport.ts'

const SERVER_MILLISECONDS = 10_000
const CALL_MILLISECONDS = 15_000
const RECONNECT_MILLISECONDS = 2000

/** The most calls that are being set up at once. */
const MOST_RINGING = 8

/** Both ends make this channel themselves. Its number is clear of PeerJS's own, which is 0 or 1. */
const PACKET_CHANNEL = { negotiated: true, id: 2, ordered: false, maxRetransmits: 0 }

/** Packets that would queue behind so many bytes are stale before they leave. */
const LONGEST_QUEUE = 16_384

/** PeerJS's defaults name public hosts, so every one of them is replaced. */
function optionsFor({ signalling, iceServers = [] }: Setting): PeerOptions {
  const { protocol, hostname, port, pathname, searchParams } = new URL(signalling, location.href)
  const secure = protocol === 'wss:' || protocol === 'https:'
  return {
    host: hostname,
    port: Number(port || (secure ? 443 : 80)),
    path: pathname,
    key: searchParams.get('key') ?? 'peerjs',
    secure,
    config: { iceServers },
  }
}

function connectionOf(call: DataConnection, packets: RTCDataChannel): Connection {
  const connection: Connection = {
    address: call.peer,
    send: (text) => void (call.open && call.send(text)),
    sendPacket(bytes) {
      if (packets.readyState === 'open' && packets.bufferedAmount < LONGEST_QUEUE)
        packets.send(bytes as Uint8Array<ArrayBuffer>)
    },
    close: () => call.close(),
  }
  packets.binaryType = 'arraybuffer'
  packets.onmessage = ({ data }) =>
    data instanceof ArrayBuffer && connection.onData?.(new Uint8Array(data))
  call.on('data', (data) => typeof data === 'string' && connection.onData?.(data))
  call.on('close', () => connection.onClose?.())
  return connection
}

/** Waits for a call to open, at either end. */
function whenOpen(peer: Peer, call: DataConnection): Promise<Connection> {
  const { peerConnection } = call
  const packets = peerConnection.createDataChannel('packets', PACKET_CHANNEL)
  return new Promise((resolve, reject) => {
    const stopWaiting = (): void => {
      clearTimeout(timer)
      peer.off('error', onPeerError)
      call.off('error', onCallError)
    }
    const fail = (failure: Failure): void => {
      stopWaiting()
      call.close()
      reject(failureError(failure))
    }
    const onCallError = (): void => fail('no-route')
    const onPeerError = ({ type, message }: Error & { type: string }): void => {
      if (type === 'peer-unavailable' && message.includes(call.peer)) fail('absent')
    }
    // If they answered, they are there, and it is the way to them that is missing.
    const giveUp = (): void => fail(peerConnection.remoteDescription ? 'no-route' : 'timeout')
    const timer = setTimeout(giveUp, CALL_MILLISECONDS)
    peer.on('error', onPeerError)
    call.on('error', onCallError)
    call.once('open', () => {
      stopWaiting()
      resolve(connectionOf(call, packets))
    })
  })
}

function whenRegistered(peer: Peer): Promise<void> {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(failureError('timeout')), SERVER_MILLISECONDS)
    peer.once('open', () => resolve())
    peer.once('error', ({ type }) =>
      reject(failureError(type === 'browser-incompatible' ? 'blocked' : 'no-server')),
    )
  })
}

function answerCalls(peer: Peer, onCall: (connection: Connection) => void): void {
  let ringing = 0
  peer.on('call', (media) => media.close())
  peer.on('connection', (call) => {
    if (call.serialization !== 'raw' || ringing >= MOST_RINGING) return call.close()
    ringing++
    whenOpen(peer, call)
      .then(onCall, () => {})
      .finally(() => ringing--)
  })
}

/** A phone drops the server while its owner is in a chat, sending the link. Open connections do not need it. */
function stayRegistered(peer: Peer): void {
  const reconnect = (): unknown => peer.disconnected && !peer.destroyed && peer.reconnect()
  peer.on('disconnected', () => setTimeout(reconnect, RECONNECT_MILLISECONDS))
}

async function dial(peer: Peer, address: string): Promise<Connection> {
  if (peer.disconnected) throw failureError('no-server')
  return whenOpen(peer, peer.connect(address, { serialization: 'raw', reliable: true }))
}

export function createPeerTransport(setting: Setting): Transport {
  return {
    async listen(address, onCall, signal) {
      if (typeof RTCPeerConnection !== 'function') throw failureError('blocked')
      const library = await import('peerjs').catch(() => Promise.reject(failureError('download')))
      signal.throwIfAborted()
      const peer = new library.Peer(address, optionsFor(setting))
      signal.addEventListener('abort', () => peer.destroy())
      answerCalls(peer, onCall)
      await whenRegistered(peer)
      stayRegistered(peer)
      return (other) => dial(peer, other)
    },
  }
}
