import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

const source = (path: string): string =>
  fileURLToPath(new URL(`packages/engine/src/${path}`, import.meta.url))

export default defineConfig({
  resolve: {
    // Tests run on the engine's source, so they need no build first.
    alias: {
      '@orrery/engine/testing': source('testing/index.ts'),
      '@orrery/engine/replay': source('replay/index.ts'),
      '@orrery/engine/mechanics': source('mechanics/index.ts'),
      '@orrery/engine/browser': source('browser.ts'),
      '@orrery/engine': source('index.ts'),
    },
  },
  test: {
    include: ['{apps,packages,checks}/**/*.test.ts'],
    testTimeout: 120_000,
    // Worlds share no state, so the tests can share the loaded engine.
    isolate: false,
    setupFiles: ['scripts/seed-properties.ts'],
  },
})
