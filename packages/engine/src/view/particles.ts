import { DT } from '../ecs/time.ts'
import { PARTICLE_STYLES } from '../systems/trails/components.ts'
import { particles } from '../systems/trails/particles.ts'
import type { Particles } from '../systems/trails/pool.ts'
import type { Art } from './art.ts'
import { type Camera, createSpot, type Spot } from './camera.ts'
import type { Frame } from './frame.ts'
import type { Stage } from './look.ts'
import { createQuadBatch, Quad, type QuadBatch, reserveQuads, showQuads } from './quad-batch.ts'

const SIZE = 64

interface Style {
  /** Whether it adds its light to what is behind. */
  readonly adds: boolean
  /** Its size at birth and at death, and its opacity at birth. */
  readonly from: number
  readonly to: number
  readonly opacity: number
  /** Its opacity from the centre out. Baking a glow in is far cheaper than a blur. */
  readonly fade: readonly (readonly [number, string])[]
  readonly hasPoints?: boolean
}

// biome-ignore format: one style a line reads as a table
const STYLES: Readonly<Record<(typeof PARTICLE_STYLES)[number], Style>> = {
  glow: { adds: true, from: 1.6, to: 0.5, opacity: 0.8, fade: [[0, 'ff'], [0.3, '90'], [0.6, '28'], [1, '00']] },
  spark: { adds: true, from: 1.8, to: 0.2, opacity: 1, fade: [[0, 'ff'], [0.2, '80'], [0.55, '00']], hasPoints: true },
  smoke: { adds: false, from: 0.9, to: 2.4, opacity: 0.55, fade: [[0, 'ff'], [0.55, 'b0'], [1, '00']] },
  dot: { adds: false, from: 1, to: 0.25, opacity: 3, fade: [[0.9, 'ff'], [1, '00']] },
}

/** A particle in white, for tinting. */
function paint(context: CanvasRenderingContext2D, { fade, hasPoints }: Style): void {
  const middle = SIZE / 2
  const gradient = context.createRadialGradient(middle, middle, 0, middle, middle, middle - 1)
  for (const [at, alpha] of fade) gradient.addColorStop(at, `#ffffff${alpha}`)
  context.fillStyle = gradient
  context.fillRect(0, 0, SIZE, SIZE)
  if (!hasPoints) return
  for (let point = 0; point < 8; point++) {
    const [reach, angle] = [point % 2 ? SIZE * 0.09 : SIZE * 0.48, (point * Math.PI) / 4]
    context.lineTo(middle + reach * Math.cos(angle), middle + reach * Math.sin(angle))
  }
  context.fillStyle = '#ffffff'
  context.fill()
}

/** Blends two 0xRRGGBB colours. `share` is in 32nds. */
function blend(from: number, to: number, share: number): number {
  const redBlue = (((from & 0xff00ff) * (32 - share) + (to & 0xff00ff) * share) >> 5) & 0xff00ff
  const green = (((from & 0xff00) * (32 - share) + (to & 0xff00) * share) >> 5) & 0xff00
  return redBlue | green
}

/** All the particles of one style. */
interface StyleBatch {
  readonly from: number
  readonly to: number
  readonly opacity: number
  readonly batch: QuadBatch
}

function createStyleBatch(stage: Stage, art: Art, name: keyof typeof STYLES): StyleBatch {
  const { adds, from, to, opacity } = STYLES[name]
  const texture = art.bitmap(SIZE, SIZE, (context) => paint(context, STYLES[name]))
  const batch = createQuadBatch(stage.container, texture, adds ? -1 : -1.5)
  batch.container.blendMode = adds ? 'add' : 'normal'
  return { from, to, opacity, batch }
}

/**
 * Draws particles from a row on, up to the first of another style, and returns that one's row. Looking
 * the arrays up once for a run, and not for each particle, halves the time.
 */
function drawRun(styled: StyleBatch, rows: Particles, first: number, behind: number): number {
  const { count, x, y, velocityX, velocityY, age, life, size, color, endColor, style } = rows
  const { from, to, opacity, batch } = styled
  reserveQuads(batch, count - first)
  const { floats, words } = batch.quads
  const own = style[first]
  let at = batch.quads.count * Quad.Length
  let row = first
  for (; row < count && style[row] === own; row++) {
    const done = (age[row] - behind) / life[row]
    if (!(done >= 0 && done <= 1)) continue
    const alpha = Math.min(255, (opacity * (1 - done) * 255) | 0)
    const tint =
      color[row] === endColor[row] ? color[row] : blend(color[row], endColor[row], (done * 32) | 0)
    floats[at + Quad.Left] = x[row] - velocityX[row] * behind
    floats[at + Quad.Top] = y[row] - velocityY[row] * behind
    floats[at + Quad.Width] = size[row] * (from + (to - from) * done)
    words[at + Quad.Color] = (alpha << 24) | ((tint & 0xff) << 16) | (tint & 0xff00) | (tint >> 16)
    at += Quad.Length
  }
  batch.quads.count = at / Quad.Length
  return row
}

/**
 * Turns quads that hold a centre and a side in the arena into squares in the picture. It is a pass of
 * its own, since V8 checks every array again after each call to the camera.
 */
function projectQuads({ quads }: QuadBatch, camera: Camera, spot: Spot): void {
  const { floats, count } = quads
  for (let at = 0; at < count * Quad.Length; at += Quad.Length) {
    spot.x = floats[at + Quad.Left]
    spot.y = floats[at + Quad.Top]
    spot.scale = 1
    camera.project(spot)
    const side = floats[at + Quad.Width] * spot.scale
    floats[at + Quad.Left] = spot.x - side / 2
    floats[at + Quad.Top] = spot.y - side / 2
    floats[at + Quad.Width] = floats[at + Quad.Height] = side
  }
}

/** Puts the world's particles on the stage, and returns what to do in every frame. */
export function createParticles(stage: Stage, art: Art): (frame: Frame) => void {
  const batches = PARTICLE_STYLES.map((name) => createStyleBatch(stage, art, name))
  const spot = createSpot()
  return (frame) => {
    const rows = particles(frame.world)
    // The picture is behind the last tick by this long. What was born since is not shown yet.
    const behind = (1 - frame.between) * DT
    for (let row = 0; row < rows.count; ) row = drawRun(batches[rows.style[row]], rows, row, behind)
    for (const { batch } of batches) {
      projectQuads(batch, stage.camera, spot)
      showQuads(batch)
    }
  }
}
