// Textures are painted on canvases, which survive a lost WebGL context and need no worker or blob.
// A reset of the GPU empties canvases too, so each is painted again when it is restored.
import { CanvasSource, type Graphics, Rectangle, Texture } from 'pixi.js'
import { quote, suggest } from '../schema/faults.ts'
import type { Look } from './look.ts'
import { createPanel, type Panel } from './nine-slice.ts'
import { LARGEST_TEXTURE, type Placed, pack, paintPage, type Region } from './packing.ts'
import { cutGrid, type LoadedSheet, type LoadedSheets } from './sheets.ts'

type Paint = (context: CanvasRenderingContext2D, resolution: number) => void

interface Painting {
  readonly width: number
  readonly height: number
  readonly paint: Paint
  /** Texels to a unit for each device pixel to a unit; 0 for a bitmap, which has a size of its own. */
  readonly detail: number
  /** Whether it keeps its size when the camera zooms, as text does. */
  readonly isFixed?: boolean
}

/** A sheet with a texture for each frame. */
export interface CutSheet extends LoadedSheet {
  readonly textures: readonly Texture[]
  readonly everyFrame: readonly number[]
}

/** A view's textures. */
export interface Art {
  sheet(name: string): CutSheet
  /** A new panel, tiled with a sheet's image in three by three. */
  panel(sheet: string): Panel | undefined
  /** A texture of a fixed size that is painted by code, and lasts as long as the view. */
  bitmap(width: number, height: number, paint: Paint): Texture
  /** A sharp texture that is painted by code, once for each key. Ask for it in each frame that shows it. */
  painted(
    key: string | number,
    width: number,
    height: number,
    paint: Paint,
    isFixed?: boolean,
  ): Texture
  /** Ends a frame, and frees what `painted` has not been asked for lately. */
  sweep(): void
  /** Repaints what has no fixed size, so that it is sharp at this many device pixels to a unit. */
  sharpen(resolution: number, zoom: number): void
  destroy(): void
}

/** How many texels of unused textures are kept, so that a shot that comes and goes is painted once. */
const SPARE_TEXELS = 500_000

/** Unused textures are looked for when a new one is painted, and otherwise only this often. */
const SWEEP_FRAMES = 60

/** The gap between frames holds a texel from each side. An SVG's is wider, as its texels may be larger. */
const BITMAP_GAP = 2
const SVG_GAP = 8
const LEAST_RESOLUTION = 2 / SVG_GAP

function repaint(source: CanvasSource, painting: Painting, resolution: number, zoom: number): void {
  const { width, height, paint, detail, isFixed } = painting
  const sharp = Math.max(resolution * detail * (isFixed ? 1 : zoom), LEAST_RESOLUTION)
  const wanted = Math.min(detail ? sharp : 1, LARGEST_TEXTURE / Math.max(width, height))
  source.resize(width, height, Math.max(wanted, 1 / Math.min(width, height)))
  const context = source.context2D
  context.setTransform(source.pixelWidth / width, 0, 0, source.pixelHeight / height, 0, 0)
  context.clearRect(0, 0, width, height)
  paint(context, source.resolution)
  source.update()
}

/** A trimmed frame keeps the size that it had, so that its anchor and `fit` hold from frame to frame. */
function createFrame(source: CanvasSource, { x, y, width, height, region }: Placed): Texture {
  const { trim, pivot } = region
  return new Texture({
    source,
    frame: new Rectangle(x, y, width, height),
    defaultAnchor: pivot,
    orig: trim && new Rectangle(0, 0, trim.width, trim.height),
    trim: trim && new Rectangle(trim.x, trim.y, width, height),
  })
}

/** `onRestored` is called when a texture has been painted again after a reset of the GPU. */
export function createArt(
  look: Look,
  loaded: LoadedSheets,
  onRestored: () => void,
  Drawing: typeof Graphics | undefined,
): Art {
  const paintings = new Map<CanvasSource, Painting>()
  const tilesBySheet = new Map<string, readonly Texture[]>()
  const byKey = new Map<string | number, { readonly texture: Texture; lastUsed: number }>()
  let sweepAt = 0
  let frame = 0
  let resolution = LEAST_RESOLUTION
  let zoom = 1

  function add(painting: Painting): CanvasSource {
    const scaleMode = look.pixelArt ? 'nearest' : 'linear'
    const canvas = document.createElement('canvas')
    const source = new CanvasSource({ resource: canvas, scaleMode })
    paintings.set(source, painting)
    repaint(source, painting, resolution, zoom)
    canvas.addEventListener('contextrestored', () => {
      if (source.destroyed) return
      // This also drops the tinted copies that the renderer for a plain canvas keeps.
      source.unload()
      repaint(source, painting, resolution, zoom)
      onRestored()
    })
    return source
  }

  function createTexture(painting: Painting): Texture {
    const { width, height } = painting
    return new Texture({ source: add(painting), frame: new Rectangle(0, 0, width, height) })
  }

  function cut({ image, detail }: LoadedSheet, regions: readonly Region[]): Texture[] {
    return pack(regions, detail ? SVG_GAP : BITMAP_GAP).flatMap((page) => {
      const paint: Paint = (context, texels) => paintPage(context, image, page, texels)
      const source = add({ ...page, paint, detail })
      return page.frames.map((each) => createFrame(source, each))
    })
  }

  const sheets = new Map<string, CutSheet>()
  for (const [name, sheet] of loaded) {
    const textures = cut(sheet, sheet.regions)
    sheets.set(name, { ...sheet, textures, everyFrame: [...textures.keys()] })
  }

  function sheetOf(name: string): CutSheet {
    const sheet = sheets.get(name)
    if (!sheet)
      throw new Error(`There is no sheet ${quote(name)}. ${suggest(name, [...sheets.keys()])}`)
    return sheet
  }

  function cutTiles(sheet: LoadedSheet): Texture[] {
    const { image, regions } = sheet
    const nine =
      regions.length === 9 ? regions : cutGrid(image, { cell: [image.width / 3, image.height / 3] })
    return nine.flatMap((region) => cut(sheet, [region]))
  }

  function freeUnused(): void {
    const unused = [...byKey].filter(([, { lastUsed }]) => lastUsed < frame)
    let texels = 0
    for (const [key, { texture }] of unused.sort(([, a], [, b]) => b.lastUsed - a.lastUsed)) {
      texels += texture.source.pixelWidth * texture.source.pixelHeight
      if (texels <= SPARE_TEXELS) continue
      byKey.delete(key)
      paintings.delete(texture.source as CanvasSource)
      texture.destroy(true)
    }
  }

  function sweep(): void {
    if (frame >= sweepAt) {
      freeUnused()
      sweepAt = frame + SWEEP_FRAMES
    }
    frame++
  }

  return {
    sheet: sheetOf,
    panel(name) {
      const tiles = tilesBySheet.get(name) ?? cutTiles(sheetOf(name))
      tilesBySheet.set(name, tiles)
      return Drawing && createPanel(tiles, Drawing)
    },
    bitmap: (width, height, paint) => createTexture({ width, height, paint, detail: 0 }),
    painted(key, width, height, paint, isFixed) {
      let known = byKey.get(key)
      if (!known) {
        known = {
          texture: createTexture({ width, height, paint, detail: 1, isFixed }),
          lastUsed: 0,
        }
        byKey.set(key, known)
        sweepAt = frame
      }
      known.lastUsed = frame
      return known.texture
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
      for (const [source, painting] of paintings)
        if (painting.detail) repaint(source, painting, resolution, zoom)
    },
    destroy() {
      for (const source of paintings.keys()) source.destroy()
    },
  }
}
