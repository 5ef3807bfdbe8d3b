import {
  type Entity,
  Expired,
  findAll,
  get,
  is,
  isAlive,
  Lifetime,
  length,
  resource,
  Scored,
  Spawned,
  StatusBegan,
  status,
  Velocity,
  type World,
} from '@orrery/engine'
import {
  defineLook,
  drawnPosition,
  ease,
  type Frame,
  on,
  RunEnded,
  row,
  type SpriteLook,
  type Stage,
} from '@orrery/engine/browser'
import { Dashed, dashCharge, isDashing } from '@orrery/engine/mechanics'
import { Graphics, type Sprite } from 'pixi.js'
import { art } from './art.ts'
import { game } from './game.ts'
import { marsh } from './look/marsh.ts'
import type { Names } from './names.ts'
import { Arrived, Caught, Chomped, distanceToNearest, Tally } from './systems/tally.ts'

const speedOf = (world: World<Names>, entity: Entity): number => {
  const { x, y } = get(world, entity, Velocity)
  return length(x, y)
}

const MIDDLE = { x: 480, y: 270 }
const CRUMBS: Record<string, string> = { plodder: '#523a6c', weaver: '#9b45e0', darter: '#ee3530' }

function monster<Name extends string>(
  sheet: Name,
  fps: number,
): SpriteLook<Name, 'move' | 'wait' | 'gloat', Names> {
  return {
    sheet,
    animations: { move: row(0, fps), wait: { frames: [4, 5], fps: 12 }, gloat: { frames: [7] } },
    state(world, entity) {
      if (resource(world, Tally).culprit === entity) return 'gloat'
      return speedOf(world, entity) === 0 || status(world).outcome !== 'playing' ? 'wait' : 'move'
    },
    each(sprite, entity, { world }) {
      sprite.tint = is(world, entity, 'slow') ? 0x9fd8ff : 0xffffff
    },
  }
}

/** A treat swells in, and shrinks away when its time is nearly up. */
function ripen(
  sprite: Sprite,
  entity: Entity,
  { world, time, reducedMotion, turned }: Frame<Names>,
): void {
  const size = 0.45 + 0.55 * Math.min(1, get(world, entity, Lifetime).seconds / 1.2)
  sprite.scale.set(sprite.scale.x * size * 1.15, sprite.scale.y * size * 1.15)
  if (!reducedMotion) sprite[turned ? 'x' : 'y'] += 3 * Math.sin(time * 5)
}

type CrocState = 'snap' | 'dismay' | 'lunge' | 'waddle' | 'idle'

function crocState(world: World<Names>, croc: Entity): CrocState {
  const { outcome } = status(world)
  if (outcome !== 'playing') return outcome === 'won' ? 'snap' : 'dismay'
  if (isDashing(world, croc)) return 'lunge'
  return speedOf(world, croc) > 20 ? 'waddle' : 'idle'
}

function croc<Name extends string>(sheet: Name): SpriteLook<Name, CrocState, Names> {
  return {
    sheet,
    face: 'flip',
    state: crocState,
    animations: {
      idle: { frames: [0, 1, 2, 1, 0, 1, 2, 3], fps: 5 },
      waddle: row(1, 12),
      snap: { frames: [9, 10, 10, 11, 11], fps: 16 },
      lunge: { frames: [12, 13], fps: 14 },
      dismay: { frames: [14, 15], fps: 1.5, loop: false },
    },
  }
}

function marshmallowState(
  world: World<Names>,
  entity: Entity,
): 'caught' | 'cheer' | 'scared' | 'walk' {
  if (resource(world, Tally).victim === entity) return 'caught'
  if (status(world).outcome === 'won') return 'cheer'
  return distanceToNearest(world, entity, 'monster') < 230 ? 'scared' : 'walk'
}

/** A bar under each croc that fills while its lunge comes back. */
function lungeBars({ container }: Stage): (frame: Frame<Names>) => void {
  const bars = Array.from({ length: game.players.max }, () =>
    container.addChild(new Graphics({ zIndex: 5 })),
  )
  return (frame) => {
    for (const bar of bars) bar.clear()
    if (status(frame.world).outcome !== 'playing') return
    for (const [i, each] of findAll(frame.world, 'croc').entries()) {
      const charge = dashCharge(frame.world, each)
      if (charge === 1) continue
      bars[i].position.copyFrom(drawnPosition(frame, each))
      bars[i].rotation = frame.turned ? -Math.PI / 2 : 0
      bars[i]
        .rect(-24, 38, 48, 8)
        .fill(0x3b2027)
        .rect(-22, 40, 44 * charge, 4)
        .fill(0xffd04a)
    }
  }
}

/** Darkens all but the culprit. */
function spotlight({ container }: Stage): (frame: Frame<Names>) => void {
  const dark = container.addChild(new Graphics({ zIndex: 800 }))
  let since = 0
  return (frame) => {
    const { culprit } = resource(frame.world, Tally)
    dark.visible = isAlive(frame.world, culprit)
    since = dark.visible ? since + frame.elapsed : 0
    if (!dark.visible) return
    const { x, y } = drawnPosition(frame, culprit)
    const closed = ease.out(Math.min(1, since / 0.45))
    const radius = 90 + (frame.reducedMotion ? 0 : 500 * (1 - closed))
    dark
      .clear()
      .rect(-900, -900, 2800, 2400)
      .fill({ color: 0x24102a, alpha: 0.65 * closed })
      .circle(x - 12, y, radius)
      .cut()
  }
}

export const look = defineLook(game, {
  background: '#aed8a0',
  depthSort: true,
  turnToFit: true,
  ghost: 'croc',
  sheets: {
    marsh: art('marsh'),
    plants: { src: art('plants'), cell: [96, 96], detail: 1.4 },
    house: art('house'),
    smoke: { src: art('smoke'), cell: [64, 64] },
    reeds: { src: art('reeds'), cell: [72, 96] },
    lily: { src: art('lily'), cell: [72, 48] },
    croc: { src: art('croc'), cell: [128, 96] },
    toffee: { src: art('toffee'), cell: [128, 96] },
    marshmallow: { src: art('marshmallow'), cell: [64, 64] },
    plodder: { src: art('plodder'), cell: [88, 88] },
    weaver: { src: art('weaver'), cell: [88, 88] },
    darter: { src: art('darter'), cell: [88, 88] },
    candy: { src: art('candy'), cell: [56, 56], detail: 1.15 },
    snail: { src: art('snail'), cell: [64, 64], detail: 1.15 },
  },
  layers: marsh,
  sprites: {
    croc: croc('croc'),
    toffee: croc('toffee'),
    marshmallow: {
      sheet: 'marshmallow',
      state: marshmallowState,
      animations: {
        walk: row(0, 6),
        scared: row(1, 12),
        cheer: { frames: [8, 9], fps: 5 },
        caught: { frames: [10, 11], fps: 5 },
      },
    },
    plodder: monster('plodder', 6),
    weaver: monster('weaver', 10),
    darter: monster('darter', 10),
    candy: { sheet: 'candy', fps: 6, each: ripen },
    snail: { sheet: 'snail', fps: 5, each: ripen },
    door: [],
  },
  scenery: [lungeBars, spotlight],
  reactions: [
    on(Chomped, (chomp, effects) => {
      effects.animate(chomp.croc, 'snap')
      effects.squash(chomp.croc)
      effects.shake(2 + Math.min(chomp.run, 5) / 2)
      effects.burst(chomp, {
        color: CRUMBS[chomp.prefab],
        style: 'dot',
        count: 16,
        size: 12,
        speed: 300,
      })
      effects.burst(chomp, { color: '#fff0b8', style: 'spark', count: 6, size: 18 })
      effects.sprite(chomp, {
        sheet: chomp.prefab,
        frames: [6],
        seconds: 0.35,
        each(sprite, progress) {
          sprite.scale.set(1 - ease.in(progress))
          sprite.rotation += progress * 5
          sprite.y -= 50 * ease.out(progress)
        },
      })
      const cheer = chomp.closeCall
        ? 'Close call!'
        : chomp.run % 4 === 0 && `${chomp.run} in a row!`
      const style = {
        size: 22 + 2 * Math.min(chomp.run, 7),
        color: chomp.run > 1 ? '#ffd04a' : '#ffffff',
      }
      effects.text(chomp, `+${chomp.points}`, { ...style, above: 36 })
      if (cheer)
        effects.text(chomp, cheer, {
          above: 76,
          size: 28,
          color: '#ffc2d9',
          seconds: 1.2,
        })
    }),
    on(Scored, ({ x, y, points }, effects) => {
      if (x === undefined || y === undefined) return
      effects.text({ x, y }, `+${points}`, { size: 30, color: '#ffc2d9' })
      effects.burst({ x, y }, { color: '#ffffff', endColor: '#ff8fb4', style: 'dot', count: 24 })
    }),
    on(Dashed, (croc, effects) =>
      effects.burst(croc, { color: '#ffffff', style: 'smoke', count: 8, size: 22, speed: 90 }),
    ),
    on(Spawned, (thing, effects) => {
      if (thing.prefab !== 'candy' && thing.prefab !== 'snail') return
      effects.squash(thing.entity)
      effects.burst(thing, { style: 'spark', count: 10, size: 16, speed: 130 })
    }),
    on(Expired, (treat, effects) =>
      effects.burst(treat, { style: 'smoke', count: 5, size: 16, speed: 50 }),
    ),
    on(Arrived, (arrival, effects) => {
      effects.text({ x: arrival.x + 20, y: arrival.y }, `${arrival.home} home!`, {
        color: '#ffc2d9',
        seconds: 1.3,
      })
      effects.burst(arrival, {
        color: '#ff8fb4',
        endColor: '#ffd04a',
        style: 'dot',
        count: 14,
        speed: 140,
      })
      effects.sprite(arrival, {
        sheet: 'marshmallow',
        frames: [8, 9],
        seconds: 0.6,
        each(sprite, progress) {
          sprite.y -= 26 * progress
          sprite.scale.set(1 - ease.in(progress))
        },
      })
    }),
    on(StatusBegan, (began, effects) => {
      const [words, color] =
        began.status === 'slow' ? ['Slooow…', '#9fd8ff'] : ['Here they come!', '#ff7a6a']
      effects.wash(color)
      effects.text(MIDDLE, words, { above: 60, color, size: 52, seconds: 1.6 })
    }),
    on(Caught, ({ entity }, effects) => {
      effects.shake(12)
      effects.squash(entity)
    }),
    on(RunEnded, ({ outcome }, effects) => {
      if (outcome !== 'won') return
      effects.text(MIDDLE, 'Marshland is safe!', {
        above: -50,
        color: '#ffd04a',
        size: 60,
        seconds: 2,
      })
      for (const [i, color] of ['#ff8fb4', '#ffd04a', '#58b8f0', '#ffffff'].entries()) {
        effects.burst(
          { x: 200 + i * 190, y: 200 },
          { color, style: 'dot', count: 60, speed: 480, life: 1.6, size: 14 },
        )
      }
    }),
  ],
})
