import {
  createWorld,
  defineGame,
  findAll,
  get,
  Position,
  spawn,
  step,
  Velocity,
  type World,
} from '@orrery/engine'
import { type Engine, RADIUS, type Scene } from '../scene.ts'

export function worldOf({ side, balls, wall }: Scene): World {
  const world = createWorld(
    defineGame({
      id: 'bench',
      arena: { width: side, height: side },
      prefabs: {
        ball: {
          collider: { shape: 'circle', radius: RADIUS },
          body: { bounce: 1 },
          edges: 'bounce',
        },
        wall: { collider: { shape: 'box', width: 2, height: side } },
      },
    }),
  )
  for (const { x, y, vx, vy } of balls) {
    spawn(world, 'ball', { position: { x, y }, velocity: { x: vx, y: vy } })
  }
  if (wall) spawn(world, 'wall', { position: { x: side / 2, y: side / 2 } })
  return world
}

export const engine: Engine = (scene) => {
  const world = worldOf(scene)
  return {
    step: () => step(world),
    balls: () =>
      findAll(world, 'ball').map((ball) => {
        const { x: vx, y: vy } = get(world, ball, Velocity)
        return { ...get(world, ball, Position), vx, vy }
      }),
  }
}
