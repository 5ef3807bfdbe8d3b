import {
  defineEffect,
  defineGame,
  field,
  get,
  length,
  Position,
  set,
  Velocity,
} from '@orrery/engine'

/** The further from the paddle's middle the ball lands, the more it leaves to that side. */
const Aim = defineEffect(
  'aim',
  { speed: field.float() },
  {
    shorthand: 'speed',
    run(world, { speed }, cause) {
      const [ball] = cause.entities('ball')
      const [paddle] = cause.entities('paddle')
      const slant = (get(world, ball, Position).x - get(world, paddle, Position).x) / 45
      set(world, ball, Velocity, {
        x: (speed * slant) / length(slant, 1),
        y: -speed / length(slant, 1),
      })
    },
  },
)

const start = [
  { prefab: 'paddle', x: 320, y: 440 },
  { prefab: 'ball', x: 280, y: 280 },
  { prefab: 'pit', x: 320, y: 476 },
] as const

const wall = (rows: number) =>
  Array.from({ length: rows * 10 }, (_, i) => ({
    prefab: i % 13 === 4 ? ('gold' as const) : ('brick' as const),
    x: 50 + (i % 10) * 60,
    y: 70 + Math.floor(i / 10) * 24,
  }))

export const game = defineGame({
  id: 'breakout',
  arena: { width: 640, height: 480 },
  lives: 3,
  effects: [Aim],
  statuses: { lucky: { duration: 8, multiplyScore: 2, multiply: { collider: { width: 1.5 } } } },
  prefabs: {
    paddle: {
      collider: { shape: 'box', width: 90, height: 14 },
      control: { speed: 520, axis: 'x' },
      edges: 'stop',
    },
    ball: {
      collider: { shape: 'circle', radius: 7 },
      body: { bounce: 1 },
      velocity: { x: 50, y: 200 },
      edges: 'bounce',
      trail: { life: 0.2 },
    },
    brick: { collider: { shape: 'box', width: 56, height: 20 } },
    gold: { extends: 'brick' },
    pit: { collider: { shape: 'box', width: 640, height: 8, sensor: true } },
  },
  levels: [{ place: [...start, ...wall(3)] }, { place: [...start, ...wall(6)] }],
  rules: [
    { on: { touch: ['ball', 'paddle'] }, do: [{ aim: 420 }] },
    { on: { touch: ['ball', 'gold'] }, do: [{ apply: { status: 'lucky', to: 'paddle' } }] },
    {
      on: { touch: ['ball', 'brick'] },
      do: [{ despawn: 'brick' }, { score: 10 }, { burst: '#ffd45a' }],
    },
    { on: { touch: ['ball', 'pit'] }, do: [{ lives: -1 }, { respawn: 'ball' }] },
    { on: { cleared: 'brick' }, do: [{ level: 'next' }] },
  ],
})
