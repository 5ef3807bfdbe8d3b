// Many upright quads of one texture, written anew in each frame and drawn in one call.
import { type Container, Particle, ParticleContainer, type Texture } from 'pixi.js'
import { createTable, reserveRows, type Table } from '../math/table.ts'

/** A row a quad. The colour is 0xAABBGGRR. */
type Quads = Table<'left' | 'top' | 'width' | 'height', 'color'>

export interface Swarm {
  readonly container: ParticleContainer
  readonly quads: Quads
  /** What PixiJS takes for the quads. They are kept from frame to frame. */
  readonly particles: Particle[]
  /** Whether PixiJS has been seen to fill its buffer from `quads`, and so does not read `particles`. */
  isDirect: boolean
}

function writeCorners(
  quads: Quads,
  count: number,
  to: Float32Array,
  at: number,
  stride: number,
): void {
  const { left, top, width, height } = quads
  for (let row = 0; row < count; row++, at += 4 * stride) {
    to[at] = to[at + 3 * stride] = left[row]
    to[at + 1] = to[at + stride + 1] = top[row]
    to[at + stride] = to[at + 2 * stride] = left[row] + width[row]
    to[at + 2 * stride + 1] = to[at + 3 * stride + 1] = top[row] + height[row]
  }
}

function writeColors(
  { color }: Quads,
  count: number,
  to: Uint32Array,
  at: number,
  stride: number,
): void {
  for (let row = 0; row < count; row++, at += 4 * stride)
    to[at] = to[at + stride] = to[at + 2 * stride] = to[at + 3 * stride] = color[row]
}

/**
 * Has PixiJS fill its vertex buffer straight from the columns, at under half the cost of going through
 * an object a quad. The hooks are not a promised part of PixiJS, and a plain canvas never calls them,
 * so the objects are kept up until they have been called.
 */
function bypassParticles(swarm: Swarm): void {
  const { position, vertex, color } = swarm.container._properties ?? {}
  if (!position || !vertex || !color) return
  position.updateFunction = ({ length }, floats, _, offset, stride) => {
    swarm.isDirect = true
    writeCorners(swarm.quads, length, floats, offset, stride)
  }
  color.updateFunction = ({ length }, _, words, offset, stride) =>
    writeColors(swarm.quads, length, words, offset, stride)
  // Each corner has its own position, so its offset from that stays 0.
  vertex.updateFunction = () => {}
  vertex.dynamic = false
}

export function createSwarm(parent: Container, texture: Texture, z: number): Swarm {
  const dynamicProperties = { position: true, vertex: true, color: true }
  const container = parent.addChild(
    new ParticleContainer({ texture, dynamicProperties, zIndex: z }),
  )
  const quads = createTable(['left', 'top', 'width', 'height'], ['color'])
  const swarm = { container, quads, particles: [], isDirect: false }
  bypassParticles(swarm)
  return swarm
}

/** Adds a quad to this frame, and returns the row that is still to be written. */
export function addQuad({ quads }: Swarm): number {
  if (quads.count === quads.capacity) reserveRows(quads, quads.count + 1)
  return quads.count++
}

function copyToParticles({ container, quads, particles }: Swarm): void {
  const { width, height } = container.texture
  for (let row = 0; row < quads.count; row++) {
    const particle = particles[row]
    particle.x = quads.left[row]
    particle.y = quads.top[row]
    particle.scaleX = quads.width[row] / width
    particle.scaleY = quads.height[row] / height
    particle.color = quads.color[row]
  }
}

/** Shows this frame's quads, and starts the next frame's. */
export function showSwarm(swarm: Swarm): void {
  const { container, quads, particles, isDirect } = swarm
  const { count } = quads
  const shown = container.particleChildren
  while (particles.length < count)
    particles.push(isDirect ? particles[0] : new Particle(container.texture))
  if (!isDirect) copyToParticles(swarm)
  quads.count = 0
  container.visible = count > 0
  if (shown.length === count) return
  while (shown.length < count) shown.push(particles[shown.length])
  shown.length = count
  container.update()
}
