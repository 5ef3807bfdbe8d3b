// Textures are painted on canvases, which survive a lost WebGL context and need no worker or blob.
// A reset of the GPU empties canvases too, so each is painted again when it is restored.
import { CanvasSource, Rectangle, Texture, type TextureSource } from 'pixi.js'
import { quote, suggest } from '../schema/faults.ts'
import type { Look } from './look.ts'
import { gridOf, type LoadedSheet, type LoadedSheets } from './sheets.ts'

type Paint = (context: CanvasRenderingContext2D) => void

interface Painting {
  readonly source: CanvasSource
  readonly width: number
  readonly height: number
  readonly paint: Paint
  /** Texels to a unit for each device pixel to a unit; 0 for a bitmap, which has a size of its own. */
  readonly detail: number
  /** Whether it keeps its size when the camera zooms, as text does. */
  readonly isFixed?: boolean
}

/** A view's textures. */
export interface Art {
  frames(sheet: string): readonly Texture[]
  /** A sheet's image in three by three, each a texture of its own so that it can repeat. */
  tiles(sheet: string): readonly Texture[]
  /** A texture of a fixed size that is painted by code, and lasts as long as the view. */
  bitmap(width: number, height: number, paint: Paint): Texture
  /** A sharp texture that is painted by code, once for each key. Ask for it in each frame that shows it. */
  painted(key: string, width: number, height: number, paint: Paint, isFixed?: boolean): Texture
  /** Ends a frame, and frees what `painted` has not been asked for lately. */
  sweep(): void
  /** Repaints what has no fixed size, so that it is sharp at this many device pixels to a unit. */
  sharpen(resolution: number, zoom: number): void
  destroy(): void
}

/** How many texels of unused textures are kept, so that a shot that comes and goes is painted once. */
const SPARE_TEXELS = 500_000

/** Every WebGL device takes textures of this size. */
const LARGEST_TEXTURE = 4096

function repaint(painting: Painting, resolution: number, zoom: number): void {
  const { source, width, height, paint, detail, isFixed } = painting
  const wanted = Math.min(
    detail ? resolution * detail * (isFixed ? 1 : zoom) : 1,
    LARGEST_TEXTURE / Math.max(width, height),
  )
  source.resize(width, height, Math.max(wanted, 1 / Math.min(width, height)))
  const context = source.context2D
  context.setTransform(source.pixelWidth / width, 0, 0, source.pixelHeight / height, 0, 0)
  context.clearRect(0, 0, width, height)
  paint(context)
  source.update()
}

function cut(source: CanvasSource, sheet: LoadedSheet): Texture[] {
  const [width, height] = sheet.cell
  const [across, down] = gridOf(sheet)
  return Array.from({ length: across * down }, (_, i) => {
    const [x, y] = [(i % across) * width, Math.floor(i / across) * height]
    return new Texture({ source, frame: new Rectangle(x, y, width, height) })
  })
}

/** `onRestored` is called when a texture has been painted again after a reset of the GPU. */
export function createArt(look: Look, loaded: LoadedSheets, onRestored: () => void): Art {
  const paintings = new Map<TextureSource, Painting>()
  const tilesBySheet = new Map<string, readonly Texture[]>()
  const byKey = new Map<string, { readonly texture: Texture; readonly lastUsed: number }>()
  let frame = 0
  let resolution = 0.25
  let zoom = 1

  function add(
    width: number,
    height: number,
    paint: Paint,
    detail: number,
    isFixed?: boolean,
  ): CanvasSource {
    const scaleMode = look.pixelArt ? 'nearest' : 'linear'
    const canvas = document.createElement('canvas')
    const source = new CanvasSource({ resource: canvas, scaleMode })
    const painting = { source, width, height, paint, detail, isFixed }
    paintings.set(source, painting)
    repaint(painting, resolution, zoom)
    canvas.addEventListener('contextrestored', () => {
      if (source.destroyed) return
      // This also drops the tinted copies that the renderer for a plain canvas keeps.
      source.unload()
      repaint(painting, resolution, zoom)
      onRestored()
    })
    return source
  }

  function createTexture(
    width: number,
    height: number,
    paint: Paint,
    detail: number,
    isFixed?: boolean,
  ): Texture {
    const source = add(width, height, paint, detail, isFixed)
    return new Texture({ source, frame: new Rectangle(0, 0, width, height) })
  }

  const sheets = new Map(
    [...loaded].map(([name, sheet]) => {
      const { image, detail } = sheet
      const paint: Paint = (context) => context.drawImage(image, 0, 0, image.width, image.height)
      return [name, { ...sheet, frames: cut(add(image.width, image.height, paint, detail), sheet) }]
    }),
  )

  function sheetOf(name: string): LoadedSheet & { frames: Texture[] } {
    const sheet = sheets.get(name)
    if (!sheet)
      throw new Error(`There is no sheet ${quote(name)}. ${suggest(name, [...sheets.keys()])}`)
    return sheet
  }

  function cutTiles({ image, detail }: LoadedSheet): Texture[] {
    const [width, height] = [image.width / 3, image.height / 3]
    return Array.from({ length: 9 }, (_, i) => {
      const [x, y] = [(i % 3) * width, Math.floor(i / 3) * height]
      const paint: Paint = (context) => context.drawImage(image, -x, -y, image.width, image.height)
      return createTexture(width, height, paint, detail)
    })
  }

  function sweep(): void {
    const unused = [...byKey].filter(([, { lastUsed }]) => lastUsed < frame)
    let texels = 0
    for (const [key, { texture }] of unused.sort(([, a], [, b]) => b.lastUsed - a.lastUsed)) {
      texels += texture.source.pixelWidth * texture.source.pixelHeight
      if (texels <= SPARE_TEXELS) continue
      byKey.delete(key)
      paintings.delete(texture.source)
      texture.destroy(true)
    }
    frame++
  }

  return {
    frames: (name) => sheetOf(name).frames,
    tiles(name) {
      const tiles = tilesBySheet.get(name) ?? cutTiles(sheetOf(name))
      tilesBySheet.set(name, tiles)
      return tiles
    },
    bitmap: (width, height, paint) => createTexture(width, height, paint, 0),
    painted(key, width, height, paint, isFixed) {
      const texture = byKey.get(key)?.texture ?? createTexture(width, height, paint, 1, isFixed)
      byKey.set(key, { texture, lastUsed: frame })
      return texture
    },
    sweep,
    sharpen(wanted, wantedZoom) {
      // Dragging a window's edge would otherwise repaint everything in every frame. Pixel art has
      // one resolution at any size, and any other would drop or double some of its pixels.
      const stepped = look.pixelArt ? wanted : Math.ceil(wanted * 8) / 8
      const isSharp = stepped === resolution || (wanted <= resolution && wanted > resolution * 0.8)
      if (isSharp && zoom === wantedZoom) return
      resolution = stepped
      zoom = wantedZoom
      for (const painting of paintings.values())
        if (painting.detail) repaint(painting, resolution, zoom)
    },
    destroy() {
      for (const source of paintings.keys()) source.destroy()
    },
  }
}
