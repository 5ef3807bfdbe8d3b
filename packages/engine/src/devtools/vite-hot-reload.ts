// The server's half of hot reload.
import type { VitePlugin } from './vite-plugin.ts'

const CALLS_PLAY = /import\s*\{[^}]*\bplay\b[^}]*\}\s*from\s*['"]@orrery\/engine\/browser['"]/

/** A module of its own, which runs even when the game's modules cannot. */
const DEVTOOLS = '/@orrery/devtools'

export function hotReloadPlugin(): VitePlugin {
  const entries = new Set<string>()
  let base = '/'

  return {
    name: 'orrery:hot-reload',
    apply: 'serve',
    configResolved(config) {
      base = config.base
    },
    resolveId: (id) => (id === DEVTOOLS ? id : undefined),
    load(id) {
      if (id !== DEVTOOLS) return undefined
      return `import { inspectGames } from '@orrery/engine/devtools'
inspectGames(import.meta.hot, ${JSON.stringify(base)})`
    },
    transformIndexHtml: () => [
      {
        tag: 'script',
        attrs: { type: 'module', src: base + DEVTOOLS.slice(1) },
        injectTo: 'head-prepend',
      },
    ],
    transform(code, id, options) {
      // A server that renders the page has no game to inspect.
      if (options?.ssr) return undefined
      entries.delete(id)
      if (id.includes('node_modules') || !CALLS_PLAY.test(code)) return undefined
      entries.add(id)
      // The import serves a page that Vite did not write. All goes on the first line, so that line
      // numbers in errors stay right.
      return { code: `import '${DEVTOOLS}';import.meta.hot.accept();${code}`, map: null }
    },
    hotUpdate(): undefined {
      // Once an import has failed to resolve, Vite forgets that its importer accepts updates, and
      // would answer the next save by reloading the page.
      for (const id of entries) {
        const entry = this.environment.moduleGraph.getModuleById(id)
        if (entry) entry.isSelfAccepting = true
      }
    },
  }
}
