import { join } from 'node:path'
import { build } from 'vite'
import { expect, test } from 'vitest'
import { sh, temporaryFolder } from './project.ts'

test('no replay with a valid checksum exhausts 256 MB, hangs, or fails unexplained', async () => {
  const outDir = temporaryFolder()
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: {
      ssr: 'checks/replay-fuzz.fixture.ts',
      outDir,
      rolldownOptions: { output: { entryFileNames: 'fuzz.mjs' } },
    },
  })
  const counts = JSON.parse(await sh(`node --max-old-space-size=256 "${join(outDir, 'fuzz.mjs')}"`))
  expect(counts.opened).toBeGreaterThan(50)
  expect(counts.refused).toBeGreaterThan(1000)
})
