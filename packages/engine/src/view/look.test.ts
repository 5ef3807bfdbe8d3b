import { expect, test, vi } from 'vitest'
import { Health } from '../systems/combat/health.ts'
import { healthKeeping } from '../systems/combat/health-keeping.ts'
import { Weapon } from '../systems/combat/weapon.ts'
import { defineGame } from '../systems/define-game.ts'
import { Scored } from '../systems/score/score.ts'
import { Emitter } from '../systems/trails/components.ts'
import { perspectiveCamera } from './camera.ts'
import { followCamera } from './follow-camera.ts'
import { defineLook, on } from './look.ts'
import { bar } from './overlays/bar.ts'
import { damageNumbers } from './overlays/damage-numbers.ts'
import { label } from './overlays/label.ts'

// PixiJS reads this as it is imported, and Node 20 has none.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }))

const game = defineGame({
  id: 'looks',
  arena: { width: 9, height: 9 },
  mechanics: [healthKeeping],
  statuses: { dizzy: { tags: ['weak'] } },
  prefabs: { hero: { tags: ['friend'] }, constructor: {} },
})
const sheets = { art: 'art.png' }
const hero = (fields) => ({ sprites: { hero: { sheet: 'art', ...fields } } })
const layer = (fields) => ({ layers: [{ sheet: 'art', ...fields }] })
const sheet = (fields) => ({ sheets: { art: { src: 'art.png', ...fields } } })
const cel = { frame: { x: 0, y: 0, w: 8, h: 8 } }
const atlas = (fields) => sheet({ atlas: { frames: [cel, cel], ...fields } })
const tag = (fields) => atlas({ meta: { frameTags: [{ name: 'a', from: 0, to: 1, ...fields }] } })
const walk = { walk: { frames: [0] } }

function faultsOf(make) {
  try {
    make()
    return []
  } catch (error) {
    return error.faults.map(({ path, message }) => `${path}: ${message}`)
  }
}

const split = (...names) =>
  atlas({
    frames: names.map((filename) => ({ ...cel, filename })),
    meta: { frameTags: [{ name: 'fly', from: 0, to: 0 }] },
  })

test('an atlas that is split by tags is taken where they still lie right', () => {
  expect(() => defineLook(game, split('owl #fly 0.ase', 'owl #sit 0.ase'))).not.toThrow()
})

test.each([
  [{ backdrop: 'red' }, 'backdrop: unknown field'],
  [{ ghost: 'heor' }, 'ghost: expected a prefab or tag, got "heor". Did you mean "hero"?'],
  [{ ghost: { target: 'hero', from: 1 } }, 'ghost.from: expected a function'],
  [{ background: '#12' }, 'background: expected a colour'],
  [{ pixelArt: 0 }, 'pixelArt: expected a number above 0'],
  [{ pixelArt: true }, 'pixelArt: expected a number above 0, the size of a pixel of art'],
  [{ camera: {} }, 'camera: expected a function'],
  [{ projector() {}, turnToFit: true }, 'turnToFit: has no effect with a projector'],
  [{ reactions: [Scored] }, 'reactions[0]: expected what on() returns'],
  [{ sheets: { art: undefined } }, "sheets.art: expected a file's URL, got nothing"],
  [sheet({ cells: [8, 8] }), 'sheets.art.cells: unknown field. Did you mean "cell"?'],
  [sheet({ cell: 8 }), 'sheets.art.cell: expected a list of two numbers'],
  [sheet({ cell: [8, 0] }), 'sheets.art.cell[1]: expected a finite number of at least 1'],
  [
    sheet({ cell: [8, 8], margin: -1 }),
    'sheets.art.margin: expected a finite number of at least 0',
  ],
  [sheet({ spacing: 1 }), 'sheets.art.spacing: has no effect without a cell'],
  [sheet({ atlas: 'art.json' }), "sheets.art.atlas: expected an atlas's imported JSON"],
  [sheet({ atlas: { textures: [] } }), 'sheets.art.atlas: this is the Phaser 3 format'],
  [sheet({ atlas: {} }), 'sheets.art.atlas.frames: expected an object'],
  [sheet({ atlas: { frames: [cel] }, cell: [8, 8] }), 'art.cell: has no effect with an atlas'],
  [atlas({ frames: {} }), 'atlas.frames: expected at least one frame'],
  [atlas({ frames: [null] }), 'atlas.frames[0]: expected an object'],
  [atlas({ frames: { a: { frame: { ...cel.frame, w: 0 } } } }), 'atlas.frames.a.frame.w: expected'],
  [atlas({ frames: [{ ...cel, duration: 0 }] }), 'atlas.frames[0].duration: expected'],
  [atlas({ frames: { up: cel }, animations: { a: ['upp'] } }), 'animations.a[0]: expected a frame'],
  [tag({ to: 0.5 }), 'atlas.meta.frameTags[0].to: expected a whole number'],
  [tag({ to: 2 }), 'atlas.meta.frameTags[0]: the tag "a" has frames that were not exported'],
  [tag({ from: 1, to: 0 }), 'frameTags[0]: the tag "a" has frames that were not exported'],
  [tag({ from: 0, to: -1 }), 'frameTags[0]: the tag "a" has frames that were not exported'],
  [split('owl (wings) 0.aseprite', 'owl (body) 0.aseprite'), '"fly" would play other frames'],
  [split('owl #sit 0.aseprite', 'owl #fly 0.aseprite'), '"fly" would play other frames'],
  [split('owl 0.ase', 'bat 0.ase'), '"fly" would play other frames'],
  [tag({ direction: 'ping-pong' }), 'frameTags[0].direction: expected one of forward'],
  [tag({ repeat: '1e9' }), 'frameTags[0].repeat: expected a count'],
  [sheet({ detail: 2 }), 'sheets.art.detail: has no effect on an image that is not an SVG'],
  [layer({ sheet: 'arts' }), 'layers[0].sheet: expected a sheet, got "arts". Did you mean "art"?'],
  [layer({ repeat: 'y' }), 'layers[0].repeat: expected one of x, both'],
  [layer({ repeat: 'x', scale: 0 }), 'layers[0].scale: expected a finite number above 0'],
  [layer({ repeat: 'x', upright: true }), 'layers[0].repeat: an upright layer cannot repeat'],
  [layer({ drift: { z: 1 } }), 'layers[0].drift.z: unknown field'],
  [{ sprites: { herro: 'red' } }, 'sprites.herro: unknown field. Did you mean "hero"?'],
  [{ sprites: { dizzy: 'red' } }, '"dizzy" comes from a status'],
  [{ sprites: { weak: 'red' } }, '"weak" comes from a status'],
  [{ sprites: { hero: 'art' } }, 'sprites.hero: expected a colour, or a sprite'],
  [{ sprites: { hero: ['red'] } }, 'sprites.hero[0]: expected an object'],
  [{ sprites: { hero: [{ sheet: 'art', x: 1 }] } }, 'sprites.hero[0].x: unknown field'],
  [hero({ sheet: 'toString' }), 'sprites.hero.sheet: expected a sheet'],
  [hero({ frames: [] }), 'sprites.hero.frames: expected at least one item'],
  [hero({ frames: [0.5] }), 'sprites.hero.frames[0]: expected a whole number'],
  [hero({ fps: -1 }), 'sprites.hero.fps: expected a finite number of at least 0'],
  [hero({ anchor: 0.5 }), 'sprites.hero.anchor: expected an object'],
  [hero({ alpha: 50 }), 'sprites.hero.alpha: expected a finite number of at least 0 up to 1'],
  [hero({ face: 'flips' }), 'sprites.hero.face: expected one of flip, turn'],
  [hero({ fit: true }), 'sprites.hero.fit: expected a width, "stretch" or "tile"'],
  [hero({ fit: 'tile', fps: 2 }), 'sprites.hero.fps: has no effect on tiles'],
  [hero({ state: 'walk' }), 'sprites.hero.state: expected a function'],
  [hero({ animations: { a: { frames: [0], fsp: 2 } } }), 'hero.animations.a.fsp: unknown field'],
  [hero({ animations: walk, state() {}, frames: [0] }), 'sprites.hero.frames: has no effect'],
])('%j is refused by its path', (look, fault) => {
  expect(faultsOf(() => defineLook(game, { sheets, ...look }))).toEqual([
    expect.stringContaining(fault),
  ])
})

test.each([
  [{ bar: 'hero' }, 'overlays[0]: expected what bar(), label() or damageNumbers() returns'],
  [
    bar('herro'),
    'overlays[0]: expected a prefab, tag or status, got "herro". Did you mean "hero"?',
  ],
  [bar('hero', { colour: 'red' }), 'overlays[0].colour: unknown field'],
  [bar('hero', { max: 3 }), 'overlays[0].max: has no effect without a value'],
  [bar('hero', { value: () => 1 }), 'overlays[0].max: expected a finite number above 0'],
  [bar('hero', { value: [Emitter, 'color'], max: 1 }), 'value: expected a field of emitter that'],
  [bar('hero', { value: ['health', 'lost'], max: 1 }), 'value: expected a component and the name'],
  [bar('hero', null), 'overlays[0]: expected an object'],
  [label('hero', [Health, 'maxx']), 'got "maxx". Did you mean "max"?'],
  [label('hero', [Weapon, 'every']), 'the component "weapon" is not part of this game'],
  [label('hero'), 'overlays[0]: expected a text, a component and the name of its field, or a'],
  [label('hero', 'Hi', { size: 0 }), 'overlays[0].size: expected a finite number above 0'],
  [damageNumbers({ most: 3 }), 'overlays[0]: expected a prefab, tag or status'],
  [damageNumbers('dizzy', { most: 0 }), 'overlays[0].most: expected a whole number of at least 1'],
])('overlay %# is refused by its path', (overlay, fault) => {
  expect(faultsOf(() => defineLook(game, { overlays: [overlay] }))).toEqual([
    expect.stringContaining(fault),
  ])
})

test('what shows health names the mechanic that a game lacks', () => {
  const frail = defineGame({ id: 'frail', arena: { width: 9, height: 9 }, prefabs: { hero: {} } })
  expect(faultsOf(() => defineLook(frail, { overlays: [bar('hero'), damageNumbers()] }))).toEqual(
    Array(2).fill(expect.stringContaining('healthKeeping')),
  )
})

test('every fault is listed at once, in the order written', () => {
  const look = { sheets, ...hero({ z: '1', colour: 'red' }), ...layer({ x: Number.NaN }) }
  expect(faultsOf(() => defineLook(game, look)).map((fault) => fault.split(':')[0])).toEqual([
    'sprites.hero.z',
    'sprites.hero.colour',
    'layers[0].x',
  ])
})

test('a sound look comes back as it is', () => {
  const look = {
    background: 'rebeccapurple',
    sheets: { ...sheets, drawn: { src: 'drawn.svg?v=1', cell: [8, 8], detail: 2 } },
    sprites: { friend: 'rgb(1, 2, 3)', hero: undefined, constructor: [] },
    reactions: [on(Scored, () => {})],
  }
  expect(defineLook(game, look)).toBe(look)
})

test("a camera's settings and a reaction's event are checked", () => {
  const size = { width: 9, height: 9 }
  expect(() => followCamera({ ...size, target: 'hero', lagg: 1 })).toThrow('lagg: unknown field')
  expect(() => perspectiveCamera(size)).toThrow('horizon: expected an object')
  expect(() => on('score', () => {})).toThrow('on needs a kind of event')
})
