import { defineConfig } from 'tsup'

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    browser: 'src/browser.ts',
    replay: 'src/replay/index.ts',
    mechanics: 'src/mechanics.ts',
    cli: 'src/cli/main.ts',
    testing: 'src/testing/index.ts',
    devtools: 'src/devtools/index.ts',
    vite: 'src/devtools/vite.ts',
  },
  format: 'esm',
  target: 'es2022',
  platform: 'neutral',
  external: [/^node:/],
  removeNodeProtocol: false,
  dts: true,
  sourcemap: true,
  clean: true,
})
