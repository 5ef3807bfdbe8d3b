import {
  type Entity,
  get,
  is,
  Position,
  resource,
  Scored,
  the,
  type Vector,
  type World,
} from '@orrery/engine'
import {
  defineLook,
  type Feedback,
  type Layer,
  on,
  type SpriteLook,
  stills,
} from '@orrery/engine/browser'
import { hovered, Picked } from '@orrery/engine/mechanics'
import { art } from './art.ts'
import { AXES, dot, FACE_NAMES, type FaceName, onFace } from './box.ts'
import { game } from './game.ts'
import { fittings, sockets } from './look/fittings.ts'
import { isInFlight, SOCKET_SIZE } from './look/flight.ts'
import { COLORS } from './look/light.ts'
import type { Names } from './names.ts'
import { menuScenery } from './room/menu.ts'
import { roomProjector } from './room/projector.ts'
import { poseOf, room } from './room/room.ts'
import { Button, Matched, Missed, markedButton, PhaseBegan, Round, Sang } from './systems/round.ts'

const hex = (color: number): string => `#${color.toString(16).padStart(6, '0')}`
const indexOf = (world: World<Names>, button: Entity): number => get(world, button, Button).index
const isOnWall = (world: World<Names>): boolean => !isInFlight(resource(world, Round).phase)

/** A surface is drawn only while some of it may be in view. */
function surface(face: FaceName): Layer<FaceName> {
  return {
    sheet: face,
    ...onFace(face),
    anchor: { x: 0.5, y: 0.5 },
    each(layer) {
      layer.visible = dot(poseOf(room).forward, AXES[face][0]) > -0.8
    },
  }
}

const liveButton: SpriteLook<'glow' | 'buttons' | 'cheat', string, Names>[] = [
  {
    sheet: 'glow',
    glow: true,
    state: (world) => (isOnWall(world) ? 'shown' : undefined),
    each(sprite, button, { world }) {
      const lit = is(world, button, 'lit')
      Object.assign(sprite, { tint: COLORS[indexOf(world, button)], alpha: lit ? 1 : 0.25 })
      sprite.scale.set(lit ? 1.7 : 0.9)
    },
  },
  {
    sheet: 'buttons',
    z: 1,
    animations: stills(18),
    state: (world, button) =>
      isOnWall(world)
        ? String(indexOf(world, button) * 3 + (is(world, button, 'lit') ? 2 : 1))
        : undefined,
    each(sprite, button, { world }) {
      const isOffered = hovered(world) === button && resource(world, Round).phase === 'answering'
      sprite.tint = is(world, button, 'lit') || isOffered ? 0xffffff : 0xb4b4b4
    },
  },
  {
    sheet: 'cheat',
    z: 2,
    spin: 1,
    state: (world, button) => (markedButton(world) === button ? 'shown' : undefined),
  },
]

function sealState(world: World<Names>, seal: Entity): string {
  const { won, phase } = resource(world, Round)
  if (!is(world, seal, 'liveSeal')) return is(world, seal, 'brokenSeal') ? '3' : '0'
  return phase === 'breaking' ? '3' : String(Math.min(won, 2))
}

function scatterShards(effects: Feedback<'shard'>, seal: Vector, count: number): void {
  for (let i = 0; i < count; i++) {
    const [angle, far] = [i * 2.4, 120 + ((i * 53) % 190)]
    effects.sprite(seal, {
      sheet: 'shard',
      frames: [i % 4],
      seconds: 1.1,
      each(sprite, progress) {
        sprite.x += Math.cos(angle) * far * Math.sqrt(progress)
        sprite.y += Math.sin(angle) * far * Math.sqrt(progress) + 70 * progress ** 2
        Object.assign(sprite, { rotation: angle + progress * 7, alpha: 3 * (1 - progress) })
      },
    })
  }
}

function breakSeal(effects: Feedback<'shard'>, seal: Vector): void {
  effects.shake(14)
  effects.wash('#ffc95e', 0.9)
  scatterShards(effects, seal, 22)
  for (const [i, color] of COLORS.entries()) {
    effects.burst(seal, {
      color: '#ffffff',
      endColor: hex(color),
      style: 'spark',
      count: 45,
      size: 30,
      speed: 420 + i * 90,
      life: 2,
    })
  }
}

export const look = defineLook(game, {
  background: '#0d0906',
  projector: (stage) => roomProjector(room, stage),
  sheets: {
    north: art('north'),
    east: art('east'),
    south: art('south'),
    west: art('west'),
    ceiling: art('ceiling'),
    floor: art('floor'),
    sky: { src: art('sky'), detail: 2 },
    buttons: { src: art('buttons'), cell: [160, 160] },
    seal: { src: art('seal'), cell: [192, 192] },
    shard: { src: art('shard'), cell: [48, 48] },
    life: { src: art('life'), cell: [48, 48] },
    socket: art('socket'),
    glow: art('glow'),
    cheat: art('cheat'),
    plaque: art('plaque'),
    reticle: art('reticle'),
    arrow: { src: art('arrow'), detail: 1.5 },
  },
  layers: FACE_NAMES.map((face) => surface(face)),
  sprites: {
    liveButton,
    darkButton: {
      sheet: 'buttons',
      scale: SOCKET_SIZE,
      animations: stills(18),
      state: (world, button) => String(indexOf(world, button) * 3),
    },
    seal: [
      { sheet: 'seal', z: 1, animations: stills(4), state: sealState },
      {
        sheet: 'glow',
        glow: true,
        scale: 2.4,
        tint: '#ffc95e',
        alpha: 0.7,
        state: (world, seal) => (sealState(world, seal) === '3' ? 'shown' : undefined),
      },
    ],
  },
  scenery: [sockets, fittings, (stage) => menuScenery(room, stage)],
  reactions: [
    on(Sang, (button, effects) => {
      effects.squash(button.entity)
      effects.burst(button, {
        color: '#ffffff',
        endColor: hex(COLORS[button.index]),
        style: 'spark',
        count: 26,
        size: 24,
        speed: 460,
        life: 0.55,
      })
    }),
    on(Scored, ({ x, y, points }, effects) => {
      if (x !== undefined && y !== undefined)
        effects.text({ x, y: y - 40 }, `${points > 0 ? '+' : ''}${points}`, {
          color: '#ffe9b8',
          size: 30,
          seconds: 0.7,
        })
    }),
    on(Picked, (thing, effects) => thing.prefab === 'darkButton' && effects.squash(thing.entity)),
    on(Matched, (seal, effects) => {
      effects.squash(seal.entity)
      scatterShards(effects, seal, 4)
      effects.burst(seal, { color: '#ffc95e', style: 'spark', count: 40, size: 24, speed: 480 })
    }),
    on(Missed, (_, effects) => {
      effects.shake(16)
      effects.wash('#c81020', 0.5)
    }),
    on(
      PhaseBegan,
      ({ phase }, effects, world) =>
        phase === 'breaking' && breakSeal(effects, get(world, the(world, 'liveSeal'), Position)),
    ),
  ],
})
