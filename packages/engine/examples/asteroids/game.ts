import { axes, defineAction, defineGame, Emitter, findAll, set, type World } from '@orrery/engine'

function burnWhileThrusting(world: World): void {
  const rate = 400 * Math.max(0, -axes(world).y)
  for (const ship of findAll(world, 'ship')) set(world, ship, Emitter, { rate })
}

export const game = defineGame({
  id: 'asteroids',
  arena: { width: 960, height: 540 },
  lives: { count: 3, safeTime: 2 },
  actions: [defineAction('fire')],
  systems: { input: [burnWhileThrusting] },
  prefabs: {
    ship: {
      collider: { shape: 'circle', radius: 13, sensor: true },
      body: { drag: 0.4, maxSpeed: 420 },
      control: { thrust: 420, turn: 4.5 },
      edges: 'wrap',
      emitter: {
        color: '#ffd45a',
        endColor: '#ff3b1f',
        life: 0.3,
        speed: 320,
        angle: Math.PI,
        spread: 0.5,
        offsetX: -13,
        turns: true,
      },
    },
    shot: { collider: { shape: 'circle', radius: 3, sensor: true }, edges: 'wrap', lifetime: 0.7 },
    rock: { collider: { shape: 'circle', radius: 12 }, body: { bounce: 1 }, edges: 'wrap' },
    medium: { extends: 'rock', collider: { radius: 24 }, body: { mass: 4 } },
    large: { extends: 'rock', collider: { radius: 46 }, body: { mass: 16 } },
  },
  levels: [
    {
      place: [
        { prefab: 'ship', x: 480, y: 270 },
        { prefab: 'large', x: 120, y: 90, velocity: { x: 50, y: 25 } },
        { prefab: 'large', x: 820, y: 120, velocity: { x: -30, y: 55 } },
        { prefab: 'large', x: 300, y: 470, velocity: { x: 60, y: -20 } },
      ],
    },
  ],
  rules: [
    { on: { press: 'fire' }, do: [{ spawn: { prefab: 'shot', at: 'ship', speed: 760 } }] },
    {
      on: { touch: ['shot', 'large'] },
      do: [{ spawn: { prefab: 'medium', at: 'large', count: 2, speed: 80 } }],
    },
    {
      on: { touch: ['shot', 'medium'] },
      do: [{ spawn: { prefab: 'rock', at: 'medium', count: 2, speed: 120 } }],
    },
    {
      on: { touch: ['shot', 'rock'] },
      do: [{ despawn: 'shot' }, { despawn: 'rock' }, { score: 50 }, { burst: {} }],
    },
    { on: { touch: ['ship', 'rock'] }, do: [{ lives: -1 }] },
    { on: { event: 'lifeLost' }, do: [{ burst: { at: 'ship', count: 60 } }, { respawn: 'ship' }] },
    { on: { cleared: 'rock' }, do: [{ end: 'won' }] },
  ],
})
