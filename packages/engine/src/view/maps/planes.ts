// Layers that lie next to each other and scroll alike are painted as one plane, so that a frame costs
// the same however many there are.
import type { Vector } from '../../math/vector.ts'
import { Flip, type MapLayer } from '../../systems/tiles/map.ts'
import type { Ink } from './painting.ts'
import { createPictures } from './pictures.ts'
import type { MapScene } from './scene.ts'
import { imageStamps, type StampsIn, sceneryStamps, tileStamps } from './stamps.ts'

/** A layer, ready to be painted. */
export interface Coat extends Ink {
  /** Its index among the map's layers. */
  readonly index: number
  readonly stampsIn: StampsIn
}

export interface Plane {
  readonly z: number
  readonly parallax: Vector
  readonly coats: Coat[]
}

/** Over a look's own layers, and under particles and sprites. */
const BEHIND = -500
/** Over sprites, and under flashes and floating text. */
const IN_FRONT = 500

/** Whether no visible grid shows an image. LDtk's IntGrids, which are hidden, are then all there is to see. */
function isBare({ map }: MapScene): boolean {
  const hasImage = (cell: number): boolean => map.tiles[Math.floor(cell / Flip.Unit)].image >= 0
  return !map.layers.some(
    (layer) =>
      layer.kind === 'tiles' && layer.visible && Array.prototype.some.call(layer.cells, hasImage),
  )
}

function stampsOf(scene: MapScene, layer: MapLayer, index: number): StampsIn {
  if (layer.kind === 'tiles') return tileStamps(scene, layer, index)
  return layer.kind === 'image' ? imageStamps(scene, layer) : sceneryStamps(scene, layer)
}

function coatOf(scene: MapScene, layer: MapLayer, index: number): Coat {
  const all = createPictures(scene, index)
  const plain: typeof all = (tile) => (scene.map.tiles[tile].image < 0 ? all(tile) : undefined)
  const pictures = layer.visible ? all : plain
  return { index, pictures, opacity: layer.opacity, stampsIn: stampsOf(scene, layer, index) }
}

/** A map's planes, from the back to the front. */
export function planesOf(scene: MapScene): Plane[] {
  const { layers } = scene.map
  const showsHidden = isBare(scene)
  const lastOfObjects = layers
    .map((layer) => layer.kind === 'stamps' && layer.isObjectLayer)
    .lastIndexOf(true)
  const planes: Plane[] = []
  for (const [index, layer] of layers.entries()) {
    if (!layer.visible && !(showsHidden && layer.kind === 'tiles')) continue
    const { parallax, properties } = layer
    const usual = lastOfObjects >= 0 && index > lastOfObjects ? IN_FRONT : BEHIND
    const z = typeof properties.z === 'number' ? properties.z : usual
    const coat = coatOf(scene, layer, index)
    const last = planes.at(-1)
    if (last?.z === z && last.parallax.x === parallax.x && last.parallax.y === parallax.y)
      last.coats.push(coat)
    else planes.push({ z, parallax, coats: [coat] })
  }
  return planes
}
