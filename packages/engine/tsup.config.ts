import { readFileSync, writeFileSync } from 'node:fs'
import { defineConfig, type Options } from 'tsup'
import { bundleOrder } from './build/bundle-order.ts'
import { constantBindings } from './build/constant-bindings.ts'
import { keepFilesApart, separateFiles } from './build/separate-files.ts'
import { shortenNames } from './build/shorten-names.ts'
import { catalog } from './catalog.ts'

const entry = {
  index: 'src/index.ts',
  browser: 'src/browser.ts',
  replay: 'src/replay/index.ts',
  net: 'src/net/index.ts',
  maps: 'src/maps/index.ts',
  mechanics: 'src/mechanics.ts',
  testing: 'src/testing/index.ts',
  devtools: 'src/devtools/index.ts',
}

/** The entries that only ever run under Node. */
const tools = { cli: 'src/cli/main.ts', vite: 'src/devtools/vite.ts' }

const CATALOG = 'src/systems/catalog.json'
const text = `${JSON.stringify(catalog, null, 2)}\n`
if (JSON.stringify(JSON.parse(readFileSync(CATALOG, 'utf8'))) !== JSON.stringify(catalog))
  writeFileSync(CATALOG, text)

const shared: Options = {
  format: 'esm',
  target: 'es2022',
  platform: 'neutral',
  external: [/^node:/],
  removeNodeProtocol: false,
  sourcemap: true,
}

const shortNames = shortenNames(Object.values({ ...entry, ...tools }))

/** For tests, playtests and servers, which run the files as they are. */
const forNode: Options = {
  ...shared,
  entry: {
    ...entry,
    ...tools,
    'playtest-thread': 'src/cli/playtest-thread.ts',
    'signalling-thread': 'src/devtools/signalling-thread.ts',
  },
  esbuildPlugins: [shortNames],
  plugins: [constantBindings],
  // Checking types is left to `tsc`: here it would be nearly half of the build.
  dts: { entry: { ...entry, ...tools }, compilerOptions: { noCheck: true } },
  clean: ['!bundlers/**'],
}

/** For bundlers, which must be able to leave out what a game does not use. */
const forBundlers: Options = {
  ...shared,
  entry: { ...entry, ...separateFiles },
  outDir: 'dist/bundlers',
  esbuildPlugins: [keepFilesApart, shortNames],
  plugins: [bundleOrder],
  clean: true,
}

export default defineConfig([forNode, forBundlers])
