import { defineGame } from '@orrery/engine'

export const game = defineGame({
  id: 'my-game',
  arena: { width: 960, height: 540 },
  lives: 3,
  prefabs: {
    firefly: {
      collider: { shape: 'circle', radius: 16, sensor: true },
      control: { speed: 320, thrust: 2000 },
      edges: 'stop',
      trail: { color: '#ffd84a' },
    },
    spark: { collider: { shape: 'circle', radius: 10, sensor: true }, lifetime: 8 },
    raindrop: {
      collider: { shape: 'circle', radius: 8, sensor: true },
      velocity: { y: 220 },
      edges: 'despawn',
    },
  },
  levels: [
    {
      place: [{ prefab: 'firefly', x: 480, y: 400 }],
      spawners: [
        { prefab: 'spark', every: 1.2, y: [150, 520] },
        { prefab: 'raindrop', every: [0.1, 0.3], y: -10 },
      ],
    },
  ],
  rules: [
    {
      on: { touch: ['firefly', 'spark'] },
      do: [{ despawn: 'spark' }, { score: 1 }, { burst: '#ffd84a' }],
    },
    { on: { touch: ['firefly', 'raindrop'] }, do: [{ despawn: 'raindrop' }, { lives: -1 }] },
    { on: { score: 15 }, do: [{ end: 'won' }] },
  ],
})
