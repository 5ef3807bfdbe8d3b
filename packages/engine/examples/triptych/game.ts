import { defineGame, get, Position, pointer, set, the, Velocity, type World } from '@orrery/engine'

/** The share of the way to the pointer that the basket would cover in a second. */
const EAGERNESS = 12

function followPointer(world: World): void {
  const basket = the(world, 'basket')
  const { x, active } = pointer(world)
  const gap = active ? x - get(world, basket, Position).x : 0
  set(world, basket, Velocity, { x: gap * EAGERNESS })
}

export const game = defineGame({
  id: 'triptych',
  arena: { width: 240, height: 400 },
  lives: 3,
  prefabs: {
    basket: { collider: { shape: 'box', width: 48, height: 12 }, velocity: {}, edges: 'stop' },
    falling: { collider: { shape: 'circle', radius: 8, sensor: true }, edges: 'despawn' },
    plum: { extends: 'falling', velocity: { y: 110 }, trail: { color: '#b57bff' } },
    hailstone: { extends: 'falling', velocity: { y: 150 } },
  },
  levels: [
    {
      place: [{ prefab: 'basket', x: 120, y: 370 }],
      spawners: [
        { prefab: 'plum', every: [0.8, 1.6], y: -8 },
        { prefab: 'hailstone', every: [2, 4], y: -8 },
      ],
    },
  ],
  systems: { control: [followPointer] },
  rules: [
    { on: { touch: ['basket', 'plum'] }, do: [{ despawn: 'plum' }, { score: 1 }] },
    { on: { touch: ['basket', 'hailstone'] }, do: [{ despawn: 'hailstone' }, { lives: -1 }] },
  ],
})
