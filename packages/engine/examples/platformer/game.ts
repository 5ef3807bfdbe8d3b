import { defineAction, defineGame } from '@orrery/engine'
import { jumping, patrolling, tileMaps } from '@orrery/engine/mechanics'
import maps from './rooms/owlet.world'

const box = (width: number, height: number) => ({ shape: 'box', width, height }) as const

export const game = defineGame({
  id: 'platformer',
  gravity: { y: 900 },
  lives: 5,
  mechanics: [tileMaps, jumping, patrolling],
  actions: [defineAction('jump', { keys: ['Space', 'KeyZ'] })],
  prefabs: {
    // A tile goes by its class in Tiled, or else by its layer's name.
    rock: { tiles: 'solid' },
    block: { tiles: 'solid' },
    ledge: { tiles: 'oneWay' },
    ladder: { tiles: 'oneWay', ladder: {} },
    thorns: { tiles: 'sensor', tags: ['danger'] },
    water: { tiles: 'sensor', tags: ['danger'] },
    // An object goes by its class. Its properties add a lift's route, or the summit's air jump.
    hero: {
      collider: { ...box(10, 14), offsetY: 1 },
      body: {},
      control: { speed: 100, thrust: 1000, axis: 'x' },
      character: { fallSpeed: 320, slideSpeed: 50, climbSpeed: 70 },
      jump: { action: 'jump', speed: 275, release: 0.45, wallKick: 130 },
      edges: 'stop',
    },
    hedgehog: { collider: { ...box(12, 8), offsetY: 4 }, body: {}, walker: 28, tags: ['danger'] },
    crate: { collider: box(16, 16), body: { friction: 0.4 } },
    lift: { collider: { ...box(48, 6), oneWay: true }, patrol: { from: 0, to: 0, speed: 40 } },
    press: { collider: box(32, 32), patrol: { from: 0, to: 0, speed: 36 } },
    coin: { collider: { shape: 'circle', radius: 6, sensor: true } },
    door: { collider: { ...box(8, 32), sensor: true } },
    nest: { collider: { ...box(24, 32), sensor: true } },
    // These two take the outline that is drawn in Tiled: a polygon, and a long box.
    boulder: { resizable: {} },
    abyss: { resizable: {}, collider: { ...box(1, 1), sensor: true }, tags: ['danger'] },
  },
  levels: maps.map((map) => ({ map })),
  rules: [
    { on: { touch: ['hero', 'coin'] }, do: [{ despawn: 'coin' }, { score: 100 }] },
    { on: { touch: ['hero', 'block'] }, do: [{ clearTiles: { target: 'block', from: 'below' } }] },
    { on: { event: 'tileClear' }, do: [{ score: 50 }] },
    { on: { touch: ['hero', 'danger'] }, do: [{ lives: -1 }, { respawn: 'hero' }] },
    { on: { event: 'crush', of: 'hero' }, do: [{ lives: -1 }, { respawn: 'hero' }] },
    { on: { touch: ['hero', 'door'] }, do: [{ goThrough: { door: 'door', who: 'hero' } }] },
    { on: { touch: ['hero', 'nest'] }, do: [{ end: 'won' }] },
  ],
})
