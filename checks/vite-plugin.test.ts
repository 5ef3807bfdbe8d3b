import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { orrery } from '@orrery/engine/vite'
import { build, createServer, resolveConfig } from 'vite'
import { expect, onTestFinished, test } from 'vitest'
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

test('a development server can load a file that imports play, to render a page', async () => {
  const root = temporaryFolder()
  symlinkSync(resolve('apps/hawkins-wormhole/node_modules'), join(root, 'node_modules'), 'junction')
  const page = "import { play } from '@orrery/engine/browser'; export const kind = typeof play"
  writeFileSync(join(root, 'page.js'), page)
  const server = await createServer(
    configWith({
      root,
      cacheDir: join(root, 'cache'),
      server: { middlewareMode: true, ws: false, watch: null },
      ssr: { external: ['@orrery/engine'] },
    }),
  )
  onTestFinished(() => server.close())
  expect((await server.ssrLoadModule('/page.js')).kind).toBe('function')
})

/** The files of PixiJS that a build of this script keeps. */
async function pixiFilesIn(script) {
  const root = temporaryFolder()
  symlinkSync(resolve('apps/hawkins-wormhole/node_modules'), join(root, 'node_modules'), 'junction')
  writeFileSync(join(root, 'index.html'), `<script type="module">${script}</script>`)
  const { output } = await build(configWith({ root, build: { write: false } }))
  const page = output.find(({ isEntry }) => isEntry)
  return output
    .filter((chunk) => chunk === page || page.imports.includes(chunk.fileName))
    .flatMap(({ modules }) => Object.entries(modules))
    .filter(([id, { renderedLength }]) => id.includes('pixi.js') && renderedLength > 0)
    .map(([id]) => basename(id, '.mjs'))
}

test("a game downloads PixiJS's text, graphics and loader of atlases only if it uses them", async () => {
  const plain = "import { play } from '@orrery/engine/browser'; window.play = play"
  const optional = ['TextStyle', 'Graphics', 'spritesheetAsset']
  const kept = async (script) => {
    const files = await pixiFilesIn(script)
    return optional.filter((name) => files.includes(name))
  }
  expect(await kept(plain)).toEqual([])
  expect(
    await kept(
      `${plain}; import { Assets, Graphics, Text } from 'pixi.js'; window.more = [Assets, Graphics, Text]`,
    ),
  ).toEqual(optional)
})
