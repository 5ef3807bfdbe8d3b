// Textures are painted on canvases, which survive a lost WebGL context and need no worker or blob.
// A reset of the GPU empties canvases too, so each is painted again when it is restored.
import { CanvasSource, Rectangle, Texture } from 'pixi.js'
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
}

/** A view's textures. */
export interface Art {
  frames(sheet: string): readonly Texture[]
  image(sheet: string): HTMLImageElement
  /** A texture painted by code, made once for each key. */
  painted(key: string, width: number, height: number, paint: Paint, detail?: number): Texture
  /** Repaints what has no fixed size, so that it is sharp at this many device pixels to a unit. */
  sharpen(resolution: number): void
  destroy(): void
}

/** Every WebGL device takes textures of this size. */
const LARGEST_TEXTURE = 4096

function repaint({ source, width, height, paint, detail }: Painting, resolution: number): void {
  const wanted = Math.min(
    detail ? resolution * detail : 1,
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
  const paintings: Painting[] = []
  const textures = new Map<string, Texture>()
  let resolution = 0.25

  function add(width: number, height: number, paint: Paint, detail: number): CanvasSource {
    const scaleMode = look.pixelArt ? 'nearest' : 'linear'
    const canvas = document.createElement('canvas')
    const source = new CanvasSource({ resource: canvas, scaleMode })
    const painting = { source, width, height, paint, detail }
    paintings.push(painting)
    repaint(painting, resolution)
    canvas.addEventListener('contextrestored', () => {
      if (source.destroyed) return
      // This also drops the tinted copies that the renderer for a plain canvas keeps.
      source.unload()
      repaint(painting, resolution)
      onRestored()
    })
    return source
  }

  const sheets = new Map(
    [...loaded].map(([name, sheet]) => {
      const { image, detail } = sheet
      const paint: Paint = (context) => context.drawImage(image, 0, 0, image.width, image.height)
      return [name, { image, frames: cut(add(image.width, image.height, paint, detail), sheet) }]
    }),
  )

  function sheetOf(name: string): { image: HTMLImageElement; frames: Texture[] } {
    const sheet = sheets.get(name)
    if (!sheet)
      throw new Error(`There is no sheet ${quote(name)}. ${suggest(name, [...sheets.keys()])}`)
    return sheet
  }

  return {
    frames: (name) => sheetOf(name).frames,
    image: (name) => sheetOf(name).image,
    painted(key, width, height, paint, detail = 1) {
      const texture =
        textures.get(key) ??
        new Texture({
          source: add(width, height, paint, detail),
          frame: new Rectangle(0, 0, width, height),
        })
      textures.set(key, texture)
      return texture
    },
    sharpen(wanted) {
      // Dragging a window's edge would otherwise repaint everything in every frame.
      const stepped = Math.ceil(wanted * 8) / 8
      if (stepped === resolution || (wanted <= resolution && wanted > resolution * 0.8)) return
      resolution = stepped
      for (const painting of paintings) if (painting.detail) repaint(painting, resolution)
    },
    destroy() {
      for (const { source } of paintings) source.destroy()
    },
  }
}
