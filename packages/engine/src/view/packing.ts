// A GPU blends each texel with its neighbours, so frames that touch in a sheet would bleed into each
// other. They are painted apart, and each one's edge is repeated in the gap round it.
import type { Vector } from '../math/vector.ts'

/** A rectangle, by its top left corner. */
export interface Box extends Vector {
  readonly width: number
  readonly height: number
}

/** Where a frame is in its sheet's image. */
export interface Region extends Box {
  /** Whether it lies there turned a quarter clockwise. Its size is as it stands upright. */
  readonly rotated?: boolean
  /** For a trimmed frame: where it lies in the untrimmed one, and the size of that. */
  readonly trim?: Box
  /** The point of it that is placed, as shares of its untrimmed size, if its atlas says. */
  readonly pivot?: Vector
}

/** A frame's place on a page. */
export interface Placed extends Box {
  readonly region: Region
}

/** The frames that share a texture. */
export interface Page {
  width: number
  height: number
  readonly frames: Placed[]
}

/** Every WebGL device takes textures of this size. */
export const LARGEST_TEXTURE = 4096

/** Lays frames out in rows, in order, on pages that are about square. A lone frame is its whole page. */
export function pack(regions: readonly Region[], gap: number): Page[] {
  const area = regions.reduce((sum, { width, height }) => sum + (width + gap) * (height + gap), 0)
  const side = Math.min(Math.sqrt(area), LARGEST_TEXTURE)
  const pages: Page[] = []
  let x = 0
  let y = 0
  for (const region of regions) {
    const { width, height } = region
    let page = pages.at(-1)
    if (page && x + width > side) [x, y] = [0, Math.ceil(page.height) + gap]
    if (!page || y + height > LARGEST_TEXTURE) {
      page = { width: 0, height: 0, frames: [] }
      pages.push(page)
      x = y = 0
    }
    page.frames.push({ x, y, width, height, region })
    page.width = Math.max(page.width, x + width)
    page.height = Math.max(page.height, y + height)
    x += Math.ceil(width) + gap
  }
  return pages
}

/** The whole texels that are nearest to a box. */
function texelsOf({ x, y, width, height }: Box, resolution: number): Box {
  const [left, top, right, bottom] = [x, y, x + width, y + height].map((edge) =>
    Math.round(edge * resolution),
  )
  return { x: left, y: top, width: right - left, height: bottom - top }
}

/** Paints a frame upright, to fill a box. */
export function paintFrame(
  context: CanvasRenderingContext2D,
  image: HTMLImageElement,
  region: Region,
  { x, y, width, height }: Box,
): void {
  context.save()
  context.beginPath()
  context.rect(x, y, width, height)
  context.clip()
  context.translate(x, y)
  context.scale(width / region.width, height / region.height)
  if (region.rotated) context.transform(0, -1, 1, 0, 0, region.height)
  context.drawImage(image, -region.x, -region.y, image.width, image.height)
  context.restore()
}

/** Along one axis: where a frame's near edge, its whole and its far edge are, go, and how long they are. */
function stripsOf(start: number, length: number): [from: number, to: number, length: number][] {
  const end = start + length
  return [
    [start, start - 1, 1],
    [start, start, length],
    [end - 1, end, 1],
  ]
}

/** Copies a frame, and its edges once more one texel further out. */
function extrude(context: CanvasRenderingContext2D, draft: HTMLCanvasElement, box: Box): void {
  for (const [fromX, toX, width] of stripsOf(box.x, box.width)) {
    for (const [fromY, toY, height] of stripsOf(box.y, box.height))
      context.drawImage(draft, fromX, fromY, width, height, toX, toY, width, height)
  }
}

/** Paints a page over the whole of a canvas, at so many texels to a unit. */
export function paintPage(
  context: CanvasRenderingContext2D,
  image: HTMLImageElement,
  { frames }: Page,
  resolution: number,
): void {
  const boxes = frames.map((frame) => texelsOf(frame, resolution))
  context.resetTransform()
  if (frames.length === 1) {
    paintFrame(context, image, frames[0].region, boxes[0])
    return
  }
  // A canvas that is drawn on itself is copied whole each time, so the edges are taken from a draft.
  const { width, height } = context.canvas
  const draft = Object.assign(document.createElement('canvas'), { width, height })
  const drafting = draft.getContext('2d') as CanvasRenderingContext2D
  // Smoothing would mix in the next frame where a cell is not a whole number of pixels.
  drafting.imageSmoothingEnabled = resolution !== 1
  for (const [i, box] of boxes.entries()) paintFrame(drafting, image, frames[i].region, box)
  for (const box of boxes) extrude(context, draft, box)
  draft.width = 0
}
