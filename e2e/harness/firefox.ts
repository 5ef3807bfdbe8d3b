// Playwright drives only its own patched Firefox, so Puppeteer drives the one that people have.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { test as base, expect } from '@playwright/test'
import { ensureFirefox, ensureXvfb } from '../../scripts/firefox.mjs'

/** Firefox calls on its makers' services unasked. With the tests' server for a proxy, those calls end there. */
function loopbackOnly() {
  const { hostname, port } = new URL(process.env.ORIGIN)
  return {
    'network.proxy.type': 1,
    'network.proxy.http': hostname,
    'network.proxy.http_port': Number(port),
    'network.proxy.ssl': hostname,
    'network.proxy.ssl_port': Number(port),
    'network.proxy.allow_bypass': false,
    'network.proxy.failover_direct': false,
    'network.dns.disabled': true,
    'network.trr.mode': 5,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
  }
}

const FRUGAL = {
  // Drawing in software is slow, and a game runs as many ticks a second in few frames as in many.
  'layout.frame_rate': 8,
  // Spare processes would be started and never used.
  'dom.ipc.processPrelaunch.enabled': false,
}

/** Starts an X server with no screen, on the first free display. */
async function startDisplay() {
  const args = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1024x768x24']
  const server = spawn(ensureXvfb(), args, { stdio: ['ignore', 'pipe', 'inherit'] })
  const [number] = await Promise.race([once(server.stdout, 'data'), once(server, 'close')])
  if (!Buffer.isBuffer(number)) throw new Error('Xvfb did not start.')
  return {
    env: { DISPLAY: `:${Number.parseInt(number, 10)}`, MOZ_ENABLE_WAYLAND: '0' },
    stop: () => server.kill(),
  }
}

export const test = base.extend({
  firefox: [
    async ({ browserName: _ }, use) => {
      const { launch } = await import('puppeteer-core')
      const executablePath = await ensureFirefox()
      const display = process.platform === 'linux' ? await startDisplay() : undefined
      try {
        const firefox = await launch({
          browser: 'firefox',
          executablePath,
          headless: !display,
          env: { ...process.env, ...display?.env },
          extraPrefsFirefox: { ...loopbackOnly(), ...FRUGAL, 'webgl.force-enabled': true },
          defaultViewport: { width: 640, height: 400 },
          timeout: 120_000,
        })
        await use(firefox)
        await firefox.close()
      } finally {
        display?.stop()
      }
    },
    { scope: 'worker', timeout: 600_000 },
  ],

  /** A page of Puppeteer's. Any error in it fails the test, as does a request to another host. */
  tab: async ({ firefox }, use) => {
    const tab = await firefox.newPage()
    const problems = []
    tab.setDefaultTimeout(60_000)
    tab.on('pageerror', (error) => problems.push(error.stack ?? error.message))
    tab.on('console', (message) => message.type() === 'error' && problems.push(message.text()))
    await tab.evaluateOnNewDocument(() => {
      addEventListener('orrery:ready', (event) => Object.assign(window, { handle: event.detail }))
      // The site's policy allows no other host.
      addEventListener('securitypolicyviolation', ({ blockedURI }) =>
        console.error(`Blocked: ${blockedURI}`),
      )
    })
    await use(tab)
    await tab.close()
    expect(problems).toEqual([])
  },
})
