// PeerJS's own server, on a free loopback port. It has no way to stop, so it runs in a thread that can be ended.
import type { AddressInfo } from 'node:net'
import { parentPort, workerData } from 'node:worker_threads'
import { PeerServer } from 'peer'

const options = { host: '127.0.0.1', port: 0, path: workerData as string, concurrent_limit: 200 }

PeerServer(options, (server) => parentPort?.postMessage((server.address() as AddressInfo).port))
  // One client's bad message must not end it for the others.
  .on('error', () => {})
