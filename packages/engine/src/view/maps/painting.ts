// Paints stamps on a canvas, and makes a texture of it.
import type { Texture } from 'pixi.js'
import { Flip, type Stamp, type Tile } from '../../systems/tiles/map.ts'
import { paintText } from './lettering.ts'
import type { Pictures } from './pictures.ts'
import type { MapScene } from './scene.ts'
import { angleOf, isSwapped } from './stamps.ts'

/** A canvas, and the part of the map that it shows. */
export interface Easel {
  readonly context: CanvasRenderingContext2D
  readonly left: number
  readonly top: number
  /** Texels to one of the map's pixels. */
  readonly resolution: number
}

/** The pictures of a layer, and how strongly they show. */
export interface Ink {
  readonly pictures: Pictures
  readonly opacity: number
}

/** The texels round a texture's frame, which are painted too, so that a filter finds the right colour there. */
export const BORDER = 1

/** The tile that is shown in another's place at a time in seconds. */
export function frameAt(tiles: readonly Tile[], tile: number, time: number): number {
  const { animation } = tiles[tile]
  if (animation.length === 0) return tile
  const length = animation.reduce((sum, { seconds }) => sum + seconds, 0)
  // A tick that falls on the end of a frame may be a rounding error short of it.
  let left = (time + 1e-6) % length
  for (const frame of animation) {
    left -= frame.seconds
    if (left < 0) return frame.tile
  }
  return animation[0].tile
}

/** Whether a tile was stretched to sides that lie within the map's pixels, and so is meant to meet nothing. */
function isFreehand({ map }: MapScene, { cell, x, y, width, height }: Stamp): boolean {
  const tile = map.tiles[Math.floor(cell / Flip.Unit)]
  const sides = [x - width / 2, y - height / 2, width, height]
  return width * height !== tile.width * tile.height && !sides.every(Number.isInteger)
}

/** Where a stamp goes, in texels. A snapped one's sides lie between texels, so that neighbours meet exactly. */
function boxOf({ left, top, resolution }: Easel, stamp: Stamp, snaps: boolean): number[] {
  const [x, y] = [(stamp.x - left) * resolution, (stamp.y - top) * resolution]
  const [width, height] = [stamp.width * resolution, stamp.height * resolution]
  if (!snaps) return [x, y, width, height]
  const [x1, x2] = [Math.round(x - width / 2), Math.round(x + width / 2)]
  const [y1, y2] = [Math.round(y - height / 2), Math.round(y + height / 2)]
  return [(x1 + x2) / 2, (y1 + y2) / 2, x2 - x1, y2 - y1]
}

export function paintStamp(
  scene: MapScene,
  easel: Easel,
  ink: Ink,
  stamp: Stamp,
  time: number,
): void {
  const { context } = easel
  const { cell } = stamp
  const angle = angleOf(scene, stamp)
  const [x, y, width, height] = boxOf(
    easel,
    stamp,
    angle === 0 && (scene.isCrisp || !isFreehand(scene, stamp)),
  )
  if (width * height === 0) return
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)]
  const [across, down] = [cell & Flip.Across ? -1 : 1, cell & Flip.Down ? -1 : 1]
  const [a, b, c, d] = [cos * across, sin * across, -sin * down, cos * down]
  context.globalAlpha = ink.opacity * stamp.opacity
  if (stamp.text) {
    context.setTransform(a, b, c, d, x, y)
    context.scale(easel.resolution, easel.resolution)
    paintText(context, stamp.text, stamp.width, stamp.height)
    return
  }
  const picture = ink.pictures(frameAt(scene.map.tiles, Math.floor(cell / Flip.Unit), time))
  if (!picture) return
  if (isSwapped(scene, cell)) {
    context.setTransform(c, d, a, b, x, y)
    context.drawImage(picture, -height / 2, -width / 2, height, width)
  } else {
    context.setTransform(a, b, c, d, x, y)
    context.drawImage(picture, -width / 2, -height / 2, width, height)
  }
}

/** A texture of all of a canvas but its border. */
export function textureOf(
  { tools }: MapScene,
  canvas: HTMLCanvasElement,
  isHard: boolean,
): Texture {
  const source = new tools.CanvasSource({
    resource: canvas,
    scaleMode: isHard ? 'nearest' : 'linear',
  })
  const [width, height] = [canvas.width - 2 * BORDER, canvas.height - 2 * BORDER]
  return new tools.Texture({ source, frame: new tools.Rectangle(BORDER, BORDER, width, height) })
}
