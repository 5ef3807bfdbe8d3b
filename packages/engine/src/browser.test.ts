// Compiles a look, a sound and a shell against a game, and reads the errors as their author would.
import { expect, test } from 'vitest'
import { compileBeside } from './testing/compiler.fixture.ts'

const GAME = `
import { defineGame, defineOptions, field } from './index.ts'
export const game = defineGame({
  id: 'typed',
  arena: { width: 9, height: 9 },
  resources: [defineOptions({ mode: field.enum(['easy', 'hard']), endless: field.boolean() })],
  statuses: { dizzy: { duration: 1 }, shielded: {} },
  prefabs: { rocket: {}, comet: { tags: ['hazard'] }, moon: {} },
})`

const IMPORTS = `
import { game } from './sample-0.ts'
import { createWorld, find, findAll, hasStatus, is, loadGame, type NamesOf, Spawned, StatusBegan, statusTime, the, Touched, type World } from './index.ts'
import { Body, Emitter } from './index.ts'
import { bar, type Choice, cue, damageNumbers, label, defineLook, defineShell, defineSound, type Feedback, followCamera, type Frame, type Look, on, play, row, scoreItem, type Shell, type SpriteLook, type Stage, stills } from './browser.ts'
`

const LOOK = `
const exhaust = (stage: Stage<'flame'>) => () => void stage.textures('flame')
defineLook(game, {
  camera: () => followCamera({ target: 'rocket', width: 9, height: 9 }),
  sheets: { ship: 'ship.png', flame: { src: 'flame.png', cell: [8, 8] } },
  layers: [
    { sheet: 'flame', each: (layer, { world }) => void findAll(world, 'hazard') },
  ],
  sprites: {
    rocket: {
      sheet: 'ship',
      animations: { cruise: row(0), tumble: row(1) },
      state: (world, entity) => (hasStatus(world, 'dizzy', entity) ? 'tumble' : 'cruise'),
      each: (sprite, entity, { world }) => void is(world, entity, 'shielded'),
    },
    hazard: [
      { sheet: 'flame', state: (world) => (find(world, 'moon') ? 'anything' : undefined) },
      { sheet: 'flame', animations: { burning: row(0) }, state: (world) => 'burning' },
    ],
    moon: { sheet: 'ship', animations: { waxing: row(0) }, state: () => 'waxing' },
    comet: '#ff0000',
  },
  scenery: [
    exhaust,
    (stage) => {
      stage.textures('ship')
      return ({ world }) => void statusTime(world, 'dizzy')
    },
  ],
  reactions: [
    on(Spawned, (event, effects, world) => {
      if (event.prefab === 'comet') effects.shake(1)
      effects.animate(the(world, 'rocket'), 'burning')
      effects.sprite(event, { sheet: 'ship', scale: 2 })
    }),
    on(StatusBegan, ({ status }) => status === 'dizzy'),
  ],
})`

const OVERLAYS = `
const apart = [bar('any'), label('any', (world) => find(world, 'any'))]
defineLook(game, { overlays: apart })
defineLook(game, {
  overlays: [
    bar('hazard'),
    bar('rocket', { value: [Body, 'drag'], max: [Emitter, 'rate'] }),
    bar('moon', { value: (world) => statusTime(world, 'shielded'), max: 3 }),
    label('dizzy', 'Zzz', { size: 9 }),
    label('moon', [Emitter, 'style']),
    label('comet', (world, entity) => (is(world, entity, 'hazard') ? 1 : undefined)),
    damageNumbers(),
    damageNumbers('rocket', { most: 3 }),
  ],
})`

const ATLAS = `
const cel = { frame: { x: 0, y: 0, w: 8, h: 8 }, trimmed: false }
// As the compiler types imported JSON: it knows the keys, and takes any text for a string.
const packed = { frames: { 'a.png': cel }, animations: { orbit: ['a.png'] }, meta: { app: '' } }
const imported = { frames: [cel], meta: { frameTags: [{ name: 'any', from: 0, to: 0, color: '' }] } }
const constant = { frames: [cel], meta: { frameTags: [{ name: 'blaze', from: 0, to: 0 }] } } as const
defineLook(game, {
  sheets: { sky: { src: '', atlas: packed }, fire: { src: '', atlas: constant } },
  sprites: {
    moon: { sheet: 'sky', state: (world) => 'orbit' },
    comet: [{ sheet: 'fire', animations: { out: row(0) }, state: (world) => (find(world, 'moon') ? 'blaze' : 'out') }],
    rocket: { sheet: 'sky', frames: 'a.png', state: () => 'shown' },
  },
  reactions: [on(Spawned, ({ entity }, effects) => effects.animate(entity, 'orbit'))],
})
defineLook(game, {
  sheets: { ship: { src: '', atlas: imported } },
  sprites: { rocket: { sheet: 'ship', animations: { own: row(0) }, state: (world) => 'unknown' } },
  reactions: [on(Spawned, ({ entity }, effects) => effects.animate(entity, 'unknown'))],
})`

const SOUND = `
defineSound(game, {
  instruments: { bell: { waves: [{ type: 'sine' }] } },
  songs: {
    theme: {
      tempo: (world) => 90 + statusTime(world, 'shielded'),
      tracks: [{ instrument: 'bell', notes: 'C4', when: (world) => hasStatus(world, 'dizzy') }],
    },
  },
  music: (scene, world) => (find(world, 'hazard') ? 'theme' : undefined),
  cues: [
    cue(Touched, { instrument: 'bell', when: ({ prefabA }) => prefabA === 'moon' }),
    cue(StatusBegan, { src: 'a.wav', when: ({ status }) => status !== 'shielded' }),
  ],
})`

const SHELL = `
const comets = (world: World<NamesOf<typeof game>>): number => findAll(world, 'comet').length
defineShell(game, {
  hud: [scoreItem, { label: 'Comets', text: comets, urgent: (world) => hasStatus(world, 'dizzy') }],
  banner: (world) => (find(world, 'rocket') ? 'Fly!' : undefined),
  badges: [{ id: 'a', name: 'A', description: 'A', earned: (world) => !find(world, 'hazard') }],
  choices: [
    {
      option: 'mode',
      label: 'Mode',
      screen: 'title',
      values: [
        { value: 'easy', label: 'Easy' },
        { value: 'hard', label: 'Hard', locked: ({ results }) => (results[0] ? undefined : 'Win.') },
      ],
    },
    { option: 'endless', label: 'Endless', screen: 'title', values: [{ value: true, label: 'On' }] },
    { option: 'own', label: 'Own', screen: 'settings', affectsRun: false, values: [{ value: 1, label: '1' }] },
  ],
})`

const LOOSE = `
declare const name: string
declare const count: number
declare const choices: Choice[]
const helper = (world: World, effects: Feedback): void => effects.animate(the(world, 'any'), 'any')
const scenery = (stage: Stage) => (frame: Frame) => [stage.textures('any'), find(frame.world, 'any')]
const generic = <Given extends string>(world: World, given: Given) => hasStatus(world, given)
const sprite: SpriteLook<'ship'> = { sheet: 'ship', animations: stills(2), state: () => name }
const reactions = [on(Spawned, ({ prefab }, effects, world) => prefab === 'any' && helper(world, effects))]
const camera = () => followCamera({ target: 'any', width: 9, height: 9 })
defineLook(game, { camera, sheets: { ship: '' }, sprites: { moon: sprite, comet: [sprite] }, reactions, scenery: [scenery] })
const look: Look = defineLook(game, {
  camera: () => followCamera({ target: name, width: 9, height: 9 }),
  sheets: { comet: '' },
  sprites: {
    rocket: { sheet: 'comet', animations: { a: row(0) }, state: (world) => (find(world, name) ? name : 'a') },
    comet: { sheet: 'comet', animations: { ...stills(2), a: row(0) }, state: (world) => '1' },
    moon: { sheet: 'comet', animations: { a1: row(0), 2: row(1) }, state: (world) => (count ? \`a\${count}\` : '2') },
    hazard: [],
  },
  reactions: [
    ...reactions,
    on(Spawned, (event, effects, world) => {
      helper(world, effects)
      effects.animate(event.entity, name)
      effects.sprite(event, { sheet: event.prefab })
      return event.prefab === name || event.prefab === ''
    }),
  ],
})
defineLook(game, { sheets: { ship: '' }, sprites: Object.fromEntries([name].map((each) => [each, sprite])) })
defineLook(loadGame({}), { sheets: { a: '' }, sprites: { any: 'red', other: { sheet: 'a', state: (world) => name } }, reactions })
defineLook(game, {})
const sound = defineSound({ cues: [cue(Spawned, { src: '', when: ({ prefab }, world) => prefab === 'any' && hasStatus(world, 'any') })] })
const shell: Shell = { choices, banner: (world) => String(find(world, 'any')) }
defineShell(game, shell)
defineShell(game, { choices: [{ option: name, label: '', screen: 'title', values: [] }, { option: 'mode', label: '', screen: 'title', values: [{ value: name, label: '' }] }] })
defineShell(loadGame({}), { choices: [{ option: 'any', label: '', screen: 'title', values: [{ value: 'any', label: '' }] }] })
play(game, { parent: document.body, look, sound, shell: defineShell(game, { title: 'T' }) })
find(createWorld(game), 'any')
const typed: World<NamesOf<typeof game>> = createWorld(game)`

// A program, a piece of it, that piece with a slip, and a word that the error must hold.
const TYPOS = [
  [OVERLAYS, "bar('hazard')", "bar('hazzard')", 'hazard'],
  [OVERLAYS, "Body, 'drag'", "Body, 'dragg'", 'drag'],
  [OVERLAYS, "Emitter, 'rate'", "Emitter, 'color'", 'rate'],
  [OVERLAYS, "world, 'shielded'", "world, 'shield'", 'shielded'],
  [OVERLAYS, "label('dizzy'", "label('dizy'", 'dizzy'],
  [OVERLAYS, "Emitter, 'style'", "Emitter, 'styl'", 'style'],
  [OVERLAYS, "entity, 'hazard'", "entity, 'hazzard'", 'hazard'],
  [OVERLAYS, "Numbers('rocket'", "Numbers('roket'", 'rocket'],
  [ATLAS, "=> 'orbit'", "=> 'orbitt'", 'orbit'],
  [ATLAS, "? 'blaze'", "? 'orbit'", 'blaze'],
  [ATLAS, "entity, 'orbit'", "entity, 'orbits'", 'orbit'],
  [LOOK, "target: 'rocket'", "target: 'rockett'", 'rocket'],
  [LOOK, "{ sheet: 'flame', each", "{ sheet: 'flam', each", 'flame'],
  [LOOK, "findAll(world, 'hazard')", "findAll(world, 'hazzard')", 'hazard'],
  [LOOK, "comet: '#", "comett: '#", 'comet'],
  [LOOK, "comet: '#", "dizzy: '#", 'dizzy'],
  [LOOK, "      sheet: 'ship'", "      sheet: 'shipp'", 'ship'],
  [LOOK, 'animations: { waxing', 'animation: { waxing', 'animations'],
  [LOOK, "? 'tumble'", "? 'tumbel'", 'tumble'],
  [LOOK, "? 'tumble'", "? 'burning'", 'tumble'],
  [LOOK, "=> 'burning'", "=> 'burnin'", 'burning'],
  [LOOK, "=> 'waxing'", "=> 'waxin'", 'waxing'],
  [LOOK, "hasStatus(world, 'dizzy'", "hasStatus(world, 'dizy'", 'dizzy'],
  [LOOK, "entity, 'shielded'", "entity, 'sheilded'", 'shielded'],
  [LOOK, "find(world, 'moon')", "find(world, 'mon')", 'moon'],
  [LOOK, "textures('ship')", "textures('ships')", 'ship'],
  [LOOK, "statusTime(world, 'dizzy')", "statusTime(world, 'rocket')", 'dizzy'],
  [LOOK, "=== 'comet'", "=== 'comett'", 'comet'],
  [LOOK, "the(world, 'rocket')", "the(world, 'roket')", 'rocket'],
  [LOOK, "), 'burning')", "), 'burnt')", 'burning'],
  [LOOK, "sheet: 'ship', scale", "sheet: 'shipp', scale", 'ship'],
  [LOOK, "=== 'dizzy'", "=== 'dizy'", 'dizzy'],
  [SOUND, "world, 'shielded'", "world, 'shield'", 'shielded'],
  [SOUND, "world, 'dizzy'", "world, 'dizy'", 'dizzy'],
  [SOUND, "world, 'hazard'", "world, 'hazards'", 'hazard'],
  [SOUND, "=== 'moon'", "=== 'mon'", 'moon'],
  [SOUND, "!== 'shielded'", "!== 'shield'", 'shielded'],
  [SOUND, "'bell', when", "'bel', when", 'bell'],
  [SHELL, "world, 'comet'", "world, 'comets'", 'comet'],
  [SHELL, "world, 'dizzy'", "world, 'dizy'", 'dizzy'],
  [SHELL, "world, 'rocket'", "world, 'roket'", 'rocket'],
  [SHELL, "world, 'hazard'", "world, 'hazzard'", 'hazard'],
  [SHELL, "option: 'mode'", "option: 'mood'", 'mode'],
  [SHELL, "value: 'hard'", "value: 'hardd'", 'hard'],
  [SHELL, 'value: true', "value: 'true'", 'boolean'],
]

const RIGHT = { LOOK, OVERLAYS, ATLAS, SOUND, SHELL, LOOSE }
const APART = LOOK.replace("Stage<'flame'>", "Stage<'flame' | 'smoke'>")
const programs = [
  APART,
  ...Object.values(RIGHT),
  ...TYPOS.map(([text, right, wrong]) => text.replace(right, wrong)),
]
const sources = [GAME, ...programs.map((text) => IMPORTS + text)]
const errorsAt = compileBeside(import.meta.url, sources)
const errorsIn = (text) => errorsAt(sources.indexOf(IMPORTS + text))

test.each(Object.keys(RIGHT))('the program %s compiles', (name) => {
  expect(errorsIn(RIGHT[name])).toEqual([])
})

test('a function that is written apart cannot ask for a sheet that the look lacks', () => {
  expect(errorsIn(APART).map(({ line }) => line.trim())).toEqual(['exhaust,'])
})

test.each(TYPOS.map(([text, right, wrong, offer]) => [wrong, offer, text.replace(right, wrong)]))(
  '%s is one short error, on its line, that names %s',
  (wrong, offer, text) => {
    const errors = errorsIn(text)
    expect(errors).toEqual([
      { line: expect.stringContaining(wrong), text: expect.stringMatching(`\\b${offer}\\b`) },
    ])
    expect(errors[0].text.length).toBeLessThan(600)
  },
)
