// Many upright quads of one texture, written anew in each frame and drawn in one call.
import { type Container, Particle, ParticleContainer, type Texture } from 'pixi.js'
import { resize } from '../math/table.ts'

/** Where each of a quad's numbers is. They lie side by side, which is quicker to write than columns. */
export enum Quad {
  Left,
  Top,
  Width,
  Height,
  /** As 0xAABBGGRR. */
  Color,
  Length,
}

/** The quads of one frame. Both arrays are views of one buffer, and `words` is for colours. */
interface Quads {
  floats: Float32Array
  words: Int32Array
  count: number
}

export interface QuadBatch {
  readonly container: ParticleContainer
  readonly quads: Quads
  /** What PixiJS takes for the quads. They are kept from frame to frame. */
  readonly particles: Particle[]
  /** Whether PixiJS has been seen to fill its buffer from `quads`, and so does not read `particles`. */
  isDirect: boolean
}

function writeCorners(
  { floats }: Quads,
  count: number,
  to: Float32Array,
  at: number,
  stride: number,
): void {
  for (let from = 0; from < count * Quad.Length; from += Quad.Length, at += 4 * stride) {
    const left = floats[from + Quad.Left]
    const top = floats[from + Quad.Top]
    to[at] = to[at + 3 * stride] = left
    to[at + 1] = to[at + stride + 1] = top
    to[at + stride] = to[at + 2 * stride] = left + floats[from + Quad.Width]
    to[at + 2 * stride + 1] = to[at + 3 * stride + 1] = top + floats[from + Quad.Height]
  }
}

function writeColors(
  { words }: Quads,
  count: number,
  to: Uint32Array,
  at: number,
  stride: number,
): void {
  for (let from = Quad.Color; from < count * Quad.Length; from += Quad.Length, at += 4 * stride)
    to[at] = to[at + stride] = to[at + 2 * stride] = to[at + 3 * stride] = words[from]
}

/**
 * Has PixiJS fill its vertex buffer straight from the quads, at under half the cost of going through
 * an object a quad. The hooks are not a promised part of PixiJS, and a plain canvas never calls them,
 * so the objects are kept up until they have been called.
 */
function bypassParticles(batch: QuadBatch): void {
  const { position, vertex, color } = batch.container._properties ?? {}
  if (!position || !vertex || !color) return
  position.updateFunction = ({ length }, floats, _, offset, stride) => {
    batch.isDirect = true
    writeCorners(batch.quads, length, floats, offset, stride)
  }
  color.updateFunction = ({ length }, _, words, offset, stride) =>
    writeColors(batch.quads, length, words, offset, stride)
  // Each corner has its own position, so its offset from that stays 0.
  vertex.updateFunction = () => {}
  vertex.dynamic = false
}

export function createQuadBatch(parent: Container, texture: Texture, z: number): QuadBatch {
  const dynamicProperties = { position: true, vertex: true, color: true }
  const container = parent.addChild(
    new ParticleContainer({ texture, dynamicProperties, zIndex: z }),
  )
  const quads = { floats: new Float32Array(0), words: new Int32Array(0), count: 0 }
  const batch = { container, quads, particles: [], isDirect: false }
  bypassParticles(batch)
  return batch
}

/** Makes room for so many more quads. The arrays may be replaced. */
export function reserveQuads({ quads }: QuadBatch, more: number): void {
  const length = (quads.count + more) * Quad.Length
  if (length <= quads.words.length) return
  quads.words = resize(quads.words, Math.ceil(length * 1.5))
  quads.floats = new Float32Array(quads.words.buffer)
}

function copyToParticles({ container, quads, particles }: QuadBatch): void {
  const { width, height } = container.texture
  const { floats, words, count } = quads
  for (let i = 0, from = 0; i < count; i++, from += Quad.Length) {
    const particle = particles[i]
    particle.x = floats[from + Quad.Left]
    particle.y = floats[from + Quad.Top]
    particle.scaleX = floats[from + Quad.Width] / width
    particle.scaleY = floats[from + Quad.Height] / height
    particle.color = words[from + Quad.Color]
  }
}

/** Shows this frame's quads, and starts the next frame's. */
export function showQuads(batch: QuadBatch): void {
  const { container, quads, particles, isDirect } = batch
  const { count } = quads
  const shown = container.particleChildren
  while (particles.length < count)
    particles.push(isDirect ? particles[0] : new Particle(container.texture))
  if (!isDirect) copyToParticles(batch)
  quads.count = 0
  container.visible = count > 0
  if (shown.length === count) return
  while (shown.length < count) shown.push(particles[shown.length])
  shown.length = count
  container.update()
}
