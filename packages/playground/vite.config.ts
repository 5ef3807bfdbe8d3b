import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { defineConfig, type Plugin } from 'vite'
import { packExamples } from './build/examples.ts'
import { bundleRuntimes } from './build/runtimes.ts'
import { packStarter } from './build/starter.ts'
import { gatherTypes } from './build/types.ts'

const GENERATED = new URL('generated/', import.meta.url)

/** Writes the files that the page fetches. They are imported by `?url`, so each gets a hashed name. */
const generate: Plugin = {
  name: 'generate',
  async buildStart() {
    const made = await Promise.all([bundleRuntimes(), packStarter(), packExamples(), gatherTypes()])
    rmSync(GENERATED, { recursive: true, force: true })
    mkdirSync(new URL('examples', GENERATED), { recursive: true })
    for (const [name, content] of made.flatMap((files) => Object.entries(files)))
      writeFileSync(new URL(name, GENERATED), content)
  },
}

export default defineConfig({
  base: './',
  // TypeScript's compiler is one file of several megabytes.
  build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 4000, reportCompressedSize: false },
  plugins: [generate],
})
