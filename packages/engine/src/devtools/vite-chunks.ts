// Left to itself, the bundler makes a chunk of each piece of code that the page shares with a later
// download, and small files pack badly. This keeps all such code in one, apart from the entry.
import type { GivenConfig, VitePlugin } from './vite-plugin.ts'

/** Whether a project builds one page, and leaves it to Vite how that is split. */
function isPlainPage({ build = {} }: GivenConfig): boolean {
  const { input = '', output } = build.rolldownOptions ?? build.rollupOptions ?? {}
  return !build.lib && !build.ssr && !output && typeof input === 'string'
}

/** A game's own files are left out, since one of them may be waiting at `await play()`. */
const SHARED = {
  name: 'shared',
  minShareCount: 2,
  test: /[\\/](node_modules|engine[\\/]dist)[\\/]|^\0/,
  includeDependenciesRecursively: false,
}

export const chunksPlugin: VitePlugin = {
  name: 'orrery:chunks',
  apply: 'build',
  config(given) {
    // A Vite that is built on Rollup has no such groups.
    if (!this?.meta?.rolldownVersion || !isPlainPage(given)) return {}
    return {
      define: { 'import.meta.env.ORRERY_APART': 'true' },
      build: { rolldownOptions: { output: { codeSplitting: { groups: [SHARED] } } } },
    }
  },
  transform(code, id) {
    // A page is never a worker, and what PixiJS's two environments share would count as shared code.
    if (id.endsWith('/pixi.js/lib/environment-webworker/webworkerExt.mjs'))
      return { code: code.replace(/import\(.\.\/webworkerAll\.mjs.\)/, 'undefined'), map: null }
  },
}
