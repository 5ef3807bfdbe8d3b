import { readFileSync, writeFileSync } from 'node:fs'
import { defineConfig } from 'tsup'
import { catalog } from './catalog.ts'

const entry = {
  index: 'src/index.ts',
  browser: 'src/browser.ts',
  replay: 'src/replay/index.ts',
  mechanics: 'src/mechanics.ts',
  cli: 'src/cli/main.ts',
  testing: 'src/testing/index.ts',
  devtools: 'src/devtools/index.ts',
  vite: 'src/devtools/vite.ts',
}

// A bundler cannot tell that a declaration has no side effect, but it does drop whole files. Making
// each file of the optional mechanics an entry gives each a chunk of its own.
const optional = [...readFileSync(entry.mechanics, 'utf8').matchAll(/from '\.\/(.+)\.ts'/g)].map(
  ([, path]) => [path, `src/${path}.ts`],
)

const CATALOG = 'src/systems/catalog.json'
const text = `${JSON.stringify(catalog, null, 2)}\n`
if (JSON.stringify(JSON.parse(readFileSync(CATALOG, 'utf8'))) !== JSON.stringify(catalog))
  writeFileSync(CATALOG, text)

export default defineConfig({
  entry: { ...entry, ...Object.fromEntries(optional) },
  format: 'esm',
  target: 'es2022',
  platform: 'neutral',
  external: [/^node:/],
  removeNodeProtocol: false,
  dts: { entry },
  sourcemap: true,
  clean: true,
})
