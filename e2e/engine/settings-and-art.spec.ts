// What `play` is given either has its effect, or is refused by name.
import { readdirSync } from 'node:fs'
import { createServer } from 'node:http'
import { PNG } from 'pngjs'
import { openFixture, startFixture } from '../harness/fixture.ts'
import { openStudio } from '../harness/studio.ts'
import {
  buttonNamed,
  expect,
  fixtureUrl,
  frames,
  siteUrl,
  soon,
  stopClock,
  test,
  whenLoaded,
} from '../harness/test.ts'

test('play refuses options, controls and a shell that would do nothing', async ({ page }) => {
  await openFixture(page)
  const faultOf = (options) =>
    page.evaluate(
      (given) =>
        mount(given).then(
          () => 'none',
          ({ message }) => message,
        ),
      options,
    )
  expect(await faultOf({ sounds: {} })).toMatch(/sounds: unknown field/)
  const controls = {
    move: 'stik',
    buttons: ['fier'],
    any: 'go',
    halves: { left: { fire: 'KeyF' } },
  }
  expect(await faultOf({ controls })).toMatch(
    /controls\.move.*controls\.buttons\[0\].*controls\.any.*controls\.halves\.left\.fire/s,
  )
  expect(await faultOf({ shell: { levels: 'seperate' } })).toMatch(/levels: .*"seperate"/)

  const [shown, hidden] = await page.evaluate(() => {
    const { mapFromText, perspectiveCamera, tileMaps } = orrery
    const road = { width: 99, height: 99, horizon: { x: 50, y: 0 }, middle: 8 }
    const camera = () => perspectiveCamera({ ...road, fullSize: { arena: 16, picture: 90 } })
    const map = mapFromText(['#'], { '#': 'rock' }, { name: 'road' })
    const layers = map.layers.map((layer) => ({ ...layer, visible: false }))
    const attempt = (each) =>
      mount({ look: { camera } }, { mechanics: [tileMaps], levels: [{ map: each }] }).then(
        () => 'none',
        ({ message }) => message,
      )
    return Promise.all([map, { ...map, layers }].map(attempt))
  })
  expect(shown).toMatch(/layer "tiles" of the map road.*only scrolls and zooms/)
  expect(hidden).toBe('none')
})

test("a frame stands on its atlas's pivot, unless its sprite has an anchor", async ({ page }) => {
  await openStudio(page)
  const rows = await page.evaluate(() => {
    const frame = { x: 0, y: 0, w: 4, h: 4 }
    const frames = [
      { frame, pivot: { x: 0, y: 0.5 } },
      { frame, anchor: { x: 1, y: 0.5 } },
    ]
    const sheets = { art: { src: 'art/4/r.png', atlas: { frames } } }
    const sprites = {
      own: { sheet: 'art', fps: 1 },
      anchored: { sheet: 'art', fps: 1, anchor: { x: 0.5, y: 0.5 } },
    }
    const place = [
      { prefab: 'own', x: 4, y: 8 },
      { prefab: 'anchored', x: 12, y: 8 },
    ]
    const definition = {
      arena: { width: 320, height: 180 },
      prefabs: { own: {}, anchored: {} },
      levels: [{ place }],
    }
    return film({ sheets, sprites }, definition, (next) =>
      [1, 70].map((ticks) => next(ticks).row(8).slice(0, 16)),
    )
  })
  expect(rows).toEqual(['____rrrr__rrrr__', 'rrrr______rrrr__'])
})

test.describe('with no Content-Security-Policy', () => {
  test.use({ bypassCSP: true })

  test('a sheet may come from another origin that allows it', async ({ page }) => {
    const image = new PNG({ width: 8, height: 8 })
    image.data.fill(255)
    const server = createServer((_, response) =>
      response
        .writeHead(200, { 'access-control-allow-origin': '*', connection: 'close' })
        .end(PNG.sync.write(image)),
    )
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening))
    try {
      await openStudio(page)
      const ink = await page.evaluate(
        (art) =>
          film(
            { sheets: { art }, sprites: { ball: { sheet: 'art', fit: 'stretch' } } },
            {},
            (next) => next().ink(160, 90),
          ),
        `http://127.0.0.1:${server.address().port}/white.png`,
      )
      expect(ink).toBe('w')
    } finally {
      server.close()
    }
  })
})

test("the font of a map's text is loaded before the text is painted", async ({ page }) => {
  const assets = 'apps/croc-saves-marshland/dist/assets'
  const font = readdirSync(assets).find((name) => name.endsWith('.woff2'))
  const body = `<map orientation="orthogonal" width="9" height="9" tilewidth="16" tileheight="16"><objectgroup>
    <object width="99" height="30"><text fontfamily="Signs">Exit</text></object></objectgroup></map>`
  await openFixture(page)
  await page.route('**/signs.woff2', (route) => route.fulfill({ path: `${assets}/${font}` }))
  await page.route('**/signs.tmx', (route) => route.fulfill({ body }))
  const status = await page.evaluate(async () => {
    const face = new FontFace('Signs', 'url(signs.woff2)')
    document.fonts.add(face)
    const [map] = await orrery.loadMaps('signs.tmx')
    await mount({}, { mechanics: [orrery.tileMaps], levels: [{ map }] })
    return face.status
  })
  expect(status).toBe('loaded')
})

test('the level given to play holds after a win, and with the options in a demo', async ({
  page,
}) => {
  await stopClock(page)
  await page.goto(fixtureUrl('?demo'))
  await soon(() => page.evaluate(() => 'mount' in window)).toBe(true)
  const setups = await page.evaluate(async () => {
    const resources = [orrery.defineOptions({ hard: orrery.field.boolean() })]
    const definition = { levels: [{}, {}], resources }
    const given = { level: 1, options: { hard: true }, shell: { levels: 'checkpoints' } }
    const demo = await mount({ ...given, createBot: () => () => ({}) }, definition)
    const played = await mount(given, definition)
    played.start()
    orrery.endRun(played.world, 'won')
    played.restart()
    return [demo, played].map(({ app }) => app.session.tape.setup)
  })
  expect(setups).toMatchObject(Array(2).fill({ level: 1, options: { hard: true } }))
})

test('on a turned field, a sound comes from the side of the screen that its event is on', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 })
  await startFixture(page, () => {
    const rules = [{ on: { every: 0.1 }, do: [{ respawn: 'ball' }] }]
    const levels = [{ place: [{ prefab: 'ball', x: 240, y: 135 }] }]
    mount({ look: { turnToFit: true } }, { rules, levels })
  })
  await page.evaluate(() => {
    window.pans = []
    handle.app.audio.hear = ({ type }, _, pan) => type === 'respawn' && pans.push(pan)
  })
  await frames(page, 1, 8)
  expect(await page.evaluate(() => pans[0])).toBeCloseTo(0.5)
})

test('a browser that could not lay the screens out is told that it is too old', async ({
  page,
}) => {
  await openFixture(page)
  for (const missing of [':has(', 'color-mix(']) {
    const mounting = page.evaluate((feature) => {
      CSS.supports = (...parts) => !parts.join().includes(feature)
      return mount().then(() => {})
    }, missing)
    await expect(mounting).rejects.toThrow('too old')
  }
})

test('a build for players uses a save that has unknown fields, and keeps what another tab rebinds', async ({
  page,
}) => {
  const KEY = 'orrery:croc-saves-marshland'
  const results = { 0: { best: 90, won: true, stars: 3, medal: 'gold' } }
  const settings = { music: 0.3, effects: 1, motion: 'full', keys: {}, options: {} }
  const data = { ...settings, badges: [], reached: 0, results, hats: ['fez'] }
  const store = (changes) =>
    page.evaluate(
      ([key, text]) => localStorage.setItem(key, text),
      [KEY, JSON.stringify({ version: 1, data: { ...data, ...changes } })],
    )
  await openFixture(page)
  await store({})
  await page.goto(siteUrl('croc-saves-marshland/'))
  await whenLoaded(page)
  expect(await page.locator('.orrery-best').allTextContents()).toEqual(['Best: 90'])

  await buttonNamed(page, 'Settings').click()
  await store({ keys: { up: ['KeyI'] } })
  await page.getByRole('button', { name: /^Lunge/i }).click()
  await page.keyboard.press('KeyJ')
  await soon(() => page.evaluate((key) => JSON.parse(localStorage[key]).data.keys, KEY)).toEqual({
    up: ['KeyI'],
    lunge: ['KeyJ'],
  })
})
