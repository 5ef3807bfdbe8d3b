// Tells a page where its servers for online play are. A build has only those that ORRERY_ONLINE names.
// Vite's own servers add theirs as they serve a page, so the files that a build wrote stay as they are.
import { readFile } from 'node:fs/promises'
import { join, resolve, sep } from 'node:path'
import escapeHtml from 'escape-html'
import { parseSetting, type Setting } from '../online/setting.ts'
import { SETTING_NAME } from '../online/setting-name.ts'
import { SIGNALLING_PATH, serveSignalling } from './signalling.ts'
import type { SiteServer, VitePlugin } from './vite-plugin.ts'

const HAS_SETTING = new RegExp(`<meta[^>]+name=["']?${SETTING_NAME}`)

function askedSetting(): Setting | undefined {
  const json = process.env.ORRERY_ONLINE
  return json ? parseSetting(json) : undefined
}

function localSetting({ httpServer, resolvedUrls }: SiteServer): Setting | undefined {
  const [address] = resolvedUrls?.network ?? []
  if (!httpServer) return undefined
  return { signalling: SIGNALLING_PATH, networkOrigin: address && new URL(address).origin }
}

/** The built page that a request is for, if it is for one. */
async function readPage({ config }: SiteServer, url: string): Promise<string | undefined> {
  const folder = resolve(config.root, config.build.outDir)
  const base = config.base.startsWith('/') ? config.base : '/'
  const path = decodeURIComponent(url.split('?')[0]).replace(/\/$/, '/index.html')
  const file = join(folder, path.slice(base.length))
  const isPage = path.startsWith(base) && file.startsWith(folder + sep) && file.endsWith('.html')
  return isPage ? readFile(file, 'utf8') : undefined
}

function withSetting(html: string, setting: Setting | undefined): string {
  if (!setting || HAS_SETTING.test(html)) return html
  const tag = `<meta name="${SETTING_NAME}" content="${escapeHtml(JSON.stringify(setting))}">`
  return html.includes('</head>') ? html.replace('</head>', () => `${tag}</head>`) : html + tag
}

function previewWithSetting(server: SiteServer): void {
  serveSignalling(server)
  server.middlewares.use(async ({ url = '' }, response, next) => {
    const html = await readPage(server, url).catch(() => undefined)
    if (html === undefined) return next()
    for (const [name, value] of Object.entries(server.config.preview.headers ?? {}))
      response.setHeader(name, String(value))
    response.setHeader('Content-Type', 'text/html')
    response.setHeader('Cache-Control', 'no-cache')
    response.end(withSetting(html, localSetting(server)))
  })
}

/** The part of `orrery` that is for online play. Alone, it suits a site that only serves games that are already built. */
export function onlinePlugin(): VitePlugin {
  let developing: SiteServer | undefined
  return {
    name: 'orrery:online',
    configureServer(server) {
      developing = server
      serveSignalling(server)
    },
    configurePreviewServer: previewWithSetting,
    transformIndexHtml(html) {
      const setting = askedSetting() ?? (developing && localSetting(developing))
      if (!setting || HAS_SETTING.test(html)) return []
      const attrs = { name: SETTING_NAME, content: JSON.stringify(setting) }
      return [{ tag: 'meta', attrs, injectTo: 'head' }]
    },
  }
}
