import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { deflateSync, gzipSync } from 'node:zlib'
import { Flip, loadMaps } from '@orrery/engine/maps'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { folderWith, layer, png, ROCK, tileIn, tileset, tmx } from './files.fixture.ts'

const load = async (text, files = {}) =>
  (await loadMaps(join(folderWith({ 'cave.tmx': text, ...files }), 'cave.tmx')))[0]

const objects = (body) => `<objectgroup name="Things">${body}</objectgroup>`
const property = (name, type, value) => `<property name="${name}" type="${type}" value="${value}"/>`
const properties = (...each) => `<properties>${each.join('')}</properties>`

describe('layers', () => {
  const GIDS = Array(16).fill([1, 2, 0, 0x80000003]).flat()
  const BYTES = Buffer.from(new Uint32Array(GIDS).buffer)
  const PACKED = {
    '': BYTES.toString('base64'),
    zlib: deflateSync(BYTES).toString('base64'),
    gzip: gzipSync(BYTES).toString('base64'),
    zstd: 'KLUv/QRYnQAAUAEAAAACAAMAAIACAO2ZlAygCP0HThw=',
  }
  const SIZE = { width: 8, height: 8 }
  const xml = (...data) => tmx(ROCK + layer(...data), SIZE)
  const json = (data) => ({
    ...SIZE,
    orientation: 'orthogonal',
    tilewidth: 16,
    tileheight: 16,
    tilesets: [{ firstgid: 1, name: 'rock', tilewidth: 16, tileheight: 16, image: 'rock.png' }],
    layers: [{ type: 'tilelayer', name: 'Ground', ...SIZE, ...data }],
  })

  test.each([
    ['CSV', xml(GIDS.join(',\n'))],
    ['CSV with a BOM and CRLF', `\ufeff${xml(GIDS.join(',\n')).replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\ufeff${xml(GIDS)}`, 'utf16le')],
    ['XML', xml(GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join(''), '')],
    ['JSON', json({ data: GIDS })],
    ['JSON with a BOM', `\ufeff${JSON.stringify(json({ data: GIDS }))}`],
    ...Object.entries(PACKED).flatMap(([compression, data]) => [
      [`base64 ${compression}`, xml(data, `encoding="base64" compression="${compression}"`)],
      [`JSON in base64 ${compression}`, json({ encoding: 'base64', compression, data })],
    ]),
  ])('%s gives the same map', async (_, text) => {
    const map = await load(text)
    expect(map).toMatchObject({ name: 'cave', file: 'cave.tmx', width: 128, height: 128 })
    expect([...map.layers[0].cells]).toEqual(
      Array(16)
        .fill([16, 32, 0, 48 + Flip.Across])
        .flat(),
    )
    expect(map.tiles.slice(1).map(({ x }) => x)).toEqual([0, 16, 32])
  })

  test('each flip is kept, and the turn of 120 degrees only on a hexagonal map', async () => {
    const body = ROCK + layer([0x40000001, 0x20000001, 0xe0000001, 0x10000001])
    const flipsIn = async (more) =>
      [...(await load(tmx(body, more))).layers[0].cells].map((cell) => cell % 16)
    expect(await flipsIn({})).toEqual([Flip.Down, Flip.Diagonal, 7, 0])
    expect(await flipsIn({ orientation: 'hexagonal' })).toEqual([2, 4, 7, Flip.Third])
  })

  test.each([
    [{ orientation: 'isometric' }, 112, 56],
    [{ orientation: 'staggered' }, 144, 32],
    [{ orientation: 'staggered', staggeraxis: 'x', staggerindex: 'even' }, 80, 56],
    [{ orientation: 'hexagonal', hexsidelength: 8 }, 144, 40],
  ])('a map that is %j has the size that Tiled gives it', async (layout, width, height) => {
    const map = await load(tmx('', { width: 4, height: 3, tilewidth: 32, ...layout }))
    expect(map).toMatchObject({ left: 0, top: 0, width, height })
  })

  test('an infinite map keeps chunks at negative places, and objects beyond them', async () => {
    const chunk = (x, y, data) => `<chunk x="${x}" y="${y}" width="2" height="2">${data}</chunk>`
    const chunks = layer(chunk(0, 0, '0,0,0,1') + chunk(-2, -2, '2,0,0,0'))
    const far = objects('<object x="100" y="0" width="10" height="10"/>')
    const map = await load(tmx(ROCK + chunks + layer('') + far, { infinite: 1 }))
    expect(map).toMatchObject({ left: -32, top: -32, width: 142, height: 64 })
    const [ground, empty] = map.layers
    expect(ground).toMatchObject({ left: -2, top: -2, columns: 4, rows: 4 })
    expect([0, 15].map((at) => tileIn(map, ground.cells[at]).x)).toEqual([16, 0])
    expect(empty.cells).toHaveLength(0)
  })

  test('groups add their offsets, and multiply opacity, tint and parallax', async () => {
    const group = (body, more = '') =>
      `<group offsetx="3" offsety="-1" opacity="0.5" tintcolor="#ff8000" parallaxx="0.5" ${more}>${body}</group>`
    const sky =
      '<imagelayer name="Sky" offsetx="1" repeatx="1"><image source="rock.png"/></imagelayer>'
    const map = await load(tmx(group(group(sky + objects('<object x="1" y="2"/>')), 'visible="0"')))
    expect(map.layers[0]).toMatchObject({
      kind: 'image',
      offset: { x: 7, y: -2 },
      opacity: 0.25,
      tint: '#ff4000',
      parallax: { x: 0.25, y: 1 },
      visible: false,
      repeatX: true,
      repeatY: false,
    })
    expect(map.objects).toMatchObject([{ x: 7, y: 0, layer: 'Things' }])
  })
})

describe('tilesets', () => {
  test('one in another folder has its own image, margin, spacing, offset and clear colour', async () => {
    const body = '<tileoffset x="2" y="-3"/><image source="art #1/é 100%.png" trans="FF00FF"/>'
    const map = await load(
      tmx(`<tileset firstgid="5" source="sets\\rock.tsx"/>${layer('9,0,0,0')}`),
      {
        'sets/rock.tsx': tileset(body, { margin: 1, spacing: 2 }, ''),
        'sets/art #1/é 100%.png': png(54, 36),
      },
    )
    expect(map.tiles[1]).toMatchObject({ x: 19, y: 19, width: 16, offset: { x: 2, y: -3 } })
    expect(map.images).toEqual([
      {
        url: expect.stringMatching(/sets\/art%20%231\/%C3%A9%20100%25\.png$/),
        transparent: '#ff00ff',
      },
    ])
  })

  test('a collection has gaps and sizes, and a map keeps the tiles that it can show', async () => {
    const tiles = `
      <tile id="0"><image source="unused.png"/></tile>
      <tile id="3"><image source="tree.png"/>
        <animation><frame tileid="3" duration="100"/><frame tileid="7" duration="250"/></animation></tile>
      <tile id="7" x="8" y="4" width="10" height="12"><image source="rock.png"/></tile>
      <tile id="9" type="rubble"><image source="rock.png"/></tile>`
    const files = { 'unused.png': png(1, 1), 'tree.png': png(20, 50) }
    const map = await load(tmx(tileset(tiles, { firstgid: 1 }, '') + layer('4,0,0,0')), files)
    const animation = [
      { tile: 2, seconds: 0.1 },
      { tile: 3, seconds: 0.25 },
    ]
    expect(map.tiles.slice(1)).toMatchObject([
      { class: 'rubble', image: 0, width: 64 },
      { image: 1, width: 20, height: 50, animation },
      { image: 0, x: 8, y: 4, width: 10, height: 12 },
    ])
    expect(map.images).toHaveLength(2)
  })

  const shapesOf = async (body) => {
    const tile = `<tile id="0">${objects(body)}</tile>`
    return (await load(tmx(tileset(tile, { firstgid: 1 }) + layer('1,0,0,0')))).tiles[1].shapes
  }
  const cross = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)
  const areaOf = (points) =>
    Math.abs(
      points.reduce((sum, each, i) => sum + cross({ x: 0, y: 0 }, points.at(i - 1), each), 0),
    ) / 2

  test('collision shapes are turned about their own corner, and a point is none', async () => {
    const [box, ellipse, ...rest] = await shapesOf(`
      <object x="8" y="2" width="6" height="4" rotation="90"/>
      <object width="16" height="8"><ellipse/></object>
      <object x="1" y="1"><point/></object>`)
    expect(box.map(({ x, y }) => `${x},${y}`).sort()).toEqual(['4,2', '4,8', '8,2', '8,8'])
    expect(areaOf(ellipse) / (Math.PI * 8 * 4)).toBeCloseTo(0.97, 1)
    expect(rest).toEqual([])
  })

  test('any outline is split into convex pieces that cover it', async () => {
    const heights = fc.array(
      fc.tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 4 })),
      {
        minLength: 1,
        maxLength: 8,
      },
    )
    await fc.assert(
      fc.asyncProperty(
        heights,
        fc.boolean(),
        fc.boolean(),
        async (columns, isStepped, isReversed) => {
          const side = (pick) =>
            columns.flatMap((each, x) => [
              { x: 2 * x, y: pick(each) },
              { x: 2 * x + (isStepped ? 2 : 1), y: pick(each) },
            ])
          const outline = [...side(([up]) => -up), ...side(([, down]) => down).reverse()]
          if (isReversed) outline.reverse()
          const points = outline.map(({ x, y }) => `${x},${y}`).join(' ')
          const pieces = await shapesOf(`<object><polygon points="${points}"/></object>`)
          expect(pieces.reduce((sum, each) => sum + areaOf(each), 0)).toBeCloseTo(
            areaOf(outline),
            4,
          )
          for (const piece of pieces) {
            const turns = piece.map((each, i) => cross(piece.at(i - 2), piece.at(i - 1), each))
            expect(Math.min(...turns)).toBeGreaterThan(0)
          }
        },
      ),
    )
  })
})

describe('objects', () => {
  test('a tile turns about its foot, and a rectangle and a polygon about their origin', async () => {
    const map = await load(
      tmx(
        ROCK +
          objects(`
          <object id="1" gid="${0x80000002}" x="100" y="50" width="32" height="16" rotation="90"/>
          <object id="2" x="100" y="50" width="32" height="16" rotation="90"/>
          <object id="3" x="100" y="50" rotation="90"><polyline points="0,0 20,0 20,10"/></object>`),
      ),
    )
    const turned = { width: 32, height: 16, angle: Math.PI / 2 }
    expect(map.objects).toMatchObject([
      { id: '1', shape: 'tile', x: 108, y: 66, ...turned },
      { id: '2', shape: 'rectangle', x: 92, y: 66, ...turned },
      {
        shape: 'polyline',
        x: 95,
        y: 60,
        points: [
          { x: 5, y: -10 },
          { x: 5, y: 10 },
          { x: -5, y: 10 },
        ],
      },
    ])
    expect(map.layers[0].stamps).toEqual([
      { object: 0, cell: 16 + Flip.Across, x: 108, y: 66, opacity: 1, ...turned },
    ])
  })

  test.each([
    ['topleft', 8, 8],
    ['center', 0, 0],
    ['right', -8, 0],
    ['bottom', 0, -8],
  ])('a tile that is aligned %s has its centre at %d, %d', async (objectalignment, x, y) => {
    const map = await load(
      tmx(tileset('', { firstgid: 1, objectalignment }) + objects('<object gid="1"/>')),
    )
    expect(map.objects).toMatchObject([{ x, y, width: 16, height: 16 }])
  })

  test('tiles are drawn from the top down, and a hidden one is only an object', async () => {
    const body = '<object gid="1" y="9"/><object gid="1" y="3"/><object gid="1" visible="0"/>'
    const map = await load(tmx(ROCK + objects(body)))
    expect(map.layers[0].stamps.map(({ object }) => object)).toEqual([1, 0])
    expect(map.objects).toHaveLength(3)
  })

  test('on an isometric map they are projected', async () => {
    const body = '<object gid="1" x="32" y="16"/><object x="16" y="0" width="16" height="16"/>'
    const map = await load(tmx(ROCK + objects(body), { orientation: 'isometric', tilewidth: 32 }))
    expect(map.objects).toMatchObject([
      { x: 48, y: 16 },
      { shape: 'polygon', x: 48, y: 16, width: 32, height: 16 },
    ])
  })

  test("they inherit from a template, whose tile is counted in the template's tileset", async () => {
    const tile = `<tile id="2" class="foe">${properties(property('a', 'int', 1), property('b', 'int', 1))}</tile>`
    const own = properties(property('c', 'int', 3))
    const body = `
      <object template="kinds/bat.tx" x="4" y="20">${own}</object>
      <object template="kinds/bat.tx" gid="1" type="prop" name="Bo"/>
      <object template="kinds/zone.tj" class="new"/>
      <object template="kinds/zone.tj"/>`
    const map = await load(tmx(ROCK + objects(body)), {
      'foes.tsx': tileset(tile),
      'kinds/bat.tx': `<template><tileset firstgid="1" source="../foes.tsx"/>
        <object name="Bat" gid="3">${properties(property('b', 'int', 2), property('c', 'int', 2))}</object></template>`,
      'kinds/zone.tj': { object: { type: 'old', width: 6, height: 6, ellipse: true } },
    })
    expect(map.objects).toMatchObject([
      { name: 'Bat', class: 'foe', x: 12, y: 12, properties: { a: 1, b: 2, c: 3 } },
      { name: 'Bo', class: 'prop' },
      { class: 'new', shape: 'ellipse', x: 3 },
      { class: 'old' },
    ])
    expect(map.layers[0].stamps.map(({ cell }) => tileIn(map, cell).x)).toEqual([0, 32])
  })

  test('properties keep their types', async () => {
    const all = properties(
      property('speed', 'float', 1.5),
      property('open', 'bool', false),
      property('code', 'string', '007'),
      property('glow', 'color', '#80FF0000'),
      property('to', 'object', 12),
      property('nobody', 'object', 0),
      '<property name="words">a &lt;b&gt;\nc</property>',
      `<property name="body" type="class">${properties(property('mass', 'int', 2))}</property>`,
      '<property name="loot" type="list"><item type="int" value="1"/><item value="key"/></property>',
    )
    expect((await load(tmx(all))).properties).toEqual({
      speed: 1.5,
      open: false,
      code: '007',
      glow: '#ff0000',
      to: { id: '12' },
      words: 'a <b>\nc',
      body: { mass: 2 },
      loot: [1, 'key'],
    })
  })
})

test('a text is an object, and a picture with its style', async () => {
  const style =
    'fontfamily="Serif" pixelsize="9" wrap="1" color="#80ff0000" bold="1" halign="right"'
  const body = `<object id="1" x="4" y="2" width="20" height="10"><text ${style}>&lt;b&gt;Hi</text></object>`
  const map = await load(tmx(objects(body)))
  expect(map.objects[0].properties).toEqual({ text: '<b>Hi' })
  expect(map.layers[0].stamps).toMatchObject([
    {
      ...{ x: 14, y: 7, width: 20, height: 10, opacity: 128 / 255 },
      text: { text: '<b>Hi', font: 'Serif', size: 9, color: '#ff0000', align: 'right' },
    },
  ])
  expect(map.layers[0].stamps[0].text).toMatchObject({ wrap: true, bold: true, italic: false })
})

test('the maps of a world know their places in it, and their neighbours', async () => {
  const folder = folderWith({
    'all.world': {
      maps: [{ fileName: 'hall.tmx', x: -32, y: 10 }],
      patterns: [{ regexp: 'p(\\d)_(\\d)', multiplierX: 32, multiplierY: 32, offsetY: 10 }],
    },
    ...Object.fromEntries(['hall', 'p0_0', 'p0_1', 'p5_0'].map((name) => [`${name}.tmx`, tmx('')])),
  })
  const maps = await loadMaps(join(folder, 'all.world'))
  expect(maps.map(({ inWorld: { x, y } }) => `${x} ${y}`)).toEqual([
    '-32 10',
    '0 10',
    '0 42',
    '160 10',
  ])
  expect(maps.map((map) => map.neighbours.map(({ name, side }) => `${name} ${side}`))).toEqual([
    ['p0_0 east', 'p0_1 south-east'],
    ['hall west', 'p0_1 south'],
    ['hall north-west', 'p0_0 north'],
    [],
  ])
})

test('a world gives its listed maps, and then those that its patterns match', async () => {
  const folder = folderWith({
    'all.world': {
      maps: [{ fileName: 'in/hall.tmx' }],
      patterns: [{ regexp: 'p(\\d+)_(\\d+)\\.tmx' }],
    },
    ...Object.fromEntries(
      ['in/hall', 'p10_0', 'p2_0', 'other'].map((name) => [`${name}.tmx`, tmx('')]),
    ),
  })
  const maps = await loadMaps(pathToFileURL(join(folder, 'all.world')))
  expect(maps.map(({ name }) => name)).toEqual(['hall', 'p2_0', 'p10_0'])
})
