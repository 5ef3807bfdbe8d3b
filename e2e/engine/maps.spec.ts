// The pictures in map-pictures are Tiled's own. To make them again, run this in e2e/fixture/public/maps:
//   for map in *.tmx; do
//     QT_QPA_PLATFORM=offscreen tmxrasterizer --no-smoothing $map ../../../engine/map-pictures/${map%.tmx}.png
//   done
import { readdirSync, readFileSync } from 'node:fs'
import { PNG } from 'pngjs'
import { openStudio, withoutWebGL } from '../harness/studio.ts'
import { expect, test } from '../harness/test.ts'

/** Gives the page short ways to write maps of the studio's art, and games of them. */
function installMaps() {
  const blank = orrery.mapFromText(['#'], { '#': 'wall' }, { cellSize: 10 })

  /** Each of the `inks` is a tile of 10 px, side by side in one image. A layer's rows are written in them. */
  window.inkMap = (inks, layers, rest = {}) => {
    const cellOf = (ink) => (inks.indexOf(ink) + 1) * orrery.Flip.Unit
    const tiles = [...inks].map((ink, i) => ({
      ...blank.tiles[1],
      class: ink,
      image: 0,
      x: 10 * i,
    }))
    const layerOf = ({ rows = [''], stamps = [], ...layer }) => ({
      ...blank.layers[0],
      columns: rows[0].length,
      rows: rows.length,
      cells: [...rows.join('')].map(cellOf),
      stamps: stamps.map(({ ink, ...stamp }) => ({
        ...{ cell: cellOf(ink), width: 10, height: 10, angle: 0, opacity: 1 },
        ...stamp,
      })),
      ...layer,
    })
    return {
      ...blank,
      width: 320,
      height: 180,
      images: [{ url: `art/10/${inks}.png` }],
      tiles: [blank.tiles[0], ...tiles],
      layers: layers.map(layerOf),
      ...rest,
    }
  }

  window.gameOf = (maps, prefabs = {}) => ({
    mechanics: [orrery.tileMaps],
    prefabs,
    levels: maps.map((map, i) => ({ map, name: `level ${i}` })),
  })

  /** A camera of 320 by 180 whose `x`, `y` and `zoom` the test sets. */
  window.dolly = { x: 0, y: 0, zoom: 1 }
  window.onDolly = () => ({
    width: 320,
    height: 180,
    project(spot) {
      const { x, y, zoom } = dolly
      Object.assign(spot, { x: (spot.x - x) * zoom, y: (spot.y - y) * zoom, scale: zoom })
    },
    unproject: (point) => point,
  })
}

async function openMaps(page, renderer = 'WebGL') {
  if (renderer !== 'WebGL') await withoutWebGL(page)
  await openStudio(page)
  await page.evaluate(installMaps)
}

/** The share of our pixels that are not those of Tiled's picture, laid on black. That may be larger. */
function shareThatDiffers(ours, tiled) {
  let differing = 0
  for (let y = 0; y < ours.height; y++) {
    for (let x = 0; x < ours.width; x++) {
      const [at, from] = [4 * (y * ours.width + x), 4 * (y * tiled.width + x)]
      const isSame = (i) =>
        Math.abs(ours.data[at + i] - (tiled.data[from + i] * tiled.data[from + 3]) / 255) <= 4
      if (![0, 1, 2].every(isSame)) differing++
    }
  }
  return differing / (ours.width * ours.height)
}

test('maps of every orientation, flip, order and offset look as they do in Tiled', async ({
  page,
}) => {
  await openMaps(page)
  const names = readdirSync('e2e/fixture/public/maps').flatMap(
    (file) => file.match(/.+(?=\.tmx$)/) ?? [],
  )
  const pictures = await page.evaluate(async (files) => {
    const maps = await Promise.all(files.map((name) => orrery.loadMaps(`maps/${name}.tmx`)))
    const camera = () => ({ ...onDolly(), width: 512, height: 256 })
    return film({ camera }, gameOf(maps.flat()), (next, world, { renderer }) => {
      handle.app.view.fit(512, 256)
      return maps.flat().map(({ width, height }, level) => {
        orrery.goToLevel(world, level)
        next()
        const part = Object.assign(document.createElement('canvas'), { width, height })
        part.getContext('2d').drawImage(renderer.canvas, 0, 0)
        return part.toDataURL().split(',')[1]
      })
    })
  }, names)
  expect(names).toHaveLength(12)
  for (const [i, name] of names.entries()) {
    const ours = PNG.sync.read(Buffer.from(pictures[i], 'base64'))
    const tiled = PNG.sync.read(readFileSync(`e2e/engine/map-pictures/${name}.png`))
    // Only there are tiles turned to slants, where two programs round a few pixels differently.
    const allowed = name === 'hexagonal-y' ? 0.005 : 0
    expect.soft(shareThatDiffers(ours, tiled), name).toBeLessThanOrEqual(allowed)
  }
})

for (const renderer of ['WebGL', 'a plain canvas']) {
  test(`on ${renderer}, no line or neighbouring tile shows at any zoom, ratio and scroll`, async ({
    page,
  }) => {
    await openMaps(page, renderer)
    const strays = await page.evaluate(async () => {
      const rows = Array(110).fill('g'.repeat(160))
      const game = gameOf([inkMap('rgr', [{ rows }], { width: 1600, height: 1100 })])
      const found = []
      for (const look of [{}, { pixelArt: 1 }]) {
        await film({ ...look, camera: onDolly }, game, (next) => {
          for (const ratio of look.pixelArt ? [1] : [1, 1.25]) {
            handle.app.view.fit(320 * ratio, 180 * ratio)
            for (const zoom of [0.3, 0.77, 1, 1.5, 3.3]) {
              for (const part of [0.25, 0.5]) {
                Object.assign(dolly, { x: 200 + part, y: 230 + part, zoom })
                const isStray = (byte, at) => byte !== (at % 2) * 255
                if (next().data.some(isStray)) found.push({ ...look, ratio, ...dolly })
              }
            }
          }
        })
      }
      return found
    })
    expect(strays).toEqual([])
  })
}

test('layers keep their order round sprites, their parallax and their hard edges', async ({
  page,
}) => {
  await openMaps(page)
  const seen = await page.evaluate(() => {
    const layers = [
      { rows: ['rrrrr'] },
      { rows: ['.w'], properties: { z: 1 } },
      {
        rows: ['', '', '', '', '........r'].map((row) => row.padEnd(9)),
        parallax: { x: 0.5, y: 1 },
      },
      { kind: 'stamps', isObjectLayer: true },
      { rows: ['..g'] },
    ]
    const rest = { background: '#0000ff', parallaxOrigin: { x: 160, y: 90 } }
    const game = gameOf([inkMap('rgw', layers, rest), inkMap('r', [])], { box: {} })
    game.levels[0].place = [{ prefab: 'box', x: 20, y: 5 }]
    const look = { sheets: { box: 'art/10/bbbb.png' }, sprites: { box: { sheet: 'box' } } }
    return film({ ...look, camera: onDolly }, game, (next, world) => {
      const first = next()
      const order = [5, 15, 25, 35, 45].map((x) => first.ink(x, 5)).join('')
      dolly.x = 40
      const parallax = [first, next()].map(({ row }) => row(45).indexOf('r'))
      Object.assign(dolly, { x: 0, zoom: 2.5 })
      const isHard = next().data.every((byte) => byte === 0 || byte === 255)
      orrery.goToLevel(world, 1)
      return { order, parallax, isHard, backgrounds: [first.ink(200, 100), next().ink(5, 5)] }
    })
  })
  expect(seen).toEqual({
    order: 'bwgbr',
    parallax: [80, 60],
    isHard: true,
    backgrounds: ['b', '_'],
  })
})

test('tiles animate in step, change at once, and come back with a restore or a lost context', async ({
  page,
}) => {
  await openMaps(page)
  const seen = await page.evaluate(async () => {
    const map = inkMap('rgbw', [{ rows: ['rb'.repeat(100)] }], { width: 2000 })
    map.tiles[1].animation = [
      { tile: 1, seconds: 0.1 },
      { tile: 2, seconds: 0.2 },
    ]
    const look = { background: '#000000', camera: onDolly }
    const { app, world } = await mount({ look }, gameOf([map]))
    const { canvas } = app.view
    const copy = new OffscreenCanvas(320, 180).getContext('2d')
    const inks = (ticks = 0) => {
      for (let i = 0; i < ticks; i++) orrery.step(world)
      app.view.fit(320, 180)
      app.view.draw({ world, between: 1, elapsed: 0, reducedMotion: false })
      copy.drawImage(canvas, 0, 0)
      const inkAt = (x, y) => {
        const [red, green, blue] = copy.getImageData(x, y, 1, 1).data
        return '_rgybmcw'[(red >> 7) + 2 * (green >> 7) + 4 * (blue >> 7)]
      }
      return [5, 15, 305, 315].map((x) => inkAt(x, 5)).join('')
    }
    const animated = [inks(5), inks(1)]
    dolly.x = 1200
    animated.push(inks(11), inks(1))
    const saved = orrery.snapshot(world)
    orrery.setTile(world, 'tiles', { x: 1215, y: 5 }, 'w')
    orrery.setTile(world, 'tiles', { x: 1515, y: 5 }, null)
    const changed = inks()
    const control = canvas.getContext('webgl2').getExtension('WEBGL_lose_context')
    const event = (type) => new Promise((done) => canvas.addEventListener(type, done))
    control.loseContext()
    await event('webglcontextlost')
    // A context can be restored only once that event is over.
    await fetch('maps/flag.png')
    control.restoreContext()
    await event('webglcontextrestored')
    const recovered = inks()
    orrery.restore(world, saved)
    return { animated, changed, recovered, restored: inks() }
  })
  expect(seen).toEqual({
    animated: ['rbrb', 'gbgb', 'gbgb', 'rbrb'],
    changed: 'rwr_',
    recovered: 'rwr_',
    restored: 'rbrb',
  })
})

test("LDtk's shifted and translucent tiles go with their cell, and come back with it", async ({
  page,
}) => {
  const grid = { __cWid: 32, __cHei: 1, __gridSize: 10, __tilesetDefUid: 9, layerDefUid: 1 }
  // Each is drawn in the row below its cell. The last is in another chunk, too.
  const shifted = (cell, x = 10 * cell) => ({ px: [x, 10], src: [10, 0], d: [cell] })
  const layerInstances = [
    {
      ...grid,
      __identifier: 'Moss',
      __type: 'Tiles',
      gridTiles: [
        { px: [30, 0], src: [0, 0], a: 0.9 },
        { px: [40, 0], src: [0, 0], a: 0.9 },
      ],
    },
    {
      ...grid,
      __identifier: 'Walls',
      __type: 'IntGrid',
      intGridCsv: Array(32).fill(1),
      autoLayerTiles: [
        { px: [0, 0], src: [0, 0] },
        shifted(0),
        shifted(1),
        shifted(3),
        shifted(2, 300),
      ],
    },
  ]
  const json = {
    jsonVersion: '1.5.3',
    defs: {
      layers: [{ uid: 1, intGridValues: [{ value: 1, identifier: 'wall', color: '#000000' }] }],
      tilesets: [
        { uid: 9, identifier: 'Ink', relPath: 'art/10/rg.png', __cWid: 2, tileGridSize: 10 },
      ],
    },
    levels: [
      {
        identifier: 'Hall',
        iid: 'a',
        pxWid: 320,
        pxHei: 180,
        __bgColor: '#000000',
        layerInstances,
      },
    ],
  }
  await openMaps(page)
  await page.route('**/hall.ldtk', (route) => route.fulfill({ json }))
  const seen = await page.evaluate(async () =>
    film({ camera: onDolly }, gameOf(await orrery.loadMaps('hall.ldtk')), (next, world) => {
      const inks = () => {
        const { ink } = next()
        return [5, 15].map((y) => [5, 15, 35, 45, 305].map((x) => ink(x, y)).join('')).join(' ')
      }
      const [before, saved] = [inks(), orrery.snapshot(world)]
      orrery.setTile(world, 'Walls tiles', { x: 5, y: 5 }, null)
      orrery.setTile(world, 'Moss', { x: 35, y: 5 }, null)
      const cleared = inks()
      orrery.setTile(world, 'Walls', { x: 25, y: 5 }, null)
      const dug = inks()
      orrery.restore(world, saved)
      return [before, cleared, dug, inks()]
    }),
  )
  expect(seen).toEqual(['r_rr_ ggg_g', '___r_ _gg_g', '___r_ _gg__', 'r_rr_ ggg_g'])
})

test("an object's tile goes with its entity, unless the look has a sprite for that", async ({
  page,
}) => {
  await openMaps(page)
  const rows = await page.evaluate(() => {
    const things = [
      ['coin', 'r'],
      ['coin', 'g'],
      ['hero', 'r'],
      ['', 'w'],
    ].map(([kind, ink], i) => ({ kind, ink, x: 5 + 20 * i, y: 5, object: i }))
    const [blank] = orrery.mapFromText(['o'], { o: { object: '' } }).objects
    const objects = things.map(({ kind, x, y }) => ({ ...blank, class: kind, x, y }))
    const map = inkMap('rgw', [{ kind: 'stamps', stamps: things }], { objects })
    const prefabs = { coin: { velocity: { x: 0, y: 600 } }, hero: {} }
    const look = { sheets: { hero: 'art/4/b.png' }, sprites: { hero: { sheet: 'hero' } } }
    return film(look, gameOf([map], prefabs), (next, world) => {
      orrery.spawn(world, 'coin', { position: { x: 85, y: 5 } })
      const { row } = next(2)
      return [5, 25].map((y) => row(y).slice(0, 90))
    })
  })
  const runs = (text) => text.replace(/(.)\1*/g, (run, ink) => `${run.length}${ink} `).trim()
  expect(rows.map(runs)).toEqual(['43_ 4b 13_ 10w 20_', '10r 10_ 10g 50_ 10r'])
})

test('an animated tile is painted again with what covers it, and nothing else is', async ({
  page,
}) => {
  await openMaps(page)
  const seen = await page.evaluate(() => {
    const over = { kind: 'stamps', stamps: [{ ink: 'w', x: 20, y: 5 }] }
    const map = inkMap('rgbw', [{ rows: ['br'.padEnd(20, 'b'), 'b'.repeat(20)] }, over])
    map.tiles[1].animation = [1, 2].map((tile) => ({ tile, seconds: 0.1 }))
    return film({ camera: onDolly }, gameOf([map]), (next) => {
      const before = next().row(5).slice(5, 30)
      let painted = 0
      const { drawImage } = CanvasRenderingContext2D.prototype
      CanvasRenderingContext2D.prototype.drawImage = function (...given) {
        painted++
        drawImage.apply(this, given)
      }
      return { rows: [before, next(6).row(5).slice(5, 30)], painted }
    })
  })
  expect(seen.rows).toEqual(['bbbbbrrrrrwwwwwwwwwwbbbbb', 'bbbbbgggggwwwwwwwwwwbbbbb'])
  // The new frame is cut out once. It and its cover are painted in two chunks, which hold 40 tiles.
  expect(seen.painted).toBe(5)
})

test('a text is drawn as it is written, wrapped, aligned and cut off in its box', async ({
  page,
}) => {
  await openMaps(page)
  const seen = await page.evaluate(() => {
    const style = { font: 'monospace', size: 20, color: '#00ff00', wrap: true }
    const text = { ...style, text: '<b>MM MMMM\nlost', align: 'right', verticalAlign: 'top' }
    const stamps = [{ ink: '', cell: 0, x: 100, y: 64, width: 100, height: 48, text }]
    const written = new Set()
    const { fillText } = CanvasRenderingContext2D.prototype
    CanvasRenderingContext2D.prototype.fillText = function (...given) {
      written.add(given[0])
      fillText.apply(this, given)
    }
    return film(
      { camera: onDolly },
      gameOf([inkMap('r', [{ kind: 'stamps', stamps }])]),
      (next) => {
        const { row } = next()
        const inked = Array.from({ length: 180 }, (_, y) => y).filter((y) => row(y).includes('g'))
        const left = Math.min(...inked.map((y) => row(y).indexOf('g')))
        const right = Math.max(...inked.map((y) => row(y).lastIndexOf('g')))
        return { written: [...written], box: [left, inked[0], right, inked.at(-1)] }
      },
    )
  })
  expect(seen.written).toEqual(['<b>MM', 'MMMM', 'lost'])
  // Fonts differ by a few pixels.
  for (const [i, side] of [91, 44, 148, 82].entries())
    expect(Math.abs(seen.box[i] - side), `side ${i}`).toBeLessThan(7)
})

test('a solid object is drawn as its tile, and a bare shape only where there is no art', async ({
  page,
}) => {
  await openMaps(page)
  const seen = await page.evaluate(() => {
    const { objects } = orrery.mapFromText(['.oo'], { o: { object: 'rock' } }, { cellSize: 10 })
    const things = { kind: 'stamps', stamps: [{ ink: 'g', x: 15, y: 5, object: 0 }] }
    const maps = [[{ rows: ['rrr'] }, things], [things]].map((layers) =>
      inkMap('rg', layers, { objects }),
    )
    return film({ camera: onDolly }, gameOf(maps, { rock: { tiles: 'solid' } }), (next, world) =>
      maps.map((_, level) => {
        orrery.goToLevel(world, level)
        const { ink } = next()
        return [5, 15, 25].map((x) => ink(x, 5)).join('')
      }),
    )
  })
  expect(seen).toEqual(['rgr', expect.stringMatching(/^_g[^_g]$/)])
})

test('a map with no art is drawn as plain shapes, and nothing else is', async ({ page }) => {
  await openMaps(page)
  const seen = await page.evaluate(() => {
    const legend = {
      '#': 'wall',
      '/': { tile: 'wall', slope: [0, 1], color: '#00ff00' },
      '~': { tile: 'water', color: '#0000ff' },
      '^': 'spikes',
      '?': 'marker',
    }
    const text = orrery.mapFromText(['.#/~^?'], legend, { cellSize: 20 })
    // As LDtk's IntGrids are: hidden, and shown only if there is no art.
    const hidden = { ...text.layers[0], visible: false }
    const art = inkMap('r', [{ rows: ['r'] }])
    const dressed = {
      ...art,
      tiles: [...text.tiles, art.tiles[1]],
      layers: [hidden, { ...art.layers[0], cells: [text.tiles.length * orrery.Flip.Unit] }],
    }
    const maps = [text, { ...text, layers: [hidden] }, dressed]
    const game = gameOf(maps, { wall: { tiles: 'solid' }, spikes: { tiles: 'sensor' } })
    return film({ camera: onDolly, sprites: { spikes: '#ff0000' } }, game, (next, world) =>
      maps.map((_, level) => {
        orrery.goToLevel(world, level)
        const { ink } = next()
        return [2, 30, 42, 58, 70, 90, 110].map((x) => ink(x, 8)).join('')
      }),
    )
  })
  expect(seen).toEqual([expect.stringMatching(/^_[^_]_gbr_$/), seen[0], 'r______'])
})

test('a frame paints only what has come into view, and keeps few textures, in a million tiles', async ({
  page,
}) => {
  await openMaps(page)
  const counts = await page.evaluate(() => {
    const rows = Array(1000).fill('g'.repeat(1000))
    const map = inkMap('g', [{ rows }], { width: 10_000, height: 10_000 })
    let painted = 0
    const { drawImage } = CanvasRenderingContext2D.prototype
    CanvasRenderingContext2D.prototype.drawImage = function (...given) {
      painted++
      drawImage.apply(this, given)
    }
    return film({ camera: onDolly }, gameOf([map]), (next, _, { container }) => {
      const paintedAt = (place) => {
        Object.assign(dolly, { x: place, y: place })
        painted = 0
        next()
        return painted
      }
      const journey = Array.from({ length: 20 }, (_, i) => paintedAt(400 * (i + 1)))
      const sprites = container.children.flatMap(({ children }) => children).length
      return {
        most: Math.max(...journey),
        least: Math.min(...journey),
        still: paintedAt(8000),
        sprites,
      }
    })
  })
  expect(counts.least).toBeGreaterThan(0)
  expect(counts.most).toBeLessThan(5000)
  expect(counts.still).toBe(0)
  expect(counts.sprites).toBeLessThan(20)
})

test('only a game with maps fetches their code, and a missing image is named', async ({
  page,
  problems,
}) => {
  const fetched = []
  page.on('request', (request) => /map-view/.test(request.url()) && fetched.push(request.url()))
  await openMaps(page)
  await page.evaluate(async () => (await mount()).destroy())
  expect(fetched).toEqual([])
  await page.evaluate(() => {
    const map = inkMap('r', [], { file: 'cave.tmx', images: [{ url: 'gone.png' }] })
    return mount({ look: {} }, gameOf([map])).catch(() => {})
  })
  await expect(page.getByText('The image gone.png of the map cave.tmx could not be')).toBeVisible()
  expect(fetched).toHaveLength(1)
  expect(problems.splice(0)).toEqual([expect.stringContaining('404')])
})
