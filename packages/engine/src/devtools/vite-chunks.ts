// Lets the engine fetch parts of PixiJS while `play` is loading. That is safe only if no chunk takes
// shared code from the entry, which may be waiting at `await play()`.
import type { GivenConfig, VitePlugin } from './vite-plugin.ts'

/** Whether a project builds pages, and leaves it to Vite how they are split. */
function isSplitByVite({ build = {} }: GivenConfig): boolean {
  const { output, experimental } = build.rolldownOptions ?? build.rollupOptions ?? {}
  return !build.lib && !build.ssr && !output && !experimental
}

export const chunksPlugin: VitePlugin = {
  name: 'orrery:chunks',
  apply: 'build',
  config(given) {
    // A Vite that is built on Rollup has no such setting.
    if (!this?.meta?.rolldownVersion || !isSplitByVite(given)) return {}
    return {
      define: { 'import.meta.env.ORRERY_APART': 'true' },
      build: { rolldownOptions: { experimental: { chunkOptimization: false } } },
    }
  },
}
