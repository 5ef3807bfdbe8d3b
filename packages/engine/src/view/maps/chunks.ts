// A plane is cut into square chunks. Each is painted on a canvas when it comes into view, and gives
// that up when it is left behind. Tiles meet on whole texels there, so no line can show between them.
import type { Container, Sprite } from 'pixi.js'
import type { World } from '../../ecs/world.ts'
import type { Bounds } from '../../math/bounds.ts'
import { Flip, type Stamp } from '../../systems/tiles/map.ts'
import { BORDER, type Easel, frameAt, paintStamp, textureOf } from './painting.ts'
import type { Coat, Plane } from './planes.ts'
import type { MapScene } from './scene.ts'
import { boundsOf, overlap } from './stamps.ts'

/** A chunk's side, in texels. */
export const CHUNK = 256

/** Past this many places at once, it is quicker to paint a whole chunk than each of them. */
const MOST_PATCHES = 48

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

/** The stamps of one layer in a part of a plane. */
interface Coating {
  readonly coat: Coat
  readonly stamps: readonly Stamp[]
}

/** Where in a chunk an animated tile is, and the tile that was painted in its place. */
interface Animation {
  readonly places: Bounds[]
  shown: number
}

interface Chunk {
  /** What it covers, with its border. */
  readonly bounds: Bounds
  /** An empty chunk has none. */
  surface: Surface | undefined
  /** By the index of each animated tile in it. */
  readonly animations: Map<number, Animation>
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
  return { bounds, surface: undefined, animations: new Map(), isStale: true }
}

/** The whole texels of a chunk that some bounds reach into. */
function patchOf({ resolution }: Sampling, chunk: Bounds, bounds: Bounds): Bounds {
  return {
    left: Math.max(chunk.left, Math.floor(bounds.left * resolution) / resolution),
    top: Math.max(chunk.top, Math.floor(bounds.top * resolution) / resolution),
    right: Math.min(chunk.right, Math.ceil(bounds.right * resolution) / resolution),
    bottom: Math.min(chunk.bottom, Math.ceil(bounds.bottom * resolution) / resolution),
  }
}

/** Empties a part of an easel, and keeps what is painted next within that. */
function clearAndClip(easel: Easel, { left, top, right, bottom }: Bounds): void {
  const { context, resolution } = easel
  const [x, y] = [(left - easel.left) * resolution, (top - easel.top) * resolution]
  const [width, height] = [(right - left) * resolution, (bottom - top) * resolution]
  context.resetTransform()
  context.clearRect(x, y, width, height)
  context.beginPath()
  context.rect(x, y, width, height)
  context.clip()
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

  const coatingsIn = (world: World, bounds: Bounds): Coating[] =>
    plane.coats.map((coat) => ({ coat, stamps: coat.stampsIn(world, bounds) }))

  function paintPart(chunk: Chunk, part: Bounds, coatings: Coating[], time: number): void {
    chunk.surface ??= takeSurface()
    const { context } = chunk.surface
    const easel = { context, ...chunk.bounds, resolution: sampling.resolution }
    context.save()
    clearAndClip(easel, part)
    for (const { coat, stamps } of coatings)
      for (const stamp of stamps) paintStamp(scene, easel, coat, stamp, time)
    context.restore()
  }

  function paint(chunk: Chunk, world: World, time: number): void {
    const coatings = coatingsIn(world, chunk.bounds)
    const all = coatings.flatMap(({ stamps }) => stamps)
    chunk.isStale = false
    chunk.animations.clear()
    for (const stamp of all) {
      const tile = Math.floor(stamp.cell / Flip.Unit)
      if (tiles[tile].animation.length === 0) continue
      const animation = chunk.animations.get(tile) ?? {
        places: [],
        shown: frameAt(tiles, tile, time),
      }
      animation.places.push(patchOf(sampling, chunk.bounds, boundsOf(scene, stamp)))
      chunk.animations.set(tile, animation)
    }
    if (chunk.surface || all.length > 0) paintPart(chunk, chunk.bounds, coatings, time)
  }

  /** Moves a chunk's animations on, and gives the places of those that have come to another frame. */
  function animate({ animations }: Chunk, time: number): Bounds[] {
    const due: Bounds[] = []
    for (const [tile, animation] of animations) {
      const shown = frameAt(tiles, tile, time)
      if (shown !== animation.shown) due.push(...animation.places)
      animation.shown = shown
    }
    return due
  }

  function refresh(chunk: Chunk, world: World): void {
    const time = scene.tools.levelTime(world)
    const patches = animate(chunk, time)
    if (!chunk.isStale && patches.length === 0) return
    if (chunk.isStale || patches.length > MOST_PATCHES) paint(chunk, world, time)
    else for (const patch of patches) paintPart(chunk, patch, coatingsIn(world, patch), time)
    chunk.surface?.sprite.texture.source.update()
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
      refresh(chunk, world)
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
