// Serves signalling at a path of the site's own server, so it listens wherever the site does and nowhere else.
import { once } from 'node:events'
import type { IncomingMessage } from 'node:http'
import { connect } from 'node:net'
import type { Duplex } from 'node:stream'
import { Worker } from 'node:worker_threads'
import type { SiteServer } from './vite-plugin.ts'

export const SIGNALLING_PATH = '/@orrery/signalling/'

const MISSING = "Online play needs PeerJS's server. Run: npm install --save-dev peer"

/** Any page that the developer has open could otherwise use it. */
function isFromSite({ headers: { origin, host } }: IncomingMessage): boolean {
  return origin === `http://${host}` || origin === `https://${host}`
}

function forward(request: IncomingMessage, socket: Duplex, head: Buffer, port: number): void {
  const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`)
  const upstream = connect(port, '127.0.0.1')
  upstream.write(`GET ${request.url} HTTP/1.1\r\n${headers.join('')}\r\n`)
  upstream.write(head)
  upstream.on('error', () => socket.destroy())
  socket.on('close', () => upstream.destroy())
  socket.pipe(upstream).pipe(socket)
}

/** The server starts at the first call, so a project that never goes online need not install it. */
export function serveSignalling({ httpServer, config }: SiteServer): void {
  let running: { readonly thread: Worker; readonly port: Promise<number[]> } | undefined

  function start(): NonNullable<typeof running> {
    const thread = new Worker(new URL('signalling-thread.js', import.meta.url), {
      workerData: SIGNALLING_PATH,
    })
    thread.unref()
    thread.on('error', ({ code, message }: NodeJS.ErrnoException) => {
      running = undefined
      config.logger.error(code === 'ERR_MODULE_NOT_FOUND' ? MISSING : message)
    })
    return { thread, port: once(thread, 'message') }
  }

  function onUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    if (!request.url?.startsWith(SIGNALLING_PATH)) return
    socket.on('error', () => socket.destroy())
    if (!isFromSite(request)) {
      socket.end('HTTP/1.1 403 Forbidden\r\n\r\n')
      return
    }
    running ??= start()
    running.port.then(
      ([port]) => socket.destroyed || forward(request, socket, head, port),
      () => socket.destroy(),
    )
  }

  httpServer?.on('upgrade', onUpgrade)
  httpServer?.on('close', () => void running?.thread.terminate())
}
