// Work whose cost must grow no faster than its size.
import {
  applyStatus,
  createWorld,
  findAll,
  get,
  loadGame,
  Position,
  step,
  type World,
} from '@orrery/engine'
import { contactTiming, healthKeeping, nearestWithin, shooting } from '@orrery/engine/mechanics'
import { crowd, RADIUS } from './scene.ts'
import { time } from './timing.ts'

const start = (data: object): World =>
  createWorld(loadGame({ id: 'bench', arena: { width: 9000, height: 9000 }, ...data }))

function square(prefab: string, count: number, corner = 0): object[] {
  const across = Math.ceil(Math.sqrt(count))
  return Array.from({ length: count }, (_, i) => ({
    prefab,
    x: corner + (i % across) * 20,
    y: corner + Math.floor(i / across) * 20,
  }))
}

const BALL = { collider: { shape: 'circle', radius: RADIUS }, body: {} }
const ZONE = { collider: { shape: 'box', width: 9000, height: 9000, sensor: true } }
const inZone = (count: number): object[] => [
  { place: [{ prefab: 'zone' }, ...square('ball', count)] },
]

function lookForCrumbs(world: World): void {
  for (const fish of findAll(world, 'fish')) {
    if (!nearestWithin(world, get(world, fish, Position), 'crumb'))
      throw new Error('No crumb was found.')
  }
}

const SCENES: Readonly<Record<string, (count: number) => World>> = {
  hazard(count) {
    const world = start({
      mechanics: [healthKeeping],
      statuses: { shielded: { multiply: { health: { vulnerability: 0.5 } } } },
      prefabs: { zone: { ...ZONE, hazard: 1 }, ball: { ...BALL, health: 1e9 } },
      levels: inZone(count),
    })
    for (const ball of findAll(world, 'ball')) applyStatus(world, 'shielded', ball)
    return world
  },
  timers: (count) =>
    start({
      mechanics: [contactTiming],
      prefabs: { zone: ZONE, ball: { ...BALL, contactTimer: { with: 'zone', seconds: 1e6 } } },
      levels: inZone(count),
    }),
  weapons: (count) =>
    start({
      mechanics: [shooting],
      prefabs: {
        shot: {},
        foe: {},
        gun: { weapon: { shot: 'shot', target: 'foe', every: 0.02, range: 10 } },
      },
      levels: [{ place: [...square('gun', count), ...square('foe', count, 5000)] }],
    }),
  nearest: (count) =>
    start({
      prefabs: { fish: BALL, crumb: { collider: { ...BALL.collider, sensor: true } } },
      systems: { control: [lookForCrumbs] },
      levels: [{ place: [...square('fish', count), ...square('crumb', count, 10)] }],
    }),
}

export function stepScene(name: string, count: number): number {
  const world = SCENES[name](count)
  return time(() => step(world))
}

/** The crowd of 1,000, with some touch rules that never match. */
export function idleRules(count: number): number {
  const { side, balls } = crowd(1000)
  const names = Array.from({ length: count }, (_, i) => `other${i}`)
  const world = start({
    arena: { width: side, height: side },
    prefabs: {
      ball: { ...BALL, body: { bounce: 1 }, edges: 'bounce' },
      ...Object.fromEntries(names.map((name) => [name, {}])),
    },
    rules: names.map((name) => ({ on: { touch: ['ball', name] }, do: [{ score: 1 }] })),
    levels: [
      {
        place: balls.map(({ x, y, vx, vy }) => ({
          prefab: 'ball',
          x,
          y,
          velocity: { x: vx, y: vy },
        })),
      },
    ],
  })
  return time(() => step(world))
}
