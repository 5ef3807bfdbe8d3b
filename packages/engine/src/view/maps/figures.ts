// An entity that a look has no sprite for is drawn as its object is in the editor.
import type { Texture } from 'pixi.js'
import type { Vector } from '../../math/vector.ts'
import { Flip, type MapObject, type Stamp } from '../../systems/tiles/map.ts'
import type { SpriteLook } from '../look.ts'
import { BORDER, frameAt, paintStamp, textureOf } from './painting.ts'
import { createPictures } from './pictures.ts'
import { type MapScene, prefabOfObject } from './scene.ts'
import { boundsOf, enclose, placeStamp } from './stamps.ts'

/** An object's picture: its stamps, from its centre, and their layer. */
interface Figure {
  readonly stamps: Stamp[]
  readonly layer: number
}

/** A texture, and the point of it where the entity is, as shares of its size. */
interface Portrait {
  readonly texture: Texture
  readonly anchor: Vector
  readonly resolution: number
}

/** The pictures of a map's objects. */
export interface Figures {
  /** That of one of this map's objects, if it has one. */
  lookOfObject(object: MapObject): SpriteLook | undefined
  /** That of a prefab's first object that has one. */
  lookOfPrefab(prefab: string): SpriteLook | undefined
  /** Frees the textures. They are painted again if they are needed. */
  clear(): void
}

/** Every WebGL device takes textures twice this size. */
const LARGEST_SIDE = 2048

function figuresByObject(scene: MapScene): Map<number, Figure> {
  const figures = new Map<number, Figure>()
  for (const [index, layer] of scene.map.layers.entries()) {
    if (layer.kind !== 'stamps' || !layer.visible) continue
    for (const { object, ...stamp } of layer.stamps.map((each) => placeStamp(layer, each))) {
      if (object === undefined) continue
      const { x, y } = scene.map.objects[object]
      const figure = figures.get(object) ?? { stamps: [], layer: index }
      figure.stamps.push({ ...stamp, x: stamp.x - x, y: stamp.y - y })
      figures.set(object, figure)
    }
  }
  return figures
}

function paintPortrait(scene: MapScene, { stamps, layer }: Figure, time: number): Portrait {
  const { left, top, right, bottom } = enclose(stamps.map((stamp) => boundsOf(scene, stamp)))
  const resolution = Math.min(1, LARGEST_SIDE / Math.max(right - left, bottom - top))
  const [width, height] = [right - left, bottom - top].map((side) =>
    Math.max(1, Math.round(side * resolution)),
  )
  const context = scene.createCanvas(width + 2 * BORDER, height + 2 * BORDER)
  context.imageSmoothingEnabled = !scene.isCrisp
  const border = BORDER / resolution
  const easel = { context, left: left - border, top: top - border, resolution }
  const ink = { pictures: createPictures(scene, layer), opacity: scene.map.layers[layer].opacity }
  for (const stamp of stamps) paintStamp(scene, easel, ink, stamp, time)
  const anchor = { x: (-left * resolution) / width, y: (-top * resolution) / height }
  return { texture: textureOf(scene, context.canvas, scene.isCrisp), anchor, resolution }
}

export function createFigures(scene: MapScene): Figures {
  const { map, tools, look } = scene
  const byObject = new Map<MapObject, Figure>()
  const byPrefab = new Map<string, Figure>()
  const portraits = new Map<string, Portrait>()
  for (const [object, figure] of figuresByObject(scene)) {
    const prefab = prefabOfObject(scene, object)
    if (!prefab) continue
    byObject.set(map.objects[object], figure)
    if (!byPrefab.has(prefab)) byPrefab.set(prefab, figure)
  }

  function lookOfFigure(figure: Figure): SpriteLook {
    // Objects that look the same share their textures.
    const form = JSON.stringify([figure.layer, figure.stamps])
    const tiles = [...new Set(figure.stamps.map(({ cell }) => Math.floor(cell / Flip.Unit)))]
    const { z } = map.layers[figure.layer].properties
    return {
      sheet: '',
      // The map's pixels are the arena's units, whatever the size of the look's own.
      scale: 1 / (look.pixelArt ?? 1),
      z: typeof z === 'number' ? z : 0,
      each(sprite, _, { world }) {
        const time = tools.levelTime(world)
        const key = form + tiles.map((tile) => frameAt(map.tiles, tile, time)).join()
        const portrait = portraits.get(key) ?? paintPortrait(scene, figure, time)
        portraits.set(key, portrait)
        sprite.texture = portrait.texture
        sprite.anchor.copyFrom(portrait.anchor)
        sprite.scale.set(sprite.scale.x / portrait.resolution, sprite.scale.y / portrait.resolution)
      },
    }
  }

  return {
    lookOfObject(object) {
      const figure = byObject.get(object)
      return figure && lookOfFigure(figure)
    },
    lookOfPrefab(prefab) {
      const figure = byPrefab.get(prefab)
      return figure && lookOfFigure(figure)
    },
    clear() {
      for (const { texture } of portraits.values()) texture.destroy(true)
      portraits.clear()
    },
  }
}
