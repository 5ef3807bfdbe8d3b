import {
  type Entity,
  get,
  hasStatus,
  LifeLost,
  Position,
  resource,
  status,
  the,
  Velocity,
  type World,
  wrap,
} from '@orrery/engine'
import {
  defineLook,
  type Frame,
  type Layer,
  on,
  perspectiveCamera,
  RunEnded,
  type SpriteLook,
} from '@orrery/engine/browser'
import { ChangedLane, Rows } from '@orrery/engine/mechanics'
import type { Sprite } from 'pixi.js'
import { art } from './art.ts'
import { game } from './game.ts'
import { markings, roadside, travelled } from './look/street.ts'
import type { Names } from './names.ts'
import { BEAT, CAT_Y, LANE_WIDTH, LANES, RECORDS_TO_WIN } from './road.ts'
import { beat, isWalking } from './systems/groove.ts'
import { Collected, recordsOf } from './systems/playlist.ts'
import { Styled } from './systems/style.ts'

const HORIZON = 190
const LAYER_NAMES = ['Bass!', 'Guitar!', 'Meows!', 'Synths!', 'Drums!', 'The whole song!']

/** Things that have passed the cat fade, so that they never hide it. */
function fadeBehind(sprite: Sprite, entity: Entity, { world }: Frame<Names>): void {
  sprite.alpha = Math.max(0, Math.min(1, 1 - (get(world, entity, Position).y - CAT_Y - 30) / 160))
}

const item = <Name extends string>(sheet: Name, fps = 6): SpriteLook<Name, never, Names> => ({
  sheet,
  fps,
  anchor: { x: 0.5, y: 0.875 },
  each: fadeBehind,
})

/** A skyline that rises from behind the horizon as the cat nears the disco. */
function skyline<Name extends string>(sheet: Name, from: number, to: number): Layer<Name> {
  let risen = 0
  return {
    sheet,
    each(layer, { world, elapsed, isFirst }) {
      const wanted = Math.min(
        1,
        (recordsOf(world) / RECORDS_TO_WIN) * 0.6 +
          Math.min(0.45, resource(world, Rows).count / 110),
      )
      risen = isFirst ? wanted : risen + (wanted - risen) * Math.min(1, elapsed * 0.8)
      layer.y = from + (to - from) * risen
    },
  }
}

/** The strut's eight frames are eight states, so that each paw comes down on a beat. */
const STRUT = Object.fromEntries(
  [0, 1, 2, 3, 4, 5, 6, 7].map((frame) => [`strut ${frame}`, { frames: [frame] }]),
)

function catState(
  world: World<Names>,
  cat: Entity,
): 'joy' | 'hit' | 'side' | 'idle' | `strut ${number}` {
  if (status(world).outcome === 'won') return 'joy'
  if (hasStatus(world, 'ruffled', cat)) return 'hit'
  if (get(world, cat, Velocity).x !== 0) return 'side'
  return isWalking(world) ? `strut ${Math.floor(beat(world) * 4) % 8}` : 'idle'
}

function poseCat(sprite: Sprite, cat: Entity, frame: Frame<Names>): void {
  const { world, reducedMotion } = frame
  if (get(world, cat, Velocity).x < 0) sprite.scale.x *= -1
  if (!reducedMotion && isWalking(world))
    sprite.y -= 5 * Math.sin(wrap(travelled(frame) / BEAT, 1) * Math.PI)
  sprite.tint = hasStatus(world, 'ruffled', cat) ? 0xff9a9a : 0xffffff
}

export const look = defineLook(game, {
  background: '#0b0426',
  depthSort: true,
  narrowest: 690,
  camera: () =>
    perspectiveCamera({
      width: 960,
      height: 540,
      horizon: { x: 480, y: HORIZON },
      middle: (LANES * LANE_WIDTH) / 2,
      fullSize: { arena: 810, picture: 370 },
    }),
  ghost: { target: 'cat', from: isWalking },
  sheets: {
    sky: art('sky'),
    beams: { src: art('beams'), cell: [480, 200] },
    far: art('skyline-far'),
    mid: art('skyline-mid'),
    near: art('skyline-near'),
    ground: art('ground'),
    palm: art('palm'),
    lamp: art('lamp'),
    cat: { src: art('cat'), cell: [160, 180] },
    cucumber: { src: art('cucumber'), cell: [128, 128] },
    puddle: { src: art('puddle'), cell: [128, 128] },
    vacuum: { src: art('vacuum'), cell: [128, 128] },
    dog: { src: art('dog'), cell: [128, 128] },
    record: { src: art('record'), cell: [128, 128] },
  },
  layers: [
    { sheet: 'sky' },
    { sheet: 'beams', x: 240, fps: 3, glow: true },
    skyline('far', 85, 20),
    skyline('mid', 110, 15),
    skyline('near', 135, 5),
    { sheet: 'ground', y: HORIZON },
  ],
  sprites: {
    cat: {
      sheet: 'cat',
      scale: 0.88,
      z: 1,
      anchor: { x: 0.5, y: 0.9 },
      state: catState,
      each: poseCat,
      animations: {
        ...STRUT,
        idle: { frames: [8, 9, 8, 9, 10, 11, 10, 9], fps: 3.6 },
        side: { frames: [12] },
        hit: { frames: [13, 14], fps: 6 },
        joy: { frames: [15], fps: 4 },
      },
    },
    cucumber: item('cucumber'),
    puddle: item('puddle'),
    vacuum: item('vacuum'),
    dog: item('dog'),
    record: item('record', 12),
  },
  scenery: [markings, roadside],
  reactions: [
    on(Collected, ({ records }, effects, world) => {
      const cat = the(world, 'cat')
      const { x, y } = get(world, cat, Position)
      effects.animate(cat, 'joy')
      effects.wash('#ffd23f', 0.25)
      effects.burst(
        { x, y: y - 120 },
        {
          color: '#ffd23f',
          endColor: '#ff3fb4',
          style: 'spark',
          count: 50,
          size: 30,
          speed: 620,
          life: 0.9,
        },
      )
      effects.text({ x: 325, y: 420 }, LAYER_NAMES[records - 1] ?? `${records} records!`, {
        color: '#ffd23f',
        size: 50,
        seconds: 1.5,
      })
    }),
    on(LifeLost, (_, effects, world) => {
      const cat = the(world, 'cat')
      const { x, y } = get(world, cat, Position)
      effects.flash(cat)
      effects.squash(cat)
      effects.shake(11)
      effects.wash('#ff3b4e')
      effects.burst({ x, y: y - 120 }, { color: '#ff9a2e', style: 'dot', count: 26, speed: 480 })
    }),
    on(ChangedLane, (step, effects) =>
      effects.burst(step, { color: '#8a4dff', count: 6, size: 26, speed: 90, life: 0.3 }),
    ),
    on(Styled, ({ x, y, move, points }, effects) => {
      const [words, color, above] =
        move === 'beat' ? ['On the beat', '#35ecff', 130] : ['Close shave', '#ff8fd4', 200]
      effects.burst({ x, y: y - 60 }, { color, style: 'spark', count: 14, size: 24, speed: 330 })
      effects.text({ x, y: y - above }, `${words} +${points}`, { color, size: 20, seconds: 0.6 })
    }),
    on(RunEnded, ({ outcome }, effects) => {
      if (outcome !== 'won') return
      for (const [i, color] of ['#ff3fb4', '#35ecff', '#ffd23f'].entries()) {
        effects.burst(
          { x: 80 + i * 245, y: 860 },
          { color, style: 'spark', count: 80, size: 34, speed: 800, life: 1.4 },
        )
      }
    }),
  ],
})
