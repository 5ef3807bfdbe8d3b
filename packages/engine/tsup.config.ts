import { readFileSync, writeFileSync } from 'node:fs'
import { defineConfig } from 'tsup'
import { bundleOrder } from './build/bundle-order.ts'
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
  cli: 'src/cli/main.ts',
  testing: 'src/testing/index.ts',
  devtools: 'src/devtools/index.ts',
  vite: 'src/devtools/vite.ts',
}

const CATALOG = 'src/systems/catalog.json'
const text = `${JSON.stringify(catalog, null, 2)}\n`
if (JSON.stringify(JSON.parse(readFileSync(CATALOG, 'utf8'))) !== JSON.stringify(catalog))
  writeFileSync(CATALOG, text)

export default defineConfig({
  entry: {
    ...entry,
    ...separateFiles,
    'playtest-thread': 'src/cli/playtest-thread.ts',
    'signalling-thread': 'src/devtools/signalling-thread.ts',
  },
  esbuildPlugins: [keepFilesApart, shortenNames(Object.values(entry))],
  plugins: [bundleOrder],
  format: 'esm',
  target: 'es2022',
  platform: 'neutral',
  external: [/^node:/],
  removeNodeProtocol: false,
  // Checking types is left to `tsc`: here it would be nearly half of the build.
  dts: { entry, compilerOptions: { noCheck: true } },
  sourcemap: true,
  clean: true,
})
