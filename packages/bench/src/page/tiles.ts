// 200 balls in a tile map, with the camera following one of them.
import { loadGame } from '@orrery/engine'
import { followCamera, play } from '@orrery/engine/browser'
import { tileMaps } from '@orrery/engine/mechanics'
import { tileWorld } from '../game-scenes.ts'
import { tileMapOf } from '../peers/orrery.ts'
import { RADIUS } from '../scene.ts'
import { captureFrames, timeFrames } from './frames.ts'

export async function tiles(count: number): Promise<number> {
  const scene = tileWorld(count)
  const place = scene.balls.map(({ x, y, vx, vy }) => ({
    prefab: 'ball',
    x,
    y,
    velocity: { x: vx, y: vy },
  }))
  const game = loadGame({
    id: 'tiles',
    arena: { width: scene.side, height: scene.side },
    mechanics: [tileMaps],
    prefabs: {
      rock: { tiles: 'solid' },
      ball: { collider: { shape: 'circle', radius: RADIUS }, body: { bounce: 1 }, edges: 'bounce' },
    },
    levels: [{ map: tileMapOf(scene), place }],
  })
  const draw = captureFrames()
  const handle = await play(game, {
    parent: document.body,
    look: { camera: () => followCamera({ target: 'ball', width: 960, height: 540 }) },
  })
  handle.start()
  const ms = await timeFrames(draw, handle.app.view.canvas)
  if (handle.status().tick < 150) throw new Error('The scene did not run.')
  return ms
}
