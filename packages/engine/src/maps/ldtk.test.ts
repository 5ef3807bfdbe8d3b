import { join } from 'node:path'
import { Flip, loadMaps } from '@orrery/engine/maps'
import { PNG } from 'pngjs'
import { expect, test } from 'vitest'
import { aseprite, folderWith, tileIn } from './files.fixture.ts'

const VALUES = [
  { value: 1, identifier: 'wall', color: '#AA0000' },
  { value: 2, identifier: null, color: '#00AA00' },
]
const ROCK = { uid: 9, identifier: 'Rock', relPath: 'rock.png', __cWid: 4, tileGridSize: 16 }
const DEFS = {
  layers: [{ uid: 1, intGridValues: VALUES }],
  entities: [{ uid: 5 }],
  tilesets: [{ ...ROCK, enumTags: [{ enumValueId: 'Ice', tileIds: [5] }] }],
}

const layer = (type, more) => ({
  __identifier: type,
  __type: type,
  __cWid: 2,
  __cHei: 1,
  __gridSize: 16,
  __tilesetDefUid: 9,
  layerDefUid: 1,
  ...more,
})
const level = (identifier, layerInstances, more) => ({
  identifier,
  iid: `iid of ${identifier}`,
  pxWid: 32,
  pxHei: 16,
  layerInstances,
  ...more,
})
const entity = (more) => ({
  __identifier: 'Door',
  __pivot: [0.5, 1],
  iid: 'a',
  defUid: 5,
  px: [20, 40],
  width: 40,
  height: 32,
  ...more,
})
const field = (name, type, value) => ({ __identifier: name, __type: type, __value: value })

const load = (project, files) =>
  loadMaps(join(folderWith({ 'keep.ldtk': { defs: DEFS, ...project }, ...files }), 'keep.ldtk'))
const loadLayers = async (layers, defs, files) =>
  (await load({ defs: { ...DEFS, ...defs }, levels: [level('Hall', layers)] }, files))[0]

test('an IntGrid is a hidden layer of classes, under its auto tiles and the layers above', async () => {
  const autoLayerTiles = [{ px: [16, 0], src: [16, 16], f: 3 }]
  const grid = layer('IntGrid', { intGridCsv: [1, 2], autoLayerTiles, __pxTotalOffsetX: 4 })
  const map = await loadLayers([layer('Entities'), grid])
  expect(map.layers).toMatchObject([
    { name: 'IntGrid', visible: false, offset: { x: 4 } },
    { name: 'IntGrid tiles', visible: true, offset: { x: 4 } },
    { name: 'Entities' },
  ])
  expect([...map.layers[0].cells].map((cell) => tileIn(map, cell))).toMatchObject([
    { class: 'wall', image: -1, width: 16, properties: { value: 1, color: '#aa0000' } },
    { class: 'IntGrid_2' },
  ])
  const cell = map.layers[1].cells[1]
  expect([tileIn(map, cell).class, cell % Flip.Unit]).toEqual(['Ice', Flip.Across | Flip.Down])
})

test('stacked, shifted and translucent tiles are drawn in the order of the editor', async () => {
  const gridTiles = [
    { px: [0, 0], src: [0, 0] },
    { px: [0, 0], src: [16, 0] },
    { px: [8, 0], src: [32, 0] },
    { px: [16, 0], src: [48, 0] },
    { px: [16, 0], src: [0, 0], a: 0.5 },
  ]
  const map = await loadLayers([layer('Tiles', { gridTiles, __pxTotalOffsetY: 2 })])
  const shown = map.layers.map(({ cells, stamps }) =>
    cells
      ? [...cells].map((cell) => (cell ? tileIn(map, cell).x : null))
      : stamps.map(({ x, y, opacity }) => ({ x, y, opacity })),
  )
  expect(shown).toEqual([
    [0, null],
    [16, null],
    [{ x: 16, y: 10, opacity: 1 }],
    [null, 48],
    [{ x: 24, y: 10, opacity: 0.5 }],
  ])
})

test('a tile that is on no grid belongs to the cell that it was made for, or else lies on', async () => {
  const autoLayerTiles = [
    { px: [12, 0], src: [0, 0], d: [7, 0] },
    { px: [12, 0], src: [0, 0] },
    { px: [-20, 0], src: [0, 0], d: [7, 99] },
  ]
  const map = await loadLayers([layer('IntGrid', { intGridCsv: [1, 2], autoLayerTiles })])
  expect(map.layers.at(-1)).toMatchObject({
    follows: ['IntGrid', 'IntGrid tiles'],
    stamps: [{ home: 0 }, { home: 1 }, { home: 0 }],
  })
})

test('an entity is placed by its pivot, and its fields are its properties', async () => {
  const fieldInstances = [
    field('Name', 'String', 'front'),
    field('path', 'Array<Point>', [{ cx: 1, cy: 0 }]),
    field('to', 'EntityRef', { entityIid: 'b', levelIid: 'iid of Hall' }),
    field('glow', 'Color', '#FFAA00'),
    field('key', 'String', null),
  ]
  const entityInstances = [entity({ fieldInstances }), entity({ iid: 'b', __pivot: [0, 0] })]
  const { objects } = await loadLayers([
    layer('Entities', { entityInstances, __pxTotalOffsetX: 3 }),
  ])
  expect(objects).toMatchObject([
    { id: 'a', class: 'Door', name: 'front', x: 23, y: 24, width: 40, height: 32 },
    { id: 'b', name: 'Door', x: 43, y: 56 },
  ])
  expect(objects[0].properties).toEqual({
    Name: 'front',
    path: [{ x: 27, y: 8 }],
    to: { level: 'Hall', id: 'b' },
    glow: '#ffaa00',
  })
})

test.each([
  ['Stretch', 1, { x: 20, y: 24, width: 40, height: 32 }],
  ['FitInside', 1, { x: 20, y: 24, width: 32, height: 32 }],
  ['Cover', 1, { x: 20, y: 24, width: 40, height: 32 }],
  ['FullSizeUncropped', 1, { x: 20, y: 32, width: 16, height: 16 }],
  ['Repeat', 6, { x: 36, y: 32, width: 8, height: 16 }],
  ['NineSlice', 30, { x: 38, y: 38, width: 4, height: 4 }],
])("an entity's tile in the mode %s is %d stamps", async (tileRenderMode, count, last) => {
  const entityInstances = [entity({ __tile: { tilesetUid: 9, x: 16, y: 0, w: 16, h: 16 } })]
  const entities = [{ uid: 5, tileRenderMode, nineSliceBorders: [4, 4, 4, 4] }]
  const { layers } = await loadLayers([layer('Entities', { entityInstances })], { entities })
  expect(layers[0].stamps).toHaveLength(count)
  expect(layers[0].stamps.at(-1)).toMatchObject({ ...last, object: 0 })
})

test('levels come from their own files and from several worlds, with their backgrounds', async () => {
  const __bgPos = { topLeftPx: [0, 0], scale: [0.5, 0.5], cropRect: [0, 0, 64, 32] }
  const yard = level('Yard', [], { bgRelPath: 'rock.png', __bgPos, __bgColor: '#40465B' })
  const worlds = [
    {
      identifier: 'Day',
      levels: [level('Hall', []), level('Yard', null, { externalRelPath: 'keep/y.ldtkl' })],
    },
    { identifier: 'Night', levels: [level('Hall', [], { iid: 'dark' })] },
  ]
  const maps = await load({ worlds }, { 'keep/y.ldtkl': yard })
  expect(maps.map(({ name }) => name)).toEqual(['Day/Hall', 'Yard', 'Night/Hall'])
  expect(maps[1]).toMatchObject({
    file: 'y.ldtkl',
    background: '#40465b',
    layers: [{ stamps: [{ x: 16, y: 8, width: 32, height: 16 }] }],
  })
  await expect(load({ worlds })).rejects.toThrow(/keep\.ldtk.*"keep\/y\.ldtkl".*no such file/s)
})

test('levels know their places in the world, and their neighbours', async () => {
  const __neighbours = [{ levelIid: 'iid of Hall', dir: 'sw' }]
  const levels = [
    level('Hall', []),
    level('Loft', [], { worldX: 32, worldY: -16, worldDepth: 1, __neighbours }),
  ]
  expect((await load({ worldLayout: 'Free', levels }))[1]).toMatchObject({
    inWorld: { x: 32, y: -16, depth: 1 },
    neighbours: [{ name: 'Hall', side: 'south-west' }],
  })
  const inLine = await load({ worldLayout: 'LinearVertical', levels })
  expect(inLine[1].inWorld).toMatchObject({ x: 0, y: 16 })
})

const PAINTED = [layer('Tiles', { gridTiles: [{ px: [0, 0], src: [0, 0] }] })]

test("an Aseprite file's visible layers become one picture", async () => {
  const tilesets = [{ ...ROCK, relPath: 'a.aseprite' }]
  const loadWith = (bytes) => loadLayers(PAINTED, { tilesets }, { 'a.aseprite': bytes })
  const file = aseprite(2, 1, [
    { pixels: [255, 0, 0, 255, 0, 0, 0, 0] },
    { pixels: [0, 0, 255, 255, 0, 0, 255, 255], opacity: 51 },
    { pixels: Array(8).fill(255), flags: 0 },
  ])
  const { images } = await loadWith(file)
  const { data } = PNG.sync.read(Buffer.from(images[0].url.split(',')[1], 'base64'))
  expect([...data]).toEqual([204, 0, 51, 255, 0, 0, 255, 51])
  await expect(loadWith(file.subarray(0, -3))).rejects.toThrow(/"a\.aseprite".*cut short/)
  const blended = aseprite(1, 1, [{ pixels: [0, 0, 0, 0], blend: 1 }])
  await expect(loadWith(blended)).rejects.toThrow('blend modes are not supported')
})

test.each([
  [[layer('IntGrid', { intGridCsv: [1] })], {}, /"Hall", layer "IntGrid".*cut short: 1 of 2/],
  [[layer('IntGrid', { __cWid: 1e5, __cHei: 1e4 })], {}, /past the limit of 33554432/],
  [PAINTED, { tilesets: [{ ...ROCK, relPath: 'gone.png' }] }, /"Rock".*"gone\.png".*no such file/],
  [PAINTED, { tilesets: [{ ...ROCK, relPath: null }] }, /own icons are not supported/],
  [PAINTED, { tilesets: [] }, /no tileset with the uid 9/],
  [
    PAINTED,
    { layers: [{ uid: 1, parallaxFactorX: 0.5, parallaxScaling: true }] },
    /Parallax scaling/,
  ],
])('what cannot be read is refused by name: %#', async (layers, defs, message) => {
  await expect(loadLayers(layers, defs)).rejects.toThrow(message)
})
