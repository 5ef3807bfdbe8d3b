import {
  findAll,
  get,
  hasStatus,
  is,
  Lifetime,
  Position,
  Spawned,
  status,
  touches,
  type Vector,
} from '@orrery/engine'
import {
  bar,
  defineLook,
  type Feedback,
  type Layer,
  on,
  RunEnded,
  row,
  type SpriteLook,
} from '@orrery/engine/browser'
import { Dashed, Teleported, Woke } from '@orrery/engine/mechanics'
import { art } from './art.ts'
import { isWreck } from './crew.ts'
import { game } from './game.ts'
import { beacon, hull, isMoving, lifeboat, shield } from './look/crew.ts'
import { isBright } from './marker.ts'
import type { Names } from './names.ts'
import { CRATES, Stowed } from './systems/cargo.ts'
import { AIR, Ejected, Rescued } from './systems/rescue.ts'
import { Scraped } from './systems/signals.ts'

function pirate<Name extends string>(
  sheet: Name,
): SpriteLook<Name, 'idle' | 'fly' | 'attack', Names> {
  return {
    sheet,
    fit: 18,
    face: 'turn',
    z: 2,
    animations: { idle: row(0, 4), fly: row(1), attack: row(2, 8) },
    state(world, entity) {
      if (touches(world, entity).some(({ other }) => is(world, other, 'ship'))) return 'attack'
      return isMoving(world, entity) ? 'fly' : 'idle'
    },
  }
}

/** Each third of the game has a sky of its own. */
function sky<Name extends string>(sheet: Name, third: number): Layer<Name> {
  return {
    sheet,
    each(layer, { world }) {
      layer.visible = Math.min(2, Math.floor(status(world).level / 3)) === third
    },
  }
}

const SPARKS = { style: 'dot', size: 7, count: 18 } as const
const FIREWORKS = {
  ...SPARKS,
  color: '#bdf76a',
  endColor: '#6cb4ff',
  count: 90,
  speed: 420,
  life: 1.1,
}

function explode(ship: Vector, effects: Feedback<'explosion', never>): void {
  effects.shake(14)
  effects.sprite(ship, { sheet: 'explosion', scale: 1.5 })
  effects.burst(ship, {
    ...SPARKS,
    color: '#ffd452',
    endColor: '#861c3c',
    count: 60,
    speed: 380,
    life: 1,
  })
}

export const look = defineLook(game, {
  background: '#0b0a1a',
  pixelArt: 2,
  turnToFit: true,
  ghost: 'ship',
  sheets: {
    blue: art('space-blue'),
    violet: art('space-violet'),
    rust: art('space-rust'),
    far: art('stars-far'),
    near: art('stars-near'),
    player: { src: art('player'), cell: [28, 28] },
    tug: { src: art('tug'), cell: [28, 28] },
    lifeboat: { src: art('lifeboat'), cell: [32, 32] },
    beacon: { src: art('beacon'), cell: [48, 48] },
    shield: { src: art('shield'), cell: [36, 36] },
    basic: { src: art('basic'), cell: [32, 32] },
    sluggish: { src: art('sluggish'), cell: [32, 32] },
    phaser: { src: art('phaser'), cell: [32, 32] },
    asteroid: { src: art('asteroid'), cell: [40, 40] },
    explosion: { src: art('explosion'), cell: [48, 48] },
    crate: { src: art('crate'), cell: [24, 24] },
    marker: { src: art('marker'), cell: [24, 24] },
    pod: { src: art('pod'), cell: [36, 36] },
    cyan: { src: art('portal-cyan'), cell: [24, 64] },
    orange: { src: art('portal-orange'), cell: [24, 64] },
    plate: art('wall-plate'),
    vent: art('wall-vent'),
    hazard: art('wall-hazard'),
    pipes: art('wall-pipes'),
  },
  layers: [
    sky('blue', 0),
    sky('violet', 1),
    sky('rust', 2),
    { sheet: 'far', repeat: 'both', drift: { x: -4 } },
    { sheet: 'near', repeat: 'both', drift: { x: -11 } },
  ],
  sprites: {
    ship: [hull('player'), shield],
    tug: [hull('tug'), shield],
    lifeboat: [beacon, lifeboat],
    basic: pirate('basic'),
    sluggish: pirate('sluggish'),
    phaser: pirate('phaser'),
    asteroid: { sheet: 'asteroid', fit: 29, fps: 5, z: 1 },
    plate: { sheet: 'plate', fit: 'tile', z: -2 },
    vent: { sheet: 'vent', fit: 'tile', z: -2 },
    hazard: { sheet: 'hazard', fit: 'tile', z: -2 },
    pipes: { sheet: 'pipes', fit: 'tile', z: -2 },
    wall: { sheet: 'plate', fit: 'tile', z: -2 },
    cyanPortal: { sheet: 'cyan', fit: 'stretch' },
    orangePortal: { sheet: 'orange', fit: 'stretch' },
    crate: { sheet: 'crate', fps: 6 },
    marker: {
      sheet: 'marker',
      fps: 5,
      each(sprite, entity, { world }) {
        sprite.alpha = isBright(world, entity) ? 1 : 0.45
      },
    },
    // A ghost of the pod shows where to be when the time runs out.
    podSite: {
      sheet: 'pod',
      frames: [2],
      alpha: 0.25,
      state: (world) => (hasStatus(world, 'laden') ? 'waiting' : undefined),
    },
    pod: { sheet: 'pod', fps: 5, z: 1 },
  },
  overlays: [
    bar('lifeboat', {
      value: [Lifetime, 'seconds'],
      max: AIR,
      always: true,
      color: '#9cf7ec',
      width: 52,
      height: 6,
      above: -36,
    }),
  ],
  reactions: [
    on(Stowed, (crate, effects) => {
      effects.squash(crate.ship)
      effects.burst(crate, { ...SPARKS, color: '#ffd452', endColor: '#b04e22' })
      effects.text(crate, crate.crates === CRATES ? 'ALL ABOARD!' : `${crate.crates}/${CRATES}`, {
        color: '#ffd452',
        size: 16,
        seconds: 1.2,
      })
    }),
    on(Spawned, (thing, effects) => {
      if (thing.prefab !== 'crate' && thing.prefab !== 'pod') return
      effects.squash(thing.entity)
      effects.burst(thing, {
        ...SPARKS,
        color: thing.prefab === 'pod' ? '#bdf76a' : '#f58a24',
        count: 26,
      })
      if (thing.prefab === 'pod')
        effects.text(thing, 'ESCAPE!', { color: '#bdf76a', size: 16, seconds: 2 })
    }),
    on(Dashed, (ship, effects) => {
      effects.shake(3)
      effects.burst(ship, { ...SPARKS, color: '#f7fbff', endColor: '#2f74e8' })
    }),
    on(Teleported, (arrival, effects) => {
      for (const place of [arrival, arrival.from])
        effects.burst(place, { ...SPARKS, color: place.x < 480 ? '#1fc2c8' : '#f58a24' })
    }),
    on(Woke, (sleeper, effects) => effects.text(sleeper, '!', { color: '#9cf7ec', size: 16 })),
    on(Scraped, (ship, effects) => {
      effects.shake(ship.cracked ? 9 : 3)
      effects.burst(ship, {
        ...SPARKS,
        color: '#f7fbff',
        endColor: '#de3040',
        count: ship.cracked ? 30 : 5,
        speed: 260,
      })
    }),
    on(Ejected, (ship, effects) => {
      explode(ship, effects)
      effects.text(ship, 'MAYDAY!', { color: '#ff7d70', size: 16, seconds: 1.5 })
    }),
    on(Rescued, (ship, effects) => {
      effects.squash(ship.entity)
      effects.burst(ship, { ...SPARKS, color: '#f7fbff', endColor: '#3fc44f', count: 40 })
      effects.text(ship, 'RESCUED!', { color: '#bdf76a', size: 16, seconds: 1.5 })
    }),
    on(RunEnded, ({ outcome, reason }, effects, world) => {
      for (const each of findAll(world, 'ship')) {
        const ship = get(world, each, Position)
        if (outcome === 'won') effects.burst(ship, FIREWORKS)
        else if (isWreck(reason)) explode(ship, effects)
        else effects.text(ship, 'TOO LATE!', { color: '#ff7d70', size: 16, seconds: 1.2 })
      }
    }),
  ],
})
