import { openStudio, withoutWebGL } from '../harness/studio.ts'
import { expect, test } from '../harness/test.ts'

/** Scrolls past a row of green frames that lie among red ones. Gives the most red, and the least green along it. */
function measureRow({ pixelArt, zoom }) {
  const sheets = {
    touching: { src: 'art/9/rrr-rgr-rrr.png', cell: [9, 9] },
    drawn: { src: 'art/9/rrr-rgr-rrr.svg', cell: [9, 9] },
    spaced: {
      src: 'art/3/rrrrrrrrr-rrrrrgggr-rrrrrgggr-rrrrrgggr-rrrrrrrrr.png',
      cell: [9, 9],
      margin: 3,
      spacing: 3,
    },
  }
  const names = Object.keys(sheets)
  const sprites = names.map((sheet) => [sheet, { sheet, frames: [sheet === 'spaced' ? 1 : 4] }])
  const camera = () => orrery.followCamera({ target: 'hero', width: 320, height: 180, zoom })
  const row = Array.from({ length: 90 }, (_, i) => ({
    prefab: names[i % 3],
    x: 100.3 + 9 * i,
    y: 270,
  }))
  const place = [{ prefab: 'hero', x: 480, y: 270, velocity: { x: 23 } }, ...row]
  const prefabs = Object.fromEntries(['hero', ...names].map((name) => [name, {}]))
  const look = { pixelArt, camera, sheets, sprites: Object.fromEntries(sprites) }
  return film(look, { prefabs, levels: [{ place }] }, (next) => {
    const found = { red: 0, green: 255 }
    for (let shot = 0; shot < 5; shot++) {
      const { data, width, height, at } = next(3)
      for (let i = 0; i < data.length; i += 4) found.red = Math.max(found.red, data[i])
      for (let x = 0; x < width; x++) found.green = Math.min(found.green, at(x, height / 2)[1])
    }
    return found
  })
}

test.describe('at a pixel ratio of 1.5', () => {
  test.use({ deviceScaleFactor: 1.5 })

  test('no neighbouring frame shows, and no line between frames', async ({ page }) => {
    await openStudio(page)
    for (const settings of [{ zoom: 0.6 }, { zoom: 3.3 }, { zoom: 1.5, pixelArt: 1 }]) {
      const found = await page.evaluate(measureRow, settings)
      expect(found, JSON.stringify(settings)).toEqual({ red: 0, green: 255 })
    }
  })

  test('nor does one show on a plain canvas', async ({ page }) => {
    await withoutWebGL(page)
    await openStudio(page)
    expect((await page.evaluate(measureRow, { zoom: 3.3 })).red).toBe(0)
    expect(await page.evaluate(measureRow, { zoom: 2, pixelArt: 1 })).toEqual({
      red: 0,
      green: 255,
    })
  })
})

/** A frame of an atlas, in squares of 4 px. */
const cel = (x, y, w, h, more = {}) => ({
  frame: { x: 4 * x, y: 4 * y, w: 4 * w, h: 4 * h },
  ...more,
})

for (const renderer of ['WebGL', 'a plain canvas']) {
  test(`a frame looks the same whole, trimmed, rotated or padded, on ${renderer}`, async ({
    page,
  }) => {
    if (renderer !== 'WebGL') await withoutWebGL(page)
    await openStudio(page)
    const trimmed = {
      trimmed: true,
      spriteSourceSize: { x: 4, y: 0, w: 12, h: 8 },
      sourceSize: { w: 16, h: 16 },
    }
    const frames = {
      whole: cel(0, 0, 4, 4),
      trimmed: cel(1, 0, 3, 2, trimmed),
      rotated: cel(4, 0, 3, 2, { ...trimmed, rotated: true }),
      padded: cel(6, 0, 5, 4, trimmed),
    }
    const pictures = await page.evaluate((hash) => {
      const src = 'art/4/_rgbwr_____-_w_r_g_rgb_-____rb_w_r_-____ww_____.png'
      const names = Object.keys(hash)
      const list = names.map((filename) => ({ filename, ...hash[filename] }))
      const sheets = {
        hash: { src, atlas: { frames: hash } },
        list: { src, atlas: { frames: list } },
      }
      const looks = names.flatMap((name) => [
        { sheet: 'hash', frames: name },
        { sheet: 'list', frames: [name], face: 'flip' },
      ])
      const sprites = Object.fromEntries(looks.map((each, i) => [`p${i}`, each]))
      const prefabs = Object.fromEntries(
        looks.map((_, i) => [`p${i}`, { heading: { angle: Math.PI } }]),
      )
      const place = looks.map((_, i) => ({ prefab: `p${i}`, x: 8 + 20 * i, y: 8 }))
      const definition = { arena: { width: 320, height: 180 }, prefabs, levels: [{ place }] }
      return film({ sheets, sprites }, definition, (next) => {
        const { ink } = next(0)
        const middles = [2, 6, 10, 14]
        return looks.map((_, i) =>
          middles.map((y) => middles.map((x) => ink(20 * i + x, y)).join('')).join('-'),
        )
      })
    }, frames)
    expect(pictures).toEqual(Array(4).fill(['_rgb-_w_r-____-____', 'bgr_-r_w_-____-____']).flat())
  })
}

test("tags play in their direction and by each frame's duration, and what an atlas lacks is refused", async ({
  page,
}) => {
  await openStudio(page)
  const frames = [100, 200, 100].map((duration, i) =>
    cel(i, 0, 1, 1, { filename: `cel ${i}`, duration }),
  )
  const frameTags = [
    { name: 'forward', from: 0, to: 2, direction: 'forward' },
    { name: 'reverse', from: 1, to: 2, direction: 'reverse' },
    { name: 'bounce', from: 0, to: 2, direction: 'pingpong' },
    { name: 'back', from: 0, to: 2, direction: 'pingpong_reverse' },
    { name: 'twice', from: 0, to: 2, direction: 'pingpong', repeat: '2' },
  ]
  const atlas = { frames, animations: { packed: ['cel 2', 'cel 0'] }, meta: { frameTags } }
  const played = await page.evaluate((given) => {
    const tags = [...given.meta.frameTags.map(({ name }) => name), 'packed']
    const looks = {
      ...Object.fromEntries(tags.map((name) => [name, { state: () => name }])),
      even: { state: () => 'forward', fps: 10 },
      held: { state: () => 'forward', animations: { forward: { frames: 'forward', loop: false } } },
      shown: { state: () => 'anything', frames: 'reverse' },
    }
    const names = Object.keys(looks)
    const sprites = Object.fromEntries(
      names.map((name) => [name, { sheet: 'art', ...looks[name] }]),
    )
    const prefabs = Object.fromEntries(names.map((name) => [name, {}]))
    const place = names.map((prefab, i) => ({ prefab, x: 10 + 10 * i, y: 10 }))
    const definition = { arena: { width: 320, height: 180 }, prefabs, levels: [{ place }] }
    return film(
      { sheets: { art: { src: 'art/4/rgb.png', atlas: given } }, sprites },
      definition,
      (next) => {
        next(0)
        // In the middle of each tenth of a second.
        const shots = Array.from({ length: 9 }, (_, i) => next(i === 0 ? 3 : 6))
        return Object.fromEntries(
          names.map((name, i) => [name, shots.map(({ ink }) => ink(10 + 10 * i, 10)).join('')]),
        )
      },
    )
  }, atlas)
  expect(played).toEqual({
    forward: 'rggbrggbr',
    reverse: 'bggbggbgg',
    bounce: 'rggbggrgg',
    back: 'bggrggbgg',
    twice: 'rggbggrrr',
    packed: 'brbrbrbrb',
    even: 'rgbrgbrgb',
    held: 'rggbbbbbb',
    shown: 'bggbggbgg',
  })

  const message = await page.evaluate((given) => {
    const sheets = {
      stale: { src: 'art/4/rg.png', atlas: given },
      art: { src: 'art/4/rgb.png', atlas: given },
      grid: { src: 'art/4/rgb.png', cell: [4, 4], spacing: 1 },
    }
    const ball = [
      { sheet: 'art', frames: 'bounse' },
      { sheet: 'art', frames: ['cel 0', 'cel3'] },
      { sheet: 'art', fit: 'tile' },
    ]
    return mount({ look: { sheets, sprites: { ball } } }).catch((error) => error.message)
  }, atlas)
  expect(message.split('\n  ').slice(1)).toEqual([
    'sheets.stale.atlas.frames[2]: expected a frame inside the image, which is 8 by 4, got one that ends at 12, 4',
    'sprites.ball[0].frames: expected a frame of "art", got "bounse". Did you mean "bounce"?',
    expect.stringContaining('sprites.ball[1].frames[1]: expected a frame of "art", got "cel3"'),
    'sprites.ball[2].fit: tiles need an image of three by three, not an atlas',
    'sheets.grid.cell: expected a cell that divides the image, which is 12 by 4, with that margin and spacing, got 4 by 4',
  ])
})

test('frames that are named by padded numbers play in their order', async ({ page }) => {
  await openStudio(page)
  const frames = { '08': cel(0, 0, 1, 1), '09': cel(1, 0, 1, 1), 10: cel(2, 0, 1, 1) }
  const atlas = { frames, meta: { frameTags: [{ name: 'all', from: 0, to: 2 }] } }
  const played = await page.evaluate((given) => {
    const sheets = { art: { src: 'art/4/rgb.png', atlas: given } }
    const levels = [{ place: [{ prefab: 'coin', x: 10, y: 10 }] }]
    const definition = { arena: { width: 320, height: 180 }, prefabs: { coin: {} }, levels }
    return film(
      { sheets, sprites: { coin: { sheet: 'art', frames: 'all' } } },
      definition,
      (next) => [0, 9, 6].map((ticks) => next(ticks).ink(10, 10)).join(''),
    )
  }, atlas)
  expect(played).toBe('rgb')
})

test('a squash keeps feet on the ground, and with no gravity keeps the centre', async ({
  page,
}) => {
  await openStudio(page)
  const filmSquash = (gravity) =>
    page.evaluate((y) => {
      const look = {
        pixelArt: 1,
        sheets: { red: 'art/40/r.png' },
        sprites: { hero: { sheet: 'red' }, floor: [] },
      }
      const prefabs = {
        hero: {
          collider: { shape: 'box', width: 20, height: 30, offsetY: 5 },
          body: {},
          acceleration: { y: 500 },
        },
        floor: { collider: { shape: 'box', width: 320, height: 20 } },
      }
      const place = [
        { prefab: 'hero', x: 160, y: 98 },
        { prefab: 'floor', x: 160, y: 130 },
      ]
      const definition = {
        arena: { width: 320, height: 180 },
        gravity: { y },
        prefabs,
        levels: [{ place }],
      }
      return film(look, definition, (next, world, { effects }) => {
        next(60)
        effects.squash(orrery.the(world, 'hero'))
        const { ink, height } = next(0)
        const column = Array.from({ length: height }, (_, row) => ink(160, row))
        return { top: column.indexOf('r'), bottom: column.lastIndexOf('r') + 1 }
      })
    }, gravity)
  expect(await filmSquash(500)).toEqual({ top: 92, bottom: 120 })
  expect(await filmSquash(0)).toEqual({ top: 86, bottom: 114 })
})
