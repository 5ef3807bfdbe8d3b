// A project that imports maps, under each tool that a game's author runs.
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { loadMaps } from '@orrery/engine/maps'
import { build, createServer } from 'vite'
import { expect, onTestFinished, test } from 'vitest'
import {
  aseprite,
  folderWith,
  layer,
  png,
  tileset,
  tmx,
} from '../packages/engine/src/maps/files.fixture.ts'
import { attempt, sh } from './project.ts'

const SIDE = 300
const GIDS = Array.from({ length: SIDE * SIDE }, (_, at) => (at % 1000 < 3 ? 1 + (at % 7) : 8))
const CAVE = tmx(
  `<properties><property name="note" value="import.meta.env.MODE"/></properties>
  <tileset firstgid="1" source="rock.tsx"/>${layer(GIDS)}
  <imagelayer><image source="sky.aseprite"/></imagelayer>
  <imagelayer><image source="far #2.png"/></imagelayer>`,
  { width: SIDE, height: SIDE },
)

function projectWith(files) {
  const root = folderWith({
    'src/cave.tmx': CAVE,
    'src/rock.tsx': `<?xml version="1.0"?>\n${tileset('', {}, '../rock.png')}`,
    'src/sky.aseprite': aseprite(1, 1, [{ pixels: [1, 2, 3, 255] }]),
    'src/far #2.png': png(2, 2),
    ...files,
  })
  for (const name of ['package.json', 'tsconfig.json', 'vite.config.ts'])
    cpSync(join('packages/create/template', name), join(root, name))
  mkdirSync(join(root, 'node_modules/@orrery'), { recursive: true })
  symlinkSync(resolve('packages/engine'), join(root, 'node_modules/@orrery/engine'), 'junction')
  symlinkSync(resolve('node_modules/vite'), join(root, 'node_modules/vite'), 'junction')
  return root
}

/** Builds a script for the browser, and runs it here. */
async function bundle(script) {
  const root = projectWith({ 'src/main.js': script })
  const rolldownOptions = { input: join(root, 'src/main.js'), preserveEntrySignatures: 'strict' }
  const { output } = await build({
    root,
    logLevel: 'silent',
    build: { rolldownOptions },
  })
  const [{ code, fileName, modules }] = output
  const kept = Object.keys(modules).filter((id) => modules[id].renderedLength > 0)
  const url = pathToFileURL(join(root, 'dist', fileName))
  const printed = await sh(
    `node -e "import('${url}').then((it) => console.log(JSON.stringify(it.result, (_, is) => is?.buffer ? [...is] : is)))"`,
  )
  return { root, code, kept, result: JSON.parse(printed) }
}

test('a build holds the map compactly, with its images and no parser', async () => {
  const { root, code, kept, result } = await bundle(
    "export { default as result } from './cave.tmx'",
  )
  const [loaded] = await loadMaps(join(root, 'src/cave.tmx'))
  const layers = loaded.layers.map((each) =>
    each.cells ? { ...each, cells: [...each.cells] } : each,
  )
  expect(result).toEqual([{ ...loaded, layers, images: expect.any(Array) }])
  const widths = result[0].images.map(({ url }) => readFileSync(new URL(url)).readUInt32BE(16))
  expect(widths).toEqual([64, 1, 2])
  expect(
    readdirSync(join(root, 'dist/assets')).filter((name) => name.endsWith('.png')),
  ).toHaveLength(3)
  expect(kept.filter((id) => /node_modules|engine/.test(id))).toEqual([])
  expect(code.length).toBeLessThan(6000)
})

test('a map from text brings no parser into a build', async () => {
  const { kept, result } = await bundle(`import { mapFromText } from '@orrery/engine/maps'
    export const result = mapFromText(['##'], { '#': 'wall' }).width`)
  expect(result).toBe(32)
  expect(kept.filter((id) => /node_modules(?!.*leven)|maps\.(source|tiled|ldtk)/.test(id))).toEqual(
    [],
  )
})

test("the starter's tsc and vitest, and the orrery command, take an imported map", async () => {
  const root = projectWith({
    'src/game.ts': `import { defineGame } from '@orrery/engine'
      import maps from './cave.tmx'
      // @ts-expect-error
      maps[0].widht
      export const game = defineGame({ id: 'cave', arena: { width: maps[0].width, height: 99 }, levels: [{ name: maps[0].name }] })`,
    'src/game.test.js': `import maps from './cave.tmx'
      test('width', () => expect(maps[0].width).toBe(${SIDE * 16}))`,
    'src/broken.ts': "export { default as game } from './broken.tmx'",
    'src/broken.tmx': tmx('<tileset firstgid="1" source="gone.tsx"/>'),
  })
  const run = (script, args = '') => attempt(`node "${resolve(script)}" ${args}`, root)
  const playtest = (file) =>
    run('packages/engine/bin/orrery.js', `playtest ${file} --seeds 1 --seconds 1 --random`)
  expect(await run('node_modules/typescript/bin/tsc')).toMatchObject({ code: 0, output: '' })
  expect((await run('node_modules/vitest/vitest.mjs', 'run --globals')).output).toContain(
    '1 passed',
  )
  expect(await playtest('src/game.ts')).toMatchObject({
    code: 0,
    output: expect.stringContaining('cave'),
  })
  expect((await playtest('src/broken.ts')).output).toMatch(/broken\.tmx.*"gone\.tsx"/s)
})

test('the development server gives a tileset to loadMaps as it is', async () => {
  const root = projectWith({
    'src/small.tmx': tmx(`<tileset firstgid="1" source="rock.tsx"/>${layer('1,0,0,0')}`),
  })
  const server = await createServer({
    root,
    logLevel: 'silent',
    cacheDir: join(root, 'cache'),
    server: { host: '127.0.0.1', port: 0 },
  })
  onTestFinished(() => server.close())
  await server.listen()
  const [origin] = server.resolvedUrls.local
  expect(await loadMaps(`${origin}src/small.tmx`)).toMatchObject([
    { images: [{ url: `${origin}rock.png` }] },
  ])
})
