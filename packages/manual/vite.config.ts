import { defineConfig, type Plugin } from 'vite'
import { buildManual } from './site/manual.ts'

const manual: Plugin = {
  name: 'manual',
  enforce: 'post',
  async generateBundle(_options, bundle) {
    const named = (ending: string): string =>
      Object.keys(bundle).find((name) => name.startsWith('assets/main') && name.endsWith(ending)) ??
      this.error(`The bundle has no ${ending} file.`)
    const files = await buildManual({ script: named('.js'), styles: named('.css') })
    for (const [fileName, source] of files) this.emitFile({ type: 'asset', fileName, source })
  },
}

export default defineConfig({
  base: './',
  logLevel: 'warn',
  build: {
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: { input: 'src/main.ts', checks: { pluginTimings: false } },
  },
  plugins: [manual],
})
