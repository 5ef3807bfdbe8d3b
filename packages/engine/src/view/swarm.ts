// Many quads of one texture, written anew in each frame and drawn in one call.
import { type Container, Particle, ParticleContainer, type Texture } from 'pixi.js'

export interface Swarm {
  readonly container: ParticleContainer
  /** The point of a quad that is placed, as a share of its width and of its height. */
  readonly anchor: number
  /** Kept from frame to frame. The first `used` are this frame's. */
  readonly spare: Particle[]
  used: number
}

export function createSwarm(parent: Container, texture: Texture, z: number, anchor: number): Swarm {
  const dynamicProperties = { position: true, vertex: true, color: true }
  const container = new ParticleContainer({ texture, dynamicProperties, zIndex: z })
  return { container: parent.addChild(container), anchor, spare: [], used: 0 }
}

function grow({ container, anchor, spare }: Swarm): void {
  spare.push(new Particle({ texture: container.texture, anchorX: anchor, anchorY: anchor }))
}

/** One more quad for this frame, whose place, scale and colour are still to be written. */
export function nextParticle(swarm: Swarm): Particle {
  if (swarm.used === swarm.spare.length) grow(swarm)
  return swarm.spare[swarm.used++]
}

/** Shows this frame's quads, and starts the next frame's. */
export function showSwarm(swarm: Swarm): void {
  const { container, spare, used } = swarm
  const shown = container.particleChildren
  swarm.used = 0
  container.visible = used > 0
  if (shown.length === used) return
  while (shown.length < used) shown.push(spare[shown.length])
  shown.length = used
  container.update()
}
