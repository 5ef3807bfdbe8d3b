// What moves past the cat: the lane markings, a glow on each beat, and the palms and lamps.
import { DT, resource, status, wrap } from '@orrery/engine'
import type { Frame, Spot, Stage } from '@orrery/engine/browser'
import { Rows } from '@orrery/engine/mechanics'
import { Graphics, Sprite } from 'pixi.js'
import { BEAT, CAT_Y, LANE_WIDTH, LANES } from '../road.ts'
import { isWalking } from '../systems/groove.ts'

const ROAD_END = 1690

/** How far the road has come in this picture. */
export function travelled({ world, between }: Frame): number {
  const { travelled: total, speed } = resource(world, Rows)
  return total - (status(world).outcome === 'playing' ? speed * DT * (1 - between) : 0)
}

/** How far the street has gone by. The beat runs on while the cat waits, and that does not count. */
function createOdometer(): (frame: Frame) => number {
  let waited = 0
  return (frame) => {
    if (!isWalking(frame.world)) waited = travelled(frame)
    return travelled(frame) - waited
  }
}

function spotAt({ camera }: Stage, x: number, y: number): Spot {
  const spot = { x, y, scale: 1 }
  camera.project(spot)
  return spot
}

export function markings(stage: Stage): (frame: Frame) => void {
  const scrolled = createOdometer()
  const paint = stage.container.addChild(new Graphics({ zIndex: -3, blendMode: 'add' }))
  const patch = (left: number, right: number, top: number, bottom: number): Graphics =>
    paint.poly([
      spotAt(stage, left, top),
      spotAt(stage, right, top),
      spotAt(stage, right, bottom),
      spotAt(stage, left, bottom),
    ])

  return (frame) => {
    paint.clear()
    for (let y = wrap(scrolled(frame), BEAT); y < 1250; y += BEAT) {
      for (let lane = 1; lane < LANES; lane++)
        patch(lane * LANE_WIDTH - 3, lane * LANE_WIDTH + 3, y, y + BEAT / 2)
    }
    paint.fill({ color: 0x35ecff, alpha: 0.7 })
    // The strip under the cat shows the beat to a player with the sound off.
    const fading = frame.reducedMotion ? 0.3 : 1 - wrap(travelled(frame) / BEAT, 1)
    patch(0, LANES * LANE_WIDTH, CAT_Y - 26, CAT_Y + 26).fill({
      color: 0xff3fb4,
      alpha: 0.08 + 0.2 * fading * fading,
    })
  }
}

export function roadside(stage: Stage<'palm' | 'lamp'>): (frame: Frame) => void {
  const scrolled = createOdometer()
  const COUNT = 12
  const props = Array.from({ length: COUNT }, (_, i) => {
    const [texture] = stage.textures((i >> 1) % 2 ? 'palm' : 'lamp')
    return stage.container.addChild(new Sprite({ texture, anchor: { x: 0.5, y: 0.98 } }))
  })
  return (frame) => {
    props.forEach((prop, i) => {
      const side = i % 2 ? 1 : -1
      const y = wrap(scrolled(frame) + (i * ROAD_END) / COUNT, ROAD_END)
      const spot = spotAt(stage, (LANES * LANE_WIDTH) / 2 + side * 415, y)
      prop.position.set(spot.x, spot.y)
      prop.scale.set(-side * spot.scale, spot.scale)
      prop.zIndex = -2.5 + y / 1e4
    })
  }
}
