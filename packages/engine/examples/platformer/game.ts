import { defineAction, defineGame } from '@orrery/engine'
import { jumping, patrolling } from '@orrery/engine/mechanics'

const ground = (left: number, right: number) =>
  ({ prefab: 'ground', x: (left + right) / 2, y: 500, collider: { width: right - left } }) as const

const ledgeWithCoin = (x: number, y: number) =>
  [
    { prefab: 'ledge', x, y },
    { prefab: 'coin', x, y: y - 40 },
  ] as const

export const game = defineGame({
  id: 'platformer',
  arena: { width: 2400, height: 540 },
  gravity: { y: 1800 },
  lives: 3,
  mechanics: [jumping, patrolling],
  actions: [defineAction('jump', { keys: ['Space', 'KeyZ'] })],
  prefabs: {
    hero: {
      collider: { shape: 'box', width: 26, height: 38 },
      body: {},
      control: { speed: 280, thrust: 2400, axis: 'x' },
      jump: { action: 'jump', speed: 680 },
      edges: 'stop',
    },
    ground: { collider: { shape: 'box', width: 100, height: 80 } },
    ledge: { collider: { shape: 'box', width: 130, height: 12, oneWay: true } },
    crate: { collider: { shape: 'box', width: 30, height: 30 }, body: { friction: 0.4 } },
    press: {
      collider: { shape: 'box', width: 70, height: 60 },
      patrol: { from: 430, to: 200, speed: 110 },
    },
    coin: {
      collider: { shape: 'circle', radius: 11, sensor: true },
      emitter: { color: '#ffd45a', style: 'spark', rate: 5 },
    },
    lava: {
      collider: { shape: 'segment', x2: 2400, sensor: true },
      emitter: { color: '#ff5030', rate: 500, size: 18 },
    },
    flag: { collider: { shape: 'box', width: 14, height: 160, sensor: true } },
  },
  levels: [
    {
      place: [
        { prefab: 'hero', x: 80, y: 400 },
        { prefab: 'crate', x: 1110, y: 239 },
        { prefab: 'crate', x: 30, y: 445 },
        { prefab: 'press', x: 2130, y: 200 },
        { prefab: 'lava', y: 534 },
        { prefab: 'flag', x: 2320, y: 380 },
        ...[ground(0, 600), ground(740, 1300), ground(1450, 1800), ground(1950, 2400)],
        ...[ledgeWithCoin(300, 360), ledgeWithCoin(430, 260), ledgeWithCoin(980, 360)].flat(),
        ...[ledgeWithCoin(1150, 260), ledgeWithCoin(1380, 200), ledgeWithCoin(1620, 360)].flat(),
      ],
    },
  ],
  rules: [
    {
      on: { touch: ['hero', 'coin'] },
      do: [{ despawn: 'coin' }, { score: 100 }, { burst: '#ffd45a' }],
    },
    { on: { touch: ['hero', 'lava'] }, do: [{ lives: -1 }, { respawn: 'hero' }] },
    { on: { event: 'crush', of: 'hero' }, do: [{ lives: -1 }, { respawn: 'hero' }] },
    { on: { touch: ['hero', 'flag'] }, do: [{ end: 'won' }] },
  ],
})
