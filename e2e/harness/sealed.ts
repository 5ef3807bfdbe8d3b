// WebRTC offers every address that a machine has, and sends to them. So the browser and its servers
// run in a network namespace that has only loopback. Where there can be none, these tests fail.
import { spawn } from 'node:child_process'
import { resolve } from 'node:path'
import { findProgram, installFromDebian } from '../../scripts/programs.mjs'
import { test as base } from './test.ts'

const ENTER = resolve('e2e/harness/enter-namespace.sh')
const VITE = resolve('node_modules/vite/bin/vite.js')

/** Stands for the machine's address on a local network. */
export const SECOND_ADDRESS = '127.0.0.2'

const NEEDS = 'The WebRTC tests need Linux, with unshare, nsenter, ip and user namespaces.'

/** Starts a program, and waits until it prints something. */
function startProgram(program, args, options, wanted) {
  const child = spawn(program, args, options)
  let output = ''
  return new Promise((started, failed) => {
    const hear = (text) => {
      output += text
      const found = output.match(wanted)
      if (found) started({ child, found: found[0] })
    }
    child.stdout.on('data', hear)
    child.stderr.on('data', hear)
    child.on('error', (error) => failed(new Error(`${NEEDS}\n${error}`)))
    child.on('close', () => failed(new Error(`${NEEDS}\n${program} ended:\n${output}`)))
  })
}

export const test = base.extend({
  /** Gives the environment in which `ENTER` runs a program in the namespace. */
  envFor: [
    async ({ browserName: _ }, use) => {
      process.env.PATH += ':/usr/sbin:/sbin'
      if (!findProgram(['ip'])) installFromDebian('iproute2')
      // It holds the namespace until its input closes.
      const script = `ip link set lo up && ip address add ${SECOND_ADDRESS}/8 dev lo && echo sealed && exec cat`
      const { child } = await startProgram('unshare', ['-rn', 'sh', '-c', script], {}, /^sealed$/m)
      await use((PROGRAM) => ({ ...process.env, HOLDER: String(child.pid), PROGRAM }))
      child.stdin.end()
    },
    { scope: 'worker' },
  ],

  launchOptions: [
    ({ launchOptions, envFor }, use) =>
      use({
        executablePath: ENTER,
        env: envFor(launchOptions.executablePath),
        args: [
          ...launchOptions.args,
          '--allow-loopback-in-peer-connection',
          '--disable-features=WebRtcHideLocalIpsWithMdns',
        ],
      }),
    { scope: 'worker' },
  ],

  // Without it Chromium offers only the address of its default route, and here there is none.
  permissions: ['microphone', 'clipboard-read', 'clipboard-write'],

  /** Runs Vite in the namespace, and gives its address. */
  serve: async ({ envFor }, use) => {
    const children = []
    await use(async (cwd, ...args) => {
      const env = { ...envFor(process.execPath), NO_COLOR: '1', FORCE_COLOR: '0' }
      // A build in this process has left it set to production.
      delete env.NODE_ENV
      const { child, found } = await startProgram(
        ENTER,
        // Vite allows a project one server, and each worker needs one in its own namespace.
        [VITE, ...args, '--bypass-lock'],
        { cwd, env },
        /(?<=Local: +)http:\S+\/(?=\s)/,
      )
      children.push(child)
      return found.replace('localhost', '127.0.0.1')
    })
    for (const child of children) child.kill()
  },
})
