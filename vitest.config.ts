import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'
import { mapsPlugin } from './packages/engine/src/devtools/vite-maps.ts'

const source = (path: string): string =>
  fileURLToPath(new URL(`packages/engine/src/${path}`, import.meta.url))

const shared = {
  testTimeout: 240_000,
  // Worlds share no state, so the tests can share the loaded engine.
  isolate: false,
  setupFiles: ['scripts/seed-properties.ts'],
}

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      {
        // The engine's tests run on its source, so they need no build first.
        plugins: [mapsPlugin()],
        resolve: {
          alias: {
            '@orrery/engine/testing': source('testing/index.ts'),
            '@orrery/engine/replay': source('replay/index.ts'),
            '@orrery/engine/maps': source('maps/index.ts'),
            '@orrery/engine/mechanics': source('mechanics.ts'),
            '@orrery/engine/browser': source('browser.ts'),
            '@orrery/engine': source('index.ts'),
          },
        },
        test: { ...shared, name: 'engine', include: ['packages/engine/**/*.test.ts'] },
      },
      {
        // The rest run on the built engine, as a user's would. It is also several times faster.
        plugins: [mapsPlugin()],
        test: {
          ...shared,
          name: 'product',
          include: ['{apps,checks,packages/create}/**/*.test.ts'],
          server: { deps: { external: [/packages\/engine\/dist/] } },
        },
      },
    ],
  },
})
