import { openStudio, withoutWebGL } from '../harness/studio.ts'
import { expect, test } from '../harness/test.ts'

test('scenery in the arena and layers scroll and zoom with it, and other scenery stays', async ({
  page,
}) => {
  await openStudio(page)
  const rows = await page.evaluate(() => {
    const scenery = ({ container, inArena, textures }) => {
      // The fixture does not import PixiJS, so the class comes from the hero's sprite.
      let isDrawn = false
      return () => {
        if (isDrawn) return
        isDrawn = true
        const Sprite = container.children.find((each) => each.anchor).constructor
        inArena().addChild(new Sprite({ texture: textures('green')[0], x: 520, y: 290 }))
        container.addChild(new Sprite({ texture: textures('green')[0], x: 10, y: 10 }))
      }
    }
    const look = {
      camera: () =>
        orrery.followCamera({ target: 'hero', width: 320, height: 180, zoom: 2, lag: 0 }),
      sheets: { red: 'art/4/r.png', green: 'art/4/g.png' },
      sprites: { hero: { sheet: 'red' } },
      layers: [{ sheet: 'red', x: 520, y: 280 }],
      scenery: [scenery],
    }
    const place = [{ prefab: 'hero', x: 500, y: 270, velocity: { x: 60 } }]
    return film(look, { prefabs: { hero: {} }, levels: [{ place }] }, (next) =>
      [next(0), next(10)].map(({ row }) =>
        [12, 90, 114, 134]
          .map((y) => row(y).match(/[rg]+/))
          .map((run) => [run.index, run[0].length]),
      ),
    )
  })
  expect(rows).toEqual(
    [200, 180].map((x) => [
      [10, 4],
      [156, 8],
      [x, 8],
      [x, 8],
    ]),
  )
})

/** How many different pictures a row of still things, and the hero, make while the camera scrolls. */
function countPictures({ pixelArt, zoom, isOwn }) {
  const scroll = { x: 0, y: 0 }
  const own = {
    width: 320,
    height: 180,
    scroll,
    update: ({ time }) => Object.assign(scroll, { x: 340 + time * 47 }),
    project: (spot) => Object.assign(spot, { x: spot.x - scroll.x }),
    unproject: (point) => point,
  }
  const following = { target: 'hero', width: 320, height: 180, zoom, lag: 0.03 }
  const look = {
    pixelArt,
    camera: () => (isOwn ? own : orrery.followCamera(following)),
    sheets: { post: 'art/1/grg-grg-grg-grg-grg.png', hero: 'art/7/b.png' },
    sprites: { post: { sheet: 'post' }, hero: { sheet: 'hero' } },
  }
  const posts = [500, 510.4, 520.5, 531.75].map((x) => ({ prefab: 'post', x, y: 70 }))
  const place = [{ prefab: 'hero', x: 480, y: 90, velocity: { x: 47 } }, ...posts]
  const arena = { width: 2000, height: 180 }
  return film(look, { arena, prefabs: { hero: {}, post: {} }, levels: [{ place }] }, (next) => {
    next(0)
    next(20)
    next(20)
    for (let i = 0; i < 8; i++) next()
    const shots = Array.from({ length: 12 }, () => next())
    const still = shots.map(({ row, height }) => row((height * (90 - 20 * zoom)) / 180))
    return {
      scrolls: new Set(still).size > 3,
      still: new Set(still.map((row) => row.match(/[^_].*[^_]/)[0])).size,
      hero: isOwn ? 1 : new Set(shots.map(({ row, height }) => row(height / 2))).size,
    }
  })
}

for (const [ratio, renderer, cases] of [
  [
    1,
    'WebGL',
    [
      [1, 1],
      [2, 1.5],
      [1, 1.3],
      [undefined, 1],
      [1, 1, true],
    ],
  ],
  [
    1.5,
    'WebGL',
    [
      [undefined, 1.7],
      [undefined, 1, true],
    ],
  ],
  [1, 'a plain canvas', [[1, 2]]],
]) {
  test.describe(`on ${renderer} at a pixel ratio of ${ratio}`, () => {
    test.use({ deviceScaleFactor: ratio })

    test('still things keep their spacing, and the followed one its place', async ({ page }) => {
      if (renderer !== 'WebGL') await withoutWebGL(page)
      await openStudio(page)
      for (const [pixelArt, zoom, isOwn] of cases) {
        const settings = { pixelArt, zoom, isOwn }
        const counts = await page.evaluate(countPictures, settings)
        expect(counts, JSON.stringify(settings)).toEqual({ scrolls: true, still: 1, hero: 1 })
      }
    })
  })
}

test('a repeating layer shrinks with a camera that zooms out, and still covers the picture', async ({
  page,
}) => {
  await openStudio(page)
  const rows = await page.evaluate(() =>
    film(
      {
        camera: () =>
          orrery.followCamera({ target: 'hero', width: 320, height: 180, minZoom: 0.5, lag: 0 }),
        sheets: { ground: 'art/20/rg.png' },
        layers: [{ sheet: 'ground', repeat: 'both' }],
        sprites: { hero: [] },
      },
      {
        arena: { width: 4000, height: 2000 },
        prefabs: { hero: {} },
        levels: [
          {
            place: [-600, 600].map((x) => ({ prefab: 'hero', x: 2000, y: 1000, velocity: { x } })),
          },
        ],
      },
      (next) => [next(0).row(179), next(30).row(179)],
    ),
  )
  expect(rows).toEqual(
    [20, 10].map((width) => ('r'.repeat(width) + 'g'.repeat(width)).repeat(160 / width)),
  )
})
