import {
  Collider,
  type Entity,
  get,
  has,
  hasStatus,
  is,
  Lifetime,
  length,
  status,
  Velocity,
  Well,
  type World,
} from '@orrery/engine'
import { defineLook, ease, type Frame, row, type SpriteLook, stills } from '@orrery/engine/browser'
import { Chase, healthOf } from '@orrery/engine/mechanics'
import type { Sprite } from 'pixi.js'
import { art, type PictureName } from './art.ts'
import { game } from './game.ts'
import { reactions } from './look/reactions.ts'
import { nebula, stars } from './look/sky.ts'
import { steering } from './look/steering.ts'
import type { Names } from './names.ts'
import { Face } from './systems/arrivals.ts'
import { isAttracting } from './systems/attractor.ts'
import { trailState } from './systems/orb.ts'
import { openness } from './systems/voyage.ts'
import { WormRing } from './systems/worm.ts'

const cells = (
  name: PictureName,
  size: number,
  detail = 1,
): { src: string; cell: [number, number]; detail: number } => ({
  src: art(name),
  cell: [size, size],
  detail,
})

function orbState(
  world: World<Names>,
  orb: Entity,
): 'charged' | 'burning' | 'fly' | 'idle' | undefined {
  const { x, y } = get(world, orb, Velocity)
  const state = trailState(world)
  if (status(world).outcome !== 'playing') return undefined
  return state === 'charged' || state === 'burning' ? state : length(x, y) > 90 ? 'fly' : 'idle'
}

function frost(sprite: Sprite, entity: Entity, { world }: Frame<Names>): void {
  sprite.tint = is(world, entity, 'freeze') ? 0x7fc8ff : 0xffffff
}

/** Rings that show how far a well reaches. */
function reach(
  tint: (world: World<Names>, entity: Entity) => number | undefined,
): SpriteLook<'ring', never, Names> {
  return {
    sheet: 'ring',
    z: -3,
    glow: true,
    alpha: 0.3,
    spin: 0.05,
    state: (world, entity) =>
      has(world, entity, Well) && tint(world, entity) !== undefined ? 'shown' : undefined,
    each(sprite, entity, { world }) {
      sprite.scale.set((get(world, entity, Well).range || 300) / 250)
      sprite.tint = tint(world, entity) ?? 0
    },
  }
}

const planet = [
  {
    sheet: 'planets',
    fit: 200,
    z: -2,
    animations: stills(8),
    state: (world, entity) => String(get(world, entity, Face).index),
  },
  reach(() => 0x7fa8ff),
] as const satisfies SpriteLook<'planets' | 'ring', string, Names>[]

export const look = defineLook(game, {
  background: '#070818',
  turnToFit: true,
  ghost: 'orb',
  sheets: {
    nebulaA: art('nebula-a'),
    nebulaB: art('nebula-b'),
    nebulaC: art('nebula-c'),
    starsFar: art('stars-far'),
    starsNear: art('stars-near'),
    border: art('border'),
    beam: art('beam'),
    dot: art('dot'),
    cursor: art('cursor'),
    star: art('cursor-star'),
    orb: cells('orb', 96),
    mirage: cells('mirage', 96, 0.7),
    aegis: cells('aegis', 96),
    atom: cells('atom', 64),
    charge: cells('charge', 64),
    wrench: cells('wrench', 64),
    capsule: cells('capsule', 64),
    asteroid: cells('asteroid', 112),
    shard: cells('shard', 48),
    alien: cells('alien', 64),
    shot: cells('shot', 32, 1.2),
    dome: cells('base', 64),
    wormHead: cells('worm-head', 96),
    wormRing: cells('worm-ring', 64),
    chargedEnemy: cells('charged-enemy', 80),
    planets: cells('planets', 256),
    attractor: cells('attractor', 128),
    explosion: cells('explosion', 160),
    container: { src: art('container'), cell: [128, 48] },
    ring: art('well-ring'),
    radiation: art('radiation'),
    wormhole: art('wormhole'),
  },
  layers: [
    nebula('nebulaA', 0.02),
    nebula('nebulaB', 0.045),
    nebula('nebulaC', 0.07),
    stars('starsFar', 2),
    stars('starsNear', 6),
    { sheet: 'border', scale: 4, glow: true },
  ],
  sprites: {
    orb: [
      {
        sheet: 'orb',
        fit: 68,
        z: 5,
        face: 'flip',
        state: orbState,
        animations: {
          idle: { frames: [0, 1, 2, 1, 0, 1, 2, 3], fps: 5 },
          fly: row(1, 8),
          charged: row(2, 8),
          burning: row(3, 8),
          hurt: { frames: [16, 17, 16, 17], fps: 6 },
          delighted: { frames: [18, 19, 19], fps: 8 },
        },
      },
      {
        sheet: 'aegis',
        fit: 52,
        z: 6,
        fps: 6,
        state: (world) => (hasStatus(world, 'defense') ? 'shown' : undefined),
      },
      reach((world) => (hasStatus(world, 'magnet') ? 0xff6a5a : undefined)),
    ],
    twin: { sheet: 'mirage', scale: 0.65, face: 'flip', z: 4 },
    atom: { sheet: 'atom', fit: 36, fps: 6 },
    charge: {
      sheet: 'charge',
      fit: 38,
      fps: 6,
      each(sprite, entity, { world }) {
        sprite.alpha = Math.min(1, 0.25 + get(world, entity, Lifetime).seconds / 3)
      },
    },
    wrench: { sheet: 'wrench', fit: 38, fps: 6 },
    capsule: { sheet: 'capsule', fit: 36, z: 6 },
    asteroid: { sheet: 'asteroid', fit: 86, z: 2, fps: 6, each: frost },
    shard: { sheet: 'shard', fit: 27, z: 2, fps: 5, each: frost },
    alien: {
      sheet: 'alien',
      fit: 40,
      z: 3,
      animations: { home: row(0, 8), hunt: row(1, 8), fire: row(2, 10) },
      state: (world, entity) => (has(world, entity, Chase) ? 'hunt' : 'home'),
      each: frost,
    },
    shot: { sheet: 'shot', fit: 11, face: 'turn', z: 4 },
    chargedEnemy: { sheet: 'chargedEnemy', fit: 36, z: 4 },
    wormHead: {
      sheet: 'wormHead',
      fit: 54,
      face: 'turn',
      z: 3.5,
      ...row(0, 8),
      each(sprite, entity, frame) {
        if (Math.cos(sprite.rotation) < 0) sprite.scale.y *= -1
        frost(sprite, entity, frame)
      },
    },
    wormRing: {
      sheet: 'wormRing',
      fit: 40,
      face: 'turn',
      each(sprite, entity, frame) {
        sprite.zIndex = 3.4 - get(frame.world, entity, WormRing).index / 100
        frost(sprite, entity, frame)
      },
    },
    planet,
    base: [
      ...planet,
      {
        sheet: 'dome',
        z: -1.9,
        fps: 4,
        each(sprite, entity, { world, turned }) {
          sprite[turned ? 'x' : 'y'] -= get(world, entity, Collider).radius + 12
        },
      },
    ],
    attractor: [
      {
        sheet: 'attractor',
        z: -2,
        animations: { in: row(0, 8), out: row(1, 8) },
        state: (world, entity) => (isAttracting(world, entity) ? 'in' : 'out'),
      },
      reach((world, entity) => (isAttracting(world, entity) ? 0xc070ff : 0xff9a3c)),
    ],
    radiation: { sheet: 'radiation', fit: 236, z: -2.5, spin: 0.1 },
    container: {
      sheet: 'container',
      fit: 120,
      z: 1,
      animations: stills(3),
      state: (world, entity) => String(Math.min(2, 3 - healthOf(world, entity))),
    },
    wormhole: [
      {
        sheet: 'wormhole',
        z: -2.2,
        spin: 1.6,
        each(sprite, entity, { world }) {
          const open = openness(world, entity)
          sprite.scale.set(
            (open < 1 ? 0.15 + 0.4 * open : 0.78) *
              ease.out(Math.min(1, get(world, entity, Lifetime).seconds * 1.5)),
          )
          sprite.alpha = open < 1 ? 0.65 : 1
        },
      },
      reach(() => 0xa65cff),
    ],
    line: [],
    energy: [],
  },
  scenery: [steering],
  reactions,
})
