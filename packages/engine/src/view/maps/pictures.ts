// The picture of each tile, on a canvas of its own, so that no filter can reach its neighbours in the
// tileset. Its transparent colour and its layer's tint are already applied.
import type { Vector } from '../../math/vector.ts'
import type { Tile } from '../../systems/tiles/map.ts'
import type { SpriteLook } from '../look.ts'
import { spriteOf } from '../sprite-of.ts'
import type { MapScene } from './scene.ts'

/** The picture of one of the map's tiles, or undefined if it has none. */
export type Pictures = (tile: number) => CanvasImageSource | undefined

const WHITE = '#ffffff'

type Part = Pick<Tile, 'image' | 'x' | 'y' | 'width' | 'height'>

/** Changes each pixel of a canvas, given where its red, green, blue and alpha start. */
function changePixels(
  context: CanvasRenderingContext2D,
  change: (bytes: Uint8ClampedArray, at: number) => void,
): void {
  const pixels = context.getImageData(0, 0, context.canvas.width, context.canvas.height)
  for (let at = 0; at < pixels.data.length; at += 4) change(pixels.data, at)
  context.putImageData(pixels, 0, 0)
}

const channelsOf = (color: string): number[] =>
  [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16))

function clearColor(context: CanvasRenderingContext2D, color: string): void {
  const [red, green, blue] = channelsOf(color)
  changePixels(context, (bytes, at) => {
    if (bytes[at] === red && bytes[at + 1] === green && bytes[at + 2] === blue) bytes[at + 3] = 0
  })
}

function applyTint(context: CanvasRenderingContext2D, tint: string): void {
  const channels = channelsOf(tint)
  changePixels(context, (bytes, at) => {
    for (let i = 0; i < 3; i++) bytes[at + i] *= channels[i] / 255
  })
}

function cut({ map, images, createCanvas }: MapScene, part: Part, tint: string): CanvasImageSource {
  const { url, transparent } = map.images[part.image]
  const image = images.get(url) as HTMLImageElement
  const isWhole = part.width === image.width && part.height === image.height
  if (isWhole && !transparent && tint === WHITE) return image
  const context = createCanvas(part.width, part.height)
  context.drawImage(image, -part.x, -part.y, image.width, image.height)
  if (transparent) clearColor(context, transparent)
  if (tint !== WHITE) applyTint(context, tint)
  return context.canvas
}

function patternOf(
  scene: MapScene,
  look: SpriteLook,
  width: number,
  height: number,
): CanvasPattern {
  const context = scene.createCanvas(width, height)
  context.imageSmoothingEnabled = !scene.look.pixelArt
  const tint = scene.paintSprite(look, context)
  if (tint !== WHITE) applyTint(context, tint)
  return context.createPattern(context.canvas, 'no-repeat') as CanvasPattern
}

function paintShapes(
  scene: MapScene,
  { width, height }: Tile,
  shapes: readonly (readonly Vector[])[],
  paint: string | readonly SpriteLook[],
): CanvasImageSource {
  const context = scene.createCanvas(width, height)
  const fills =
    typeof paint === 'string' ? [paint] : paint.map((look) => patternOf(scene, look, width, height))
  for (const points of shapes) {
    for (const { x, y } of points) context.lineTo(x, y)
    context.closePath()
    for (const fill of fills) {
      context.fillStyle = fill
      context.fill()
    }
    context.beginPath()
  }
  return context.canvas
}

/** What fills a tile that has no image: what the look gives its prefab, or else a colour. */
function fillOf(
  scene: MapScene,
  tile: Tile,
  owner: string | undefined,
): string | readonly SpriteLook[] | undefined {
  const chosen = owner && spriteOf(scene.look, scene.plan, owner)
  if (chosen) return typeof chosen === 'string' ? chosen : [chosen].flat()
  if (typeof tile.properties.color === 'string') return tile.properties.color
  return owner === undefined
    ? undefined
    : scene.tools.plainColor(scene.plan.names.prefab.indexOf(owner))
}

function pictureOf(scene: MapScene, index: number, number: number): CanvasImageSource | undefined {
  const { tools, map } = scene
  const layer = map.layers[index]
  if (layer.kind === 'image') {
    const { width, height } = imageOf(scene, layer.image)
    return cut(scene, { image: layer.image, x: 0, y: 0, width, height }, layer.tint)
  }
  const tile = map.tiles[number]
  if (tile.image >= 0) return cut(scene, tile, layer.tint)
  const fill = fillOf(scene, tile, map.owners[index][number])
  if (!fill?.length || layer.kind !== 'tiles') return undefined
  const shapes = tile.shapes.length > 0 ? tile.shapes : [tools.outlineOf(map.layout, layer)]
  return paintShapes(scene, tile, shapes, fill)
}

export function imageOf({ map, images }: MapScene, image: number): HTMLImageElement {
  return images.get(map.images[image].url) as HTMLImageElement
}

/** The pictures of the layer at an index, each made when first asked for. An image layer has only tile 0. */
export function createPictures(scene: MapScene, index: number): Pictures {
  const made = new Map<number, CanvasImageSource | undefined>()
  return (tile) => {
    if (!made.has(tile)) made.set(tile, pictureOf(scene, index, tile))
    return made.get(tile)
  }
}
