// Outlined text, painted like any other art. PixiJS's Text would add 11 KB to every game's download.
import { Color, type Texture } from 'pixi.js'
import type { Art } from './art.ts'

/** Some words and how they are written. */
export interface Lettering {
  readonly words: string
  /** A CSS list of font families. */
  readonly family: string
  readonly size: number
  readonly color: string
  /** The picture's units to a pixel of art. */
  readonly unit: number
}

/** Lettering that is ready to show. */
export interface Lettered {
  /** Call it in each frame that shows the lettering. */
  readonly texture: () => Texture
  /** The first line's width, and where it begins from the middle of the texture. */
  readonly width: number
  readonly left: number
}

export const OUTLINE_COLOR = '#1a1020'
/** As shares of the size. The margin is for the outline, and for letters that lean out of their box. */
const OUTLINE_WIDTH = 1 / 4.5
const LINE_HEIGHT = 1.3
const MARGIN = 0.3

let ruler: CanvasRenderingContext2D | undefined

function measure(line: string, font: string): TextMetrics {
  ruler ??= document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D
  ruler.font = font
  return ruler.measureText(line)
}

export function letter(art: Art, { words, family, size, color, unit }: Lettering): Lettered {
  const font = `${size}px ${family}`
  const lines = words.split(/\r?\n/).map((text) => ({ text, width: measure(text, font).width }))
  // Fonts sit at different heights in their lines, so the middle is taken from the letters.
  const ink = measure('Éq', font)
  const baseline = (ink.actualBoundingBoxAscent - ink.actualBoundingBoxDescent) / 2
  // Letters that start on whole pixels of art keep a pixel font crisp.
  const snap = (length: number): number => Math.round(length / unit) * unit
  const side = (length: number): number => Math.max(unit, snap(length / 2)) * 2
  const width = side(Math.max(...lines.map((line) => line.width)) + 2 * MARGIN * size)
  const height = side((lines.length * LINE_HEIGHT + MARGIN) * size)

  function paint(context: CanvasRenderingContext2D): void {
    context.font = font
    context.lineJoin = 'round'
    context.lineWidth = OUTLINE_WIDTH * size
    context.strokeStyle = OUTLINE_COLOR
    context.fillStyle = new Color(color).toRgbaString()
    lines.forEach((line, i) => {
      const x = snap((width - line.width) / 2)
      const y = snap(height / 2 + baseline + (i - (lines.length - 1) / 2) * LINE_HEIGHT * size)
      context.strokeText(line.text, x, y)
      context.fillText(line.text, x, y)
    })
  }

  const key = JSON.stringify([words, font, color])
  return {
    texture: () => art.painted(key, width, height, paint, true),
    width: lines[0].width,
    left: snap((width - lines[0].width) / 2) - width / 2,
  }
}
