// Paints a text object. The words go to the canvas as text, so nothing in them is ever markup.
import type { GameMap, MapText } from '../../systems/tiles/map.ts'

const GENERIC_FONTS = ['serif', 'sans-serif', 'monospace', 'cursive', 'fantasy', 'system-ui']

/** The share of the spare room that goes before the text. */
const LEAD = { left: 0, justify: 0, top: 0, center: 0.5, right: 1, bottom: 1 }

interface Line {
  readonly words: string
  /** Whether its paragraph goes on after it. */
  readonly isBroken: boolean
}

type Measure = (words: string) => number

function fontOf({ font, size, bold, italic }: MapText): string {
  const family = GENERIC_FONTS.includes(font) ? font : `${JSON.stringify(font)}, sans-serif`
  return `${italic ? 'italic ' : ''}${bold ? 'bold ' : ''}${size}px ${family}`
}

/** A canvas does not wait for a font, and a chunk is painted only once. One that fails has a fallback. */
export function loadFonts(maps: readonly GameMap[]): Promise<unknown> {
  const texts = maps
    .flatMap(({ layers }) => layers)
    .flatMap((layer) => (layer.kind === 'stamps' ? layer.stamps : []))
    .flatMap(({ text }) => text ?? [])
  return Promise.allSettled(texts.map((each) => document.fonts.load(fontOf(each), each.text)))
}

/** Breaks a paragraph after spaces and hyphens, and inside a word that is too long for any line. */
function wrap(paragraph: string, width: number, measure: Measure): string[] {
  const fits = (words: string): boolean => measure(words.trimEnd()) <= width
  const lines = ['']
  for (const word of paragraph.match(/[^\s-]*[\s-]+|.+/gu) ?? []) {
    for (const piece of fits(word) ? [word] : word) {
      const last = lines.length - 1
      if (lines[last] === '' || fits(lines[last] + piece)) lines[last] += piece
      else lines.push(piece)
    }
  }
  return lines
}

function linesOf(text: MapText, width: number, measure: Measure): Line[] {
  return text.text.split(/\r?\n/).flatMap((paragraph) => {
    const lines = text.wrap ? wrap(paragraph, width, measure) : [paragraph]
    return lines.map((words, i) => ({ words: words.trimEnd(), isBroken: i < lines.length - 1 }))
  })
}

/** Paints a line on a baseline, in a box that starts at an x of 0. */
function paintLine(
  context: CanvasRenderingContext2D,
  text: MapText,
  { words, isBroken }: Line,
  baseline: number,
  width: number,
): void {
  const room = width - context.measureText(words).width
  const gaps = text.align === 'justify' && isBroken ? words.split(' ').length - 1 : 0
  const [x, length] = gaps > 0 ? [0, width] : [room * LEAD[text.align], width - room]
  if (gaps > 0) context.wordSpacing = `${room / gaps}px`
  context.fillText(words, x, baseline)
  context.wordSpacing = '0px'
  const thickness = Math.max(1, Math.round(text.size / 16))
  if (text.underline) context.fillRect(x, baseline + thickness, length, thickness)
  if (text.strikeout) context.fillRect(x, baseline - Math.round(0.3 * text.size), length, thickness)
}

/** Paints a text in a box whose centre is the context's origin. What does not fit is cut off. */
export function paintText(
  context: CanvasRenderingContext2D,
  text: MapText,
  width: number,
  height: number,
): void {
  context.save()
  context.translate(-width / 2, -height / 2)
  context.beginPath()
  context.rect(0, 0, width, height)
  context.clip()
  context.font = fontOf(text)
  context.fontKerning = text.kerning ? 'normal' : 'none'
  context.fillStyle = text.color
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = context.measureText('')
  const lines = linesOf(text, width, (words) => context.measureText(words).width)
  const top = (height - lines.length * (ascent + descent)) * LEAD[text.verticalAlign]
  for (const [i, line] of lines.entries())
    paintLine(context, text, line, Math.round(top + ascent + i * (ascent + descent)), width)
  context.restore()
}
