import { fileURLToPath } from 'node:url'
import { chunksPlugin } from './vite-chunks.ts'
import { hotReloadPlugin } from './vite-hot-reload.ts'
import { mapsPlugin } from './vite-maps.ts'
import { onlinePlugin } from './vite-online.ts'
import type { GivenConfig, VitePlugin } from './vite-plugin.ts'
import { startNoticePlugin } from './vite-start-notice.ts'

export type { VitePlugin }
export { onlinePlugin }

const pathOf = (name: string): string => fileURLToPath(new URL(name, import.meta.url))

// Vite cannot foresee the import that hot reload adds, nor one whose name is worked out. Finding a
// library late, it would reload the page, and put its player out of any room.
const optimizeDeps = import.meta.url.includes('node_modules')
  ? { include: ['@orrery/engine/devtools'] }
  : { entries: ['*.html', ...['bundlers/devtools.js', 'bundlers/browser.js'].map(pathOf)] }

const BUILD_DEFAULTS = {
  // Pictures inlined as data: URLs would break under a strict Content-Security-Policy.
  assetsInlineLimit: 0,
  chunkSizeWarningLimit: 1000,
  // The first with top-level await.
  target: 'es2022',
}

/** Vite lays these over the project's settings, so they leave out whatever the project has set. */
function defaultsFor({ base, build = {} }: GivenConfig): object {
  const unset = Object.entries(BUILD_DEFAULTS).filter(
    ([key]) => build[key as keyof typeof BUILD_DEFAULTS] === undefined,
  )
  // Relative addresses let the build be served from any folder.
  return { base: base ?? './', build: Object.fromEntries(unset), optimizeDeps }
}

/** The chord library fills a table of scales as it loads, which keeps that table in a game that reads none. */
const dropScales: VitePlugin = {
  name: 'orrery:drop-scales',
  apply: 'build',
  transform: (_code, id) =>
    id.includes('@tonaljs/scale-type') ? { moduleSideEffects: false } : undefined,
}

const REGISTER_ATLASES = `
import { spritesheetAsset } from '../spritesheet/spritesheetAsset.mjs'
extensions.add(spritesheetAsset)`

/** PixiJS registers its loader of atlases on any import. This leaves it to `Assets`, its only user. */
const deferAtlases: VitePlugin = {
  name: 'orrery:defer-atlases',
  apply: 'build',
  transform(code, id) {
    if (id.endsWith('/pixi.js/lib/spritesheet/init.mjs')) return { moduleSideEffects: false }
    if (id.endsWith('/pixi.js/lib/assets/Assets.mjs'))
      return { code: code + REGISTER_ATLASES, map: null }
  },
}

/**
 * Sets Vite up for a game, and lets it import maps. In development it adds the inspector, hot reload
 * and a server for online play, and to a build it adds a notice for when the game's script cannot run.
 */
export function orrery(): VitePlugin[] {
  return [
    { name: 'orrery', config: defaultsFor },
    chunksPlugin,
    dropScales,
    deferAtlases,
    mapsPlugin(),
    hotReloadPlugin(),
    startNoticePlugin(),
    onlinePlugin(),
  ]
}
