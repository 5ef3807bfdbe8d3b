// A map's chunks are upright squares, which only a camera that scrolls and zooms can place.
import { Flip, type MapLayer } from '../../systems/tiles/map.ts'
import type { Camera } from '../camera.ts'
import { type MapScene, prefabOfObject } from './scene.ts'

/** In the picture's units. */
const TOLERANCE = 0.5

/** Whether a camera shows a rectangle as any other shape. */
function distorts(camera: Camera, width: number, height: number): boolean {
  const [near, far] = [0, 1].map((share) => ({ x: share * width, y: share * height, scale: 1 }))
  camera.project(near)
  camera.project(far)
  const error = Math.hypot(
    far.x - near.x - width * near.scale,
    far.y - near.y - height * near.scale,
  )
  return error > TOLERANCE
}

function showsScenery(scene: MapScene, layer: MapLayer): boolean {
  if (!layer.visible || layer.kind === 'image') return layer.visible
  if (layer.kind === 'tiles')
    return Array.prototype.some.call(layer.cells, (cell) => cell >= Flip.Unit)
  return layer.stamps.some(({ object }) => object === undefined || !prefabOfObject(scene, object))
}

/** Throws if a map has something to show that a camera cannot. */
export function checkCamera(scene: MapScene, camera: Camera): void {
  const { layers, file, width, height } = scene.map
  const layer = distorts(camera, width, height) && layers.find((each) => showsScenery(scene, each))
  if (layer)
    throw new Error(
      `The layer "${layer.name}" of the map ${file} needs a camera that only scrolls and zooms. Use another camera, or hide the layer: it will still collide.`,
    )
}
