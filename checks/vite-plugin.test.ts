import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build, resolveConfig } from 'vite'
import { expect, test } from 'vitest'
import { orrery } from '../packages/engine/dist/vite.js'
import { temporaryFolder } from './project.ts'

const configWith = (more) => ({
  configFile: false,
  logLevel: 'silent',
  plugins: [orrery()],
  ...more,
})

test.each([
  [{}, { target: 'es2022', assetsInlineLimit: 0, chunkSizeWarningLimit: 1000 }],
  [{ target: 'esnext' }, { target: 'esnext', assetsInlineLimit: 0 }],
  [{ target: ['safari17'] }, { target: ['safari17'] }],
  [{ assetsInlineLimit: 99 }, { target: 'es2022', assetsInlineLimit: 99 }],
  [{ chunkSizeWarningLimit: 50 }, { chunkSizeWarningLimit: 50 }],
])("the plugin's defaults give way to a project's %j", async (given, wanted) => {
  expect((await resolveConfig(configWith({ build: given }), 'build')).build).toMatchObject(wanted)
})

test.each([
  [undefined, '../../'],
  ['/games/', '/games/'],
])("with base %s, a page in a folder finds the start notice's script", async (base, prefix) => {
  const root = temporaryFolder()
  const input = join(root, 'a/b/index.html')
  mkdirSync(join(root, 'a/b'), { recursive: true })
  writeFileSync(input, '<script type="module">document.title = "Game"</script>')
  const { output } = await build(
    configWith({ root, base, build: { write: false, rolldownOptions: { input } } }),
  )
  const [page, script] = [/\.html$/, /start-notice/].map((name) =>
    output.find(({ fileName }) => name.test(fileName)),
  )
  expect(page.source).toContain(`<script src="${prefix}${script.fileName}">`)
})
