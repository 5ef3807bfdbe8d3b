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
