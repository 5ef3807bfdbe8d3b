// What all the code that draws one map works from.
import type { Plan } from '../../game/plan.ts'
import { Flip, type Stamp } from '../../systems/tiles/map.ts'
import type { Terrain } from '../../systems/tiles/terrain.ts'
import type { Camera } from '../camera.ts'
import type { Look, SpriteLook, Stage } from '../look.ts'
import type { MapTools } from '../map-support.ts'
import type { MapImages } from './images.ts'

/** Where maps are drawn. */
export interface MapStage extends Pick<Stage, 'container' | 'camera' | 'signal'> {
  /** What places the sprites, so that the map keeps in step with them. */
  readonly lens: Pick<Camera, 'project'>
  /** Paints a sprite's first frame over the whole of a canvas, and returns its tint. */
  paintSprite(look: SpriteLook, context: CanvasRenderingContext2D): string
  /** With no colour, the look's own comes back. */
  showBackground(color?: string): void
}

/** A map, and the means to draw it. */
export interface MapScene extends Pick<MapStage, 'paintSprite'> {
  readonly tools: MapTools
  readonly plan: Plan
  readonly look: Look
  readonly map: Terrain
  readonly images: MapImages
  /** Whether it is pixel art, which is enlarged with hard edges. */
  readonly isCrisp: boolean
  /** A blank canvas. If a reset of the GPU empties it, the whole map is painted again. */
  createCanvas(width: number, height: number): CanvasRenderingContext2D
}

/** Tiles up to this many pixels tall are taken for pixel art. */
const TALLEST_PIXEL_ART = 32

export function isPixelArt(look: Look, { layers }: Terrain): boolean {
  const isSmall = layers.some(
    (layer) => layer.kind === 'tiles' && layer.cellHeight <= TALLEST_PIXEL_ART,
  )
  return Boolean(look.pixelArt) || isSmall
}

/** Whether a map shows any scenery that has an image. */
export function hasArt({ layers, tiles, objects }: Terrain): boolean {
  const hasImage = (cell: number): boolean => tiles[Math.floor(cell / Flip.Unit)].image >= 0
  const isScenery = ({ cell, object }: Stamp): boolean =>
    hasImage(cell) && (object === undefined || !objects[object].class)
  return layers.some((layer) => {
    if (!layer.visible || layer.kind === 'image') return layer.visible
    if (layer.kind === 'stamps') return layer.stamps.some(isScenery)
    return Array.prototype.some.call(layer.cells, hasImage)
  })
}

/** The prefab of the entity that one of the map's objects becomes, if it becomes one. */
export function prefabOfObject({ tools, plan, map }: MapScene, object: number): string | undefined {
  return tools.matchName(map.objects[object].class, [...plan.prefabs.keys()])
}
