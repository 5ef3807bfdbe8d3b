import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { get } from 'node:http'
import { join } from 'node:path'
import { orrery } from '@orrery/engine/vite'
import { build, preview } from 'vite'
import { expect, onTestFinished, test, vi } from 'vitest'
import { attempt, temporaryFolder } from './project.ts'

const SETTING = {
  signalling: 'wss://example.test/?key=a&b',
  iceServers: [{ urls: 'stun:example.test' }],
}

/** Builds a page with ORRERY_ONLINE set to this. */
async function built(setting) {
  const root = temporaryFolder()
  const config = { root, configFile: false, logLevel: 'silent', plugins: [orrery()] }
  writeFileSync(join(root, 'index.html'), '<head><title>Game</title></head>')
  vi.stubEnv('ORRERY_ONLINE', setting)
  await build(config).finally(() => vi.unstubAllEnvs())
  return { config, html: readFileSync(join(root, 'dist/index.html'), 'utf8') }
}

async function previewed(config) {
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } })
  onTestFinished(() => server.close())
  return server.resolvedUrls.local[0]
}

function settingsIn(html) {
  const tags = html.matchAll(/<meta name="orrery-online" content="(.*?)">/g)
  return [...tags].map(([, json]) =>
    JSON.parse(json.replaceAll('&quot;', '"').replaceAll('&amp;', '&')),
  )
}

/** The status with which the server meets a WebSocket from a page of some origin. */
async function upgradeStatus(site, path, origin) {
  const headers = {
    origin,
    connection: 'Upgrade',
    upgrade: 'websocket',
    'sec-websocket-version': 13,
    'sec-websocket-key': btoa('0123456789abcdef'),
  }
  const request = get(new URL(`${path}peerjs?key=peerjs&id=a&token=b`, site), { headers })
  const [response, socket] = await Promise.race([
    once(request, 'upgrade'),
    once(request, 'response'),
  ])
  socket?.destroy()
  return response.statusCode
}

test('a build has the servers that ORRERY_ONLINE names, which a preview leaves alone', async () => {
  const { config, html } = await built(JSON.stringify(SETTING))
  expect(settingsIn(html)).toEqual([SETTING])
  expect(settingsIn(await (await fetch(await previewed(config))).text())).toEqual([SETTING])
  await expect(built('{"signaling":"/"}')).rejects.toThrow(/signaling.*signalling/s)
})

test("with no setting a build names no server, and a preview runs one for the site's own pages", async () => {
  const { config, html } = await built('')
  expect(settingsIn(html)).toEqual([])
  const site = await previewed(config)
  const [{ signalling, ...others }] = settingsIn(await (await fetch(site)).text())
  expect(others).toEqual({})
  expect(await upgradeStatus(site, signalling, new URL(site).origin)).toBe(101)
  expect(await upgradeStatus(site, signalling, 'http://example.test')).toBe(403)
  writeFileSync(join(config.root, 'private.html'), 'Not of the build')
  expect(await (await fetch(`${site}..%2Fprivate.html`)).text()).not.toContain('Not of the build')
})

test('npm start refuses an option that a shell would read', async () => {
  expect(await attempt('node scripts/run.mjs start "--host;x"')).toMatchObject({
    code: 1,
    output: expect.stringMatching(/^Usage/),
  })
})
