import { fileURLToPath } from 'node:url'

/** As much of a Vite plugin as this one uses, so that the engine need not depend on Vite. */
export interface VitePlugin {
  readonly name: string
  readonly apply?: 'serve'
  config?(given: { base?: string }): object
  transform?(code: string, id: string): { code: string; map: null } | undefined
}

const CALLS_PLAY = /import\s*\{[^}]*\bplay\b[^}]*\}\s*from\s*['"]@orrery\/engine\/browser['"]/

// Vite cannot foresee the import that is added below. Finding it late, it would reload the page.
const optimizeDeps = import.meta.url.includes('node_modules')
  ? { include: ['@orrery/engine/devtools'] }
  : { entries: ['*.html', fileURLToPath(new URL('devtools.js', import.meta.url))] }

/** Sets Vite up for a game. In development it also adds the inspector and hot reload. */
export function orrery(): VitePlugin[] {
  const builds: VitePlugin = {
    name: 'orrery',
    config: ({ base }) => ({
      // Relative addresses let the build be served from any folder.
      base: base ?? './',
      // Pictures inlined as data: URLs would break under a strict Content-Security-Policy.
      build: { assetsInlineLimit: 0, target: 'es2022', chunkSizeWarningLimit: 1000 },
      optimizeDeps,
    }),
  }
  const inspector: VitePlugin = {
    name: 'orrery:inspector',
    apply: 'serve',
    transform(code, id) {
      if (id.includes('node_modules') || !CALLS_PLAY.test(code)) return undefined
      const added = [
        "import { inspectGames as orreryInspectGames } from '@orrery/engine/devtools'",
        'import.meta.hot.accept()',
        'orreryInspectGames(import.meta.hot)',
      ]
      // All on the first line, so that line numbers in errors stay right.
      return { code: `${added.join(';')};${code}`, map: null }
    },
  }
  return [builds, inspector]
}
