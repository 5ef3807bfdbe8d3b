import { Particle, ParticleContainer, Rectangle, Texture } from 'pixi.js'
import { PARTICLE_STYLES, particles } from '../systems/trails/particles.ts'
import { DT } from '../world/time.ts'
import type { Art } from './art.ts'
import type { Spot } from './camera.ts'
import type { Frame } from './frame.ts'
import type { Stage } from './look.ts'

const CELL = 64

/** For each style: whether it adds light, its size at birth and death, and its opacity at birth. */
const STYLES = {
  glow: { adds: true, from: 1.6, to: 0.5, opacity: 0.8 },
  spark: { adds: true, from: 1.8, to: 0.2, opacity: 1 },
  smoke: { adds: false, from: 0.9, to: 2.4, opacity: 0.55 },
  dot: { adds: false, from: 1, to: 0.25, opacity: 3 },
}

/** The four styles side by side, in white. Baking the glow in is far cheaper than a blur. */
function paintAtlas(context: CanvasRenderingContext2D): void {
  const disc = (index: number, stops: readonly [number, string][]): void => {
    const [x, y] = [(index + 0.5) * CELL, CELL / 2]
    const fade = context.createRadialGradient(x, y, 0, x, y, CELL / 2 - 1)
    for (const [at, alpha] of stops) fade.addColorStop(at, `#ffffff${alpha}`)
    context.fillStyle = fade
    context.fillRect(index * CELL, 0, CELL, CELL)
  }
  disc(0, [
    [0, 'ff'],
    [0.3, '90'],
    [0.6, '28'],
    [1, '00'],
  ])
  disc(1, [
    [0, 'ff'],
    [0.2, '80'],
    [0.55, '00'],
  ])
  disc(2, [
    [0, 'ff'],
    [0.55, 'b0'],
    [1, '00'],
  ])
  disc(3, [
    [0.9, 'ff'],
    [1, '00'],
  ])
  context.beginPath()
  for (let point = 0; point < 8; point++) {
    const reach = point % 2 ? CELL * 0.09 : CELL * 0.48
    context.lineTo(
      1.5 * CELL + reach * Math.cos((point * Math.PI) / 4),
      CELL / 2 + reach * Math.sin((point * Math.PI) / 4),
    )
  }
  context.fillStyle = '#ffffff'
  context.fill()
}

/** Blends two 0xRRGGBB colours into the 0xBBGGRR that a PixiJS particle wants. `share` is in 256ths. */
function blend(from: number, to: number, share: number): number {
  const redBlue = (((from & 0xff00ff) * (256 - share) + (to & 0xff00ff) * share) >>> 8) & 0xff00ff
  const green = (((from & 0xff00) * (256 - share) + (to & 0xff00) * share) >>> 8) & 0xff00
  return ((redBlue & 0xff) << 16) | green | (redBlue >>> 16)
}

interface Batch {
  readonly container: ParticleContainer
  readonly spare: Particle[]
  used: number
}

function createBatch(stage: Stage, texture: Texture, adds: boolean): Batch {
  const container = new ParticleContainer({
    texture,
    dynamicProperties: { position: true, vertex: true, color: true, uvs: true },
    blendMode: adds ? 'add' : 'normal',
    zIndex: adds ? -1 : -1.5,
  })
  return { container: stage.container.addChild(container), spare: [], used: 0 }
}

function show({ container, spare, used }: Batch): void {
  const shown = container.particleChildren
  container.visible = used > 0
  if (shown.length === used) return
  while (shown.length < used) shown.push(spare[shown.length])
  shown.length = used
  container.update()
}

/** Puts the world's particles on the stage, and returns what to do in every frame. */
export function createParticles(stage: Stage, art: Art): (frame: Frame) => void {
  const { source } = art.painted('particles', CELL * 4, CELL, paintAtlas, 0)
  const textures = PARTICLE_STYLES.map(
    (_, i) => new Texture({ source, frame: new Rectangle(i * CELL, 0, CELL, CELL) }),
  )
  const batches = [false, true].map((adds) => createBatch(stage, textures[0], adds))
  const styles = PARTICLE_STYLES.map((name, i) => {
    const { adds, from, to, opacity } = STYLES[name]
    return { from, to, opacity, texture: textures[i], batch: batches[Number(adds)] }
  })
  const spot: Spot = { x: 0.5, y: 0.5, scale: 0.5 }

  return (frame) => {
    const { count, x, y, velocityX, velocityY, age, life, size, color, endColor, style } =
      particles(frame.world)
    // The picture is behind the last tick by this long. What was born since is not shown yet.
    const behind = (1 - frame.between) * DT
    for (const batch of batches) batch.used = 0
    for (let row = 0; row < count; row++) {
      if (age[row] < behind) continue
      const done = Math.min(1, (age[row] - behind) / life[row])
      const { from, to, opacity, texture, batch } = styles[style[row]]
      spot.x = x[row] - velocityX[row] * behind
      spot.y = y[row] - velocityY[row] * behind
      spot.scale = 1
      stage.camera.project(spot)
      if (batch.used === batch.spare.length)
        batch.spare.push(new Particle({ texture, anchorX: 0.5, anchorY: 0.5 }))
      const particle = batch.spare[batch.used++]
      const alpha = (Math.min(1, opacity * (1 - done)) * 255) | 0
      particle.x = spot.x
      particle.y = spot.y
      particle.scaleX = particle.scaleY =
        (size[row] * spot.scale * (from + (to - from) * done)) / CELL
      particle.texture = texture
      particle.color = blend(color[row], endColor[row], (done * 256) | 0) | (alpha << 24)
    }
    for (const batch of batches) show(batch)
  }
}
