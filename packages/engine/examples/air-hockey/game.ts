import { defineGame } from '@orrery/engine'
import { judging } from '@orrery/engine/mechanics'

/** Cut corners, so that the puck cannot be trapped in one. */
const corners = [-1, 1].flatMap((x) =>
  [-1, 1].map((y) => ({ prefab: 'corner' as const, x: 480 + 480 * x, y: 270 + 270 * y })),
)

export const game = defineGame({
  id: 'air-hockey',
  arena: { width: 960, height: 540 },
  players: { min: 2, max: 2 },
  mechanics: [judging],
  layers: ['mallets'],
  prefabs: {
    mallet: {
      tags: ['piece'],
      collider: { shape: 'circle', radius: 34, layer: 'mallets' },
      body: { mass: 12 },
      control: { speed: 520, thrust: 4200 },
      edges: 'stop',
    },
    puck: {
      tags: ['piece'],
      collider: { shape: 'circle', radius: 20 },
      body: { bounce: 0.92, drag: 0.2, maxSpeed: 1100 },
      edges: 'bounce',
      trail: { color: '#ffe9a3', life: 0.25 },
    },
    corner: { collider: { shape: 'box', width: 110, height: 110, angle: Math.PI / 4 } },
    halfway: {
      collider: { shape: 'box', width: 4, height: 540, blocks: ['mallets'], touches: [] },
    },
    goal: { collider: { shape: 'box', width: 8, height: 190, sensor: true } },
  },
  levels: [
    {
      place: [
        ...corners,
        { prefab: 'halfway', x: 480, y: 270 },
        { prefab: 'puck', x: 480, y: 270 },
        { prefab: 'mallet', player: 0, x: 140, y: 270 },
        { prefab: 'mallet', player: 1, x: 820, y: 270 },
        { prefab: 'goal', player: 0, x: 0, y: 270 },
        { prefab: 'goal', player: 1, x: 960, y: 270 },
      ],
    },
  ],
  rules: [
    // A goal is its defender's, so the point is the other's.
    { on: { touch: ['puck', 'goal'] }, do: [{ score: { points: 1, player: 'others' } }] },
    { on: { touch: ['puck', 'goal'] }, do: [{ burst: '#ffe9a3' }, { respawn: 'piece' }] },
    { on: { score: 3 }, do: [{ end: 'won' }] },
    { on: { time: 180 }, do: [{ judge: 'time' }] },
  ],
})
