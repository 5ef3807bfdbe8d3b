// Orrery's frames.
import { burst, defineGame, particles } from '@orrery/engine'
import { play } from '@orrery/engine/browser'
import dot from './dot.svg?no-inline'
import { captureFrames, timeFrames } from './frames.ts'
import { hawkins } from './hawkins.ts'
import { HEIGHT, LIFE, PARTICLES, SPRITES, things, WIDTH } from './swarm.ts'
import { tiles } from './tiles.ts'

async function orrery(): Promise<number> {
  const place = things(SPRITES).map(({ x, y, vx, vy }) => ({
    prefab: 'dot' as const,
    x,
    y,
    velocity: { x: vx, y: vy },
  }))
  const game = defineGame({
    id: 'frame',
    arena: { width: WIDTH, height: HEIGHT },
    prefabs: { dot: {} },
    levels: [{ place }],
  })
  const draw = captureFrames()
  const handle = await play(game, {
    parent: document.body,
    look: { sheets: { dot }, sprites: { dot: { sheet: 'dot' } } },
  })
  handle.start()
  for (const at of things(PARTICLES / 100))
    burst(handle.world, at, { count: 100, life: LIFE, size: 3 })
  const ms = await timeFrames(draw, handle.app.view.canvas)
  if (handle.status().tick < 150 || particles(handle.world).count !== PARTICLES)
    throw new Error('The scene did not run.')
  return ms
}

Object.assign(window, { jobs: { orrery, hawkins, tiles } })
