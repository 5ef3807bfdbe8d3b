import {
  columns,
  createWorld,
  findAll,
  get,
  loadGame,
  Position,
  query,
  raycast,
  spawn,
  step,
  type Vector,
  Velocity,
  type World,
} from '@orrery/engine'
import { type GameMap, mapFromText } from '@orrery/engine/maps'
import { tileMaps } from '@orrery/engine/mechanics'
import { cellsOf, type GameEngine, type GameScene, RADIUS, steering } from '../scene.ts'

function steerAt(goal: Vector): (world: World) => void {
  return function steer(world) {
    const [position, velocity] = [columns(world, Position), columns(world, Velocity)]
    for (const slot of query(world, [Position, Velocity])) {
      const dx = goal.x - position.x[slot]
      const dy = goal.y - position.y[slot]
      const scale = steering(dx, dy)
      velocity.x[slot] = dx * scale
      velocity.y[slot] = dy * scale
    }
  }
}

export function tileMapOf(scene: GameScene): GameMap {
  const rows = cellsOf(scene).map((row) => row.map((cell) => (cell ? '#' : ' ')).join(''))
  return mapFromText(rows, { '#': 'rock' }, { cellSize: scene.tileSize ?? 1 })
}

export function worldOf(scene: GameScene): World {
  const { side, balls, wall, goal, boxes = [], radius = RADIUS, bounce = 1, gravity = 0 } = scene
  const tiled = scene.tileSize && { mechanics: [tileMaps], levels: [{ map: tileMapOf(scene) }] }
  const world = createWorld(
    loadGame({
      ...tiled,
      id: 'bench',
      arena: { width: side, height: side },
      gravity: { y: gravity },
      systems: { control: goal ? [steerAt(goal)] : [] },
      prefabs: {
        ball: { collider: { shape: 'circle', radius }, body: { bounce }, edges: 'bounce' },
        ...(tiled && { rock: { tiles: 'solid' } }),
        wall: { collider: { shape: 'box', width: 2, height: side } },
      },
    }),
  )
  for (const { x, y, vx, vy } of balls) {
    spawn(world, 'ball', { position: { x, y }, velocity: { x: vx, y: vy } })
  }
  for (const { x, y, width, height } of tiled ? [] : boxes) {
    spawn(world, { collider: { shape: 'box', width, height }, position: { x, y } })
  }
  if (wall) spawn(world, 'wall', { position: { x: side / 2, y: side / 2 } })
  return world
}

export const engine: GameEngine = (scene) => {
  const world = worldOf(scene)
  return {
    step: () => step(world),
    cast: ({ from, to }) => raycast(world, from, to)?.share ?? 1,
    balls: () =>
      findAll(world, 'ball').map((ball) => {
        const { x: vx, y: vy } = get(world, ball, Velocity)
        return { ...get(world, ball, Position), vx, vy }
      }),
  }
}
