// Random scenes in which every mechanic of the engine is at work.
import { defineAction, loadGame } from '@orrery/engine'
import { mapFromText } from '@orrery/engine/maps'
import * as optional from '@orrery/engine/mechanics'
import fc from 'fast-check'
import { box, circle, real, segment } from './scenes.fixture.ts'

export const MECHANICS = Object.values(optional).filter((each) => each.kind === 'mechanic')

const colliders = fc.oneof(
  real(3, 14).map(circle),
  real(3, 14).map((radius) => circle(radius, { sensor: true })),
  fc.tuple(real(6, 30), real(6, 30)).map(([width, height]) => box(width, height)),
)

/** What a prefab may have, besides a collider. */
export const PARTS = {
  body: { bounce: 0.4 },
  acceleration: { x: 30 },
  heading: 1,
  control: { thrust: 400, turn: 3 },
  edges: 'bounce',
  pace: 0.5,
  lifetime: 1.5,
  keep: true,
  well: { strength: 3e5 },
  trail: {},
  emitter: {},
  dash: { action: 'act', speed: 700, cooldown: 0.3 },
  jump: { action: 'act', speed: 400, release: 0.5, airJumps: 1, wallKick: 90 },
  character: { slideSpeed: 40 },
  walker: 60,
  ladder: {},
  resizable: {},
  door: {},
  roams: {},
  fromMap: {},
  tiles: 'solid',
  chase: { target: 'hero', speed: 120, lead: 0.5, avoidsWalls: true },
  patrol: { axis: 'x', from: 50, to: 250, speed: 90 },
  cruise: { speed: 100, wander: 2 },
  facesTravel: {},
  portal: 'x',
  contactTimer: { with: 'thing', seconds: 0.2, repeats: true, status: 'slow' },
  health: { max: 3, safeTime: 0.1 },
  hazard: { perSecond: 9, damage: 0.5 },
  knock: { x: 200, seconds: 0.5 },
  splits: { into: 'shot', count: 3 },
  weapon: { shot: 'shot', target: 'hero', every: 0.4 },
  hangar: { hunter: 'hunter', target: 'hero', every: 0.5, hunt: 0.5 },
  lane: {},
  tether: {},
  pickable: {},
  entrance: 150,
  magnetic: 'hero',
  projectile: { hits: 'thing', pierce: 1 },
  sign: 'Mind the step',
  children: [
    { prefab: 'blade', x: 18, spin: 4, turns: true },
    { prefab: 'shot', leash: 15 },
  ],
  attachment: {},
}

const prefabs = fc
  .record({
    collider: fc.option(colliders, { nil: undefined, freq: 4 }),
    edges: fc.constantFrom('bounce', 'stop', 'wrap', 'despawn'),
    body: fc.option(fc.record({ bounce: real(0, 1), mass: real(0.2, 5) }), { nil: undefined }),
    keys: fc.subarray(Object.keys(PARTS), { maxLength: 6 }),
  })
  .map(({ keys, ...own }) => ({
    tags: ['thing'],
    ...Object.fromEntries(keys.map((key) => [key, PARTS[key]])),
    ...own,
  }))

const KINDS = ['a', 'b', 'c', 'd', 'e']

const placements = fc.record({
  prefab: fc.constantFrom(...KINDS),
  x: real(20, 380),
  y: real(20, 280),
  velocity: fc.record({ x: real(-500, 500), y: real(-500, 500) }),
})

const pile = (count) =>
  Array.from({ length: count }, (_, i) => ({
    prefab: 'ball',
    x: 28 + (i % 5) * 16,
    y: 272 - Math.floor(i / 5) * 16,
  }))

const MAP = mapFromText(
  [...Array(6).fill(''), '      H', '  #/  H /##', '############'],
  { '#': 'rock', '/': { tile: 'rock', slope: [0, 1] }, H: 'rungs' },
  { cellSize: 30 },
)

const levels = fc
  .tuple(fc.array(placements, { maxLength: 25, size: 'max' }), fc.nat(30), fc.constantFrom(0, 900))
  .map(([place, balls, fall]) => ({
    name: '',
    gravity: { y: fall },
    map: MAP,
    arena: { width: 400, height: 300 },
    place: [
      { collider: box(400, 20), x: 200, y: 290 },
      { collider: box(20, 300), x: 10, y: 150 },
      { collider: segment(0, 0, 90, 50), x: 200, y: 120 },
      { collider: box(60, 6, { oneWay: true }), x: 320, y: 200 },
      { prefab: 'hero', x: 200, y: 60 },
      ...pile(balls),
      ...place,
    ],
    spawners: [{ prefab: KINDS, every: [0.1, 0.4], max: 8 }],
  }))

const gameOf = (kinds, stages) =>
  loadGame({
    id: 'everything',
    arena: { width: 400, height: 300 },
    actions: [defineAction('act')],
    mechanics: MECHANICS,
    lives: 99,
    timeLimit: 2,
    cursor: { action: 'act' },
    pen: { prefab: 'line', max: 5 },
    rows: { obstacles: ['shot'], spacing: 90 },
    statuses: {
      slow: { duration: 0.5, multiply: { pace: 0.5 } },
      big: { duration: 0.4, affects: 'thing', multiply: { collider: { radius: 1.5 } } },
    },
    choices: { gift: { draw: 2, options: ['grow', { name: 'rest', most: 1 }, 'arm'] } },
    upgrades: {
      grow: { affects: 'thing', add: { health: 1 }, multiply: { collider: { radius: 1.1 } } },
    },
    prefabs: {
      ...Object.fromEntries(KINDS.map((name, i) => [name, kinds[i]])),
      // The upgrade must have something to change, whatever the random kinds are.
      spare: { tags: ['thing'], collider: circle(5), health: 1 },
      hero: { collider: circle(9), body: {}, control: { speed: 200 }, edges: 'stop', keep: true },
      ball: { collider: circle(8), body: { bounce: 0.2 }, edges: 'stop' },
      shot: { collider: circle(3, { sensor: true }), lifetime: 0.7, edges: 'despawn' },
      hunter: { chase: PARTS.chase, lifetime: 2 },
      rock: { tiles: 'solid' },
      rungs: { tiles: 'oneWay', ladder: {} },
      line: { lifetime: 0.5 },
      blade: { collider: box(14, 4), heading: 0, children: [{ prefab: 'shot', y: 9 }] },
    },
    levels: stages,
    rules: [
      {
        on: { touch: ['shot', 'thing'] },
        do: [{ despawn: 'shot' }, { damage: { to: 'thing', amount: 2 } }],
      },
      {
        on: { touch: ['hero', 'thing'] },
        do: [{ score: { points: 5, combo: true } }, { lives: -1 }],
      },
      { on: { touch: ['ball', 'rock'] }, do: [{ clearTiles: 'rock' }] },
      { on: { touchEnd: ['a', 'ball'] }, do: [{ apply: { status: 'slow', to: 'ball' } }] },
      { on: { event: 'pick' }, do: [{ spawn: { prefab: 'shot', count: 3, speed: 200 } }] },
      { on: { event: 'death', of: 'b' }, do: [{ respawn: 'hero' }, { burst: {} }] },
      { on: { every: 0.9 }, do: [{ apply: 'big' }, { shakeOff: 'thing' }] },
      { on: { every: 0.7 }, do: [{ ask: 'gift' }] },
      { on: { answer: 'grow' }, do: [{ upgrade: 'grow' }] },
      { on: { answer: 'arm' }, do: [{ attach: { prefab: 'blade', to: 'hero', x: 20 } }] },
      { on: { event: 'timeUp' }, do: [{ level: 'again' }] },
    ],
  })

/** Games of two levels, each with a pile, walls of every shape, and five random kinds of thing. */
export const games = fc
  .tuple(fc.tuple(...KINDS.map(() => prefabs)), fc.tuple(levels, levels))
  .map(([kinds, stages]) => gameOf(kinds, stages))
