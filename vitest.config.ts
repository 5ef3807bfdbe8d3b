import { fileURLToPath } from 'node:url'
import { defaultExclude, defineConfig } from 'vitest/config'
import { mapsPlugin } from './packages/engine/src/devtools/vite-maps.ts'

const source = (path: string): string =>
  fileURLToPath(new URL(`packages/engine/src/${path}`, import.meta.url))

const shared = {
  testTimeout: 240_000,
  // Worlds share no state, so the tests can share the loaded engine.
  isolate: false,
  setupFiles: ['scripts/seed-properties.ts'],
}

/** The engine's tests that simulate for minutes. On its source they would take four times as long. */
const LONG_RUNS = [
  'packages/engine/src/systems/{characters,collision,gravity}/*.test.ts',
  'packages/engine/src/testing/{playtest,used-world}.test.ts',
  'packages/engine/src/net/*.test.ts',
  'packages/engine/examples/*/*.test.ts',
]

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      {
        // Most of the engine's tests run on its source, so they need no build first.
        plugins: [mapsPlugin()],
        resolve: {
          alias: {
            '@orrery/engine/testing': source('testing/index.ts'),
            '@orrery/engine/net': source('net/index.ts'),
            '@orrery/engine/replay': source('replay/index.ts'),
            '@orrery/engine/maps': source('maps/index.ts'),
            '@orrery/engine/mechanics': source('mechanics.ts'),
            '@orrery/engine/browser': source('browser.ts'),
            '@orrery/engine': source('index.ts'),
          },
        },
        test: {
          ...shared,
          name: 'engine',
          include: ['packages/engine/**/*.test.ts'],
          exclude: [...defaultExclude, ...LONG_RUNS],
        },
      },
      {
        // The rest run on the built engine, as a user's would. It is also several times faster.
        plugins: [mapsPlugin()],
        test: {
          ...shared,
          // Projects start in the order of their names, and these are the slow ones.
          name: 'built',
          include: ['{apps,checks,packages/create,packages/playground}/**/*.test.ts', ...LONG_RUNS],
          server: { deps: { external: [/packages\/engine\/dist/] } },
        },
      },
    ],
  },
})
