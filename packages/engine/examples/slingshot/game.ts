import { defineGame } from '@orrery/engine'

export const game = defineGame({
  id: 'slingshot',
  arena: { width: 960, height: 540 },
  lives: 3,
  prefabs: {
    ship: {
      collider: { shape: 'circle', radius: 10 },
      body: { drag: 0.5 },
      control: { thrust: 600 },
      edges: 'wrap',
      trail: { color: '#55ccff' },
    },
    sun: { collider: { shape: 'circle', radius: 36 }, well: { strength: 4e6 } },
    star: { collider: { shape: 'circle', radius: 8, sensor: true } },
  },
  levels: [
    {
      place: [
        { prefab: 'ship', x: 120, y: 270 },
        { prefab: 'sun', x: 480, y: 270 },
      ],
      spawners: [{ prefab: 'star', every: 2, max: 3 }],
    },
  ],
  rules: [
    { on: { touch: ['ship', 'star'] }, do: [{ despawn: 'star' }, { score: 1 }] },
    { on: { touch: ['ship', 'sun'] }, do: [{ lives: -1 }, { respawn: 'ship' }] },
    { on: { score: 10 }, do: [{ end: 'won' }] },
  ],
})
