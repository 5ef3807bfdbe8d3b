// A plane is cut into square chunks. Each is painted on a canvas when it comes into view, and gives
// that up when it is left behind. Tiles meet on whole texels there, so no line can show between them.
import type { Container, Sprite } from 'pixi.js'
import type { World } from '../../ecs/world.ts'
import type { Bounds } from '../../math/bounds.ts'
import { Flip } from '../../systems/tiles/map.ts'
import { BORDER, frameAt, paintStamp, textureOf } from './painting.ts'
import type { Plane } from './planes.ts'
import type { MapScene } from './scene.ts'
import { overlap } from './stamps.ts'

/** A chunk's side, in texels. */
export const CHUNK = 256

/** How finely chunks are painted, and how they are enlarged. */
export interface Sampling {
  /** Texels to one of the map's pixels: 1, or less when the map is shown small. */
  readonly resolution: number
  readonly isHard: boolean
}

/** A canvas, and the sprite that shows it. */
interface Surface {
  readonly context: CanvasRenderingContext2D
  readonly sprite: Sprite
}

interface Chunk {
  /** What it covers, with its border. */
  readonly bounds: Bounds
  /** An empty chunk has none. */
  surface: Surface | undefined
  /** Each animated tile in it, and the tile that was painted in its place. */
  readonly frames: Map<number, number>
  isStale: boolean
}

/** The chunks of one plane. */
export interface Chunks {
  /** Hides them all, and drops those that are well outside some bounds. */
  hide(kept: Bounds): void
  /** A chunk's sprite, up to date and visible, unless the chunk is empty. */
  show(world: World, column: number, row: number): Sprite | undefined
  /** Has those within some bounds, or else all, painted again when they are next shown. */
  invalidate(bounds?: Bounds): void
  destroy(): void
}

function createChunk({ resolution }: Sampling, column: number, row: number): Chunk {
  const [left, top] = [column, row].map((line) => (line * CHUNK - BORDER) / resolution)
  const side = (CHUNK + 2 * BORDER) / resolution
  const bounds = { left, top, right: left + side, bottom: top + side }
  return { bounds, surface: undefined, frames: new Map(), isStale: true }
}

function createSurface(scene: MapScene, { resolution, isHard }: Sampling): Surface {
  const context = scene.createCanvas(CHUNK + 2 * BORDER, CHUNK + 2 * BORDER)
  context.imageSmoothingEnabled = !scene.isCrisp || resolution < 1
  return { context, sprite: new scene.tools.Sprite(textureOf(scene, context.canvas, isHard)) }
}

export function createChunks(
  scene: MapScene,
  plane: Plane,
  sampling: Sampling,
  group: Container,
): Chunks {
  const { tiles } = scene.map
  const chunks = new Map<string, Chunk>()
  const surfaces: Surface[] = []
  const spare: Surface[] = []

  function takeSurface(): Surface {
    const surface = spare.pop() ?? createSurface(scene, sampling)
    if (!surfaces.includes(surface)) surfaces.push(surface)
    group.addChild(surface.sprite)
    return surface
  }

  function paint(chunk: Chunk, world: World, time: number): void {
    const coats = plane.coats.map((coat) => ({ coat, stamps: coat.stampsIn(world, chunk.bounds) }))
    chunk.isStale = false
    chunk.frames.clear()
    if (!chunk.surface && coats.every(({ stamps }) => stamps.length === 0)) return
    chunk.surface ??= takeSurface()
    const { context, sprite } = chunk.surface
    const easel = { context, ...chunk.bounds, resolution: sampling.resolution }
    context.resetTransform()
    context.clearRect(0, 0, context.canvas.width, context.canvas.height)
    for (const { coat, stamps } of coats) {
      for (const stamp of stamps) {
        const tile = Math.floor(stamp.cell / Flip.Unit)
        if (tiles[tile].animation.length > 0) chunk.frames.set(tile, frameAt(tiles, tile, time))
        paintStamp(scene, easel, coat, stamp, time)
      }
    }
    sprite.texture.source.update()
  }

  return {
    hide(kept) {
      for (const { sprite } of surfaces) sprite.visible = false
      for (const [key, { bounds, surface }] of chunks) {
        if (overlap(bounds, kept)) continue
        chunks.delete(key)
        if (surface) spare.push(surface)
      }
    },
    show(world, column, row) {
      const key = `${column} ${row}`
      const chunk = chunks.get(key) ?? createChunk(sampling, column, row)
      chunks.set(key, chunk)
      const time = scene.tools.levelTime(world)
      for (const [tile, shown] of chunk.frames)
        chunk.isStale ||= frameAt(tiles, tile, time) !== shown
      if (chunk.isStale) paint(chunk, world, time)
      if (chunk.surface) chunk.surface.sprite.visible = true
      return chunk.surface?.sprite
    },
    invalidate(bounds) {
      for (const chunk of chunks.values())
        chunk.isStale ||= !bounds || overlap(chunk.bounds, bounds)
    },
    destroy() {
      for (const { sprite } of surfaces) sprite.destroy({ texture: true, textureSource: true })
    },
  }
}
