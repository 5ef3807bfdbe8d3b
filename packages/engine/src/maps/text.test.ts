import { mapFromText } from '@orrery/engine/maps'
import { expect, test } from 'vitest'
import { tileIn } from './files.fixture.ts'

test('rows of text become tiles and objects', () => {
  const legend = {
    '#': 'wall',
    '/': { tile: 'wall', slope: [0, 1], color: '#446688' },
    '🙂': { object: 'hero', properties: { speed: 3 } },
  }
  const map = mapFromText(['.🙂', ' /#'], legend, { cellSize: 10, name: 'hill' })
  expect(map).toMatchObject({ name: 'hill', width: 30, height: 20 })
  expect(map.objects).toMatchObject([{ class: 'hero', x: 15, y: 5, properties: { speed: 3 } }])
  const tiles = [...map.layers[0].cells].map((cell) => cell && tileIn(map, cell))
  const slope = [
    { x: 0, y: 10 },
    { x: 10, y: 0 },
    { x: 10, y: 10 },
  ]
  expect(tiles).toMatchObject([
    0,
    0,
    0,
    0,
    { class: 'wall', shapes: [slope], properties: { color: '#446688' } },
    { class: 'wall', shapes: [], image: -1, width: 10 },
  ])
})

test('a character may be both a tile and an object, and a dot may have a meaning', () => {
  const map = mapFromText(['.*'], { '.': 'goal', '*': { tile: 'goal', object: 'crate' } })
  expect([...map.layers[0].cells].map((cell) => tileIn(map, cell).class)).toEqual(['goal', 'goal'])
  expect(map.objects).toMatchObject([{ class: 'crate', x: 24, y: 8 }])
})

test.each([
  [['..', '.x'], {}, /row 2, column 2: "x" is not in the legend/],
  [[], {}, /rows: They are empty/],
  ['#\n#', { '#': 'wall' }, /rows: Expected a list of strings/],
  [['#'], { '#': { prefab: 'wall' } }, /a tile, an object or both/],
  [['#'], { '#': { tile: 'wall', slope: [0, 16] } }, /two heights from 0 to 1/],
  [['#'], { '#': { tile: 'wall', slope: [0, 0] } }, /have an inside/],
  [['#'], { '#': { tile: 'wall', slope: [0, 1], shape: [] } }, /either a slope or a shape/],
])('%j with the legend %j is refused', (rows, legend, message) => {
  expect(() => mapFromText(rows, legend)).toThrow(message)
})
