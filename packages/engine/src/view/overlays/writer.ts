// Writes many short texts in one style in each frame, from textures and sprites that are kept.
import { Container, Sprite, Texture } from 'pixi.js'
import type { Vector } from '../../math/vector.ts'
import type { Frame } from '../frame.ts'
import { type Lettered, letter } from '../lettering.ts'
import type { OverlaySetting } from '../overlay.ts'
import { snap } from '../pixels.ts'
import { proportionOf, standUp } from './perch.ts'
import { piecesOf } from './pieces.ts'

/** How an overlay's text looks. */
export interface TextLook {
  readonly color?: string
  /** In the picture's units, at any zoom. */
  readonly size?: number
}

/** A piece of a text, from the middle of that text's foot. */
interface Placed extends Vector {
  readonly lettered: Lettered
}

/** A text that is laid out. */
export interface Composed {
  readonly pieces: readonly Placed[]
  readonly width: number
  readonly height: number
}

/** Where the middle of a text's foot goes on the screen, and how opaque it is. */
export interface Pen extends Vector {
  alpha: number
}

export interface Writer {
  readonly size: number
  compose(text: string | number): Composed
  write(text: Composed, pen: Pen, frame: Frame): void
  /** Shows what has been written in this frame, and nothing else. */
  show(frame: Frame): void
}

/** As shares of the size. The gap keeps one piece's outline off the next one's letters. */
const LINE_HEIGHT = 1.2
const PIECE_GAP = 0.05
/** The fewest pixels of art in which letters can be read. */
const LEAST_SIZE = 8
/** A cache of texts starts again at this many. */
const MOST_KEPT = 4096

function remember<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>()
  return (key) => {
    let value = known.get(key)
    if (value) return value
    if (known.size === MOST_KEPT) known.clear()
    value = make(key)
    known.set(key, value)
    return value
  }
}

function layOut(text: string, size: number, letteredOf: (words: string) => Lettered): Composed {
  const lines = text.split(/\r?\n/).map((line) => piecesOf(line).map(letteredOf))
  const gap = PIECE_GAP * size
  const pieces: Placed[] = []
  let widest = 0
  lines.forEach((line, row) => {
    const width = line.reduce((sum, each) => sum + each.width + gap, -gap)
    const y = (row + 0.5 - lines.length) * LINE_HEIGHT * size
    let x = -width / 2
    for (const lettered of line) {
      pieces.push({ lettered, x: x - lettered.left, y })
      x += lettered.width + gap
    }
    widest = Math.max(widest, width)
  })
  return { pieces, width: widest, height: lines.length * LINE_HEIGHT * size }
}

/** `usualSize` is for a picture of 960 by 540. */
export function createWriter(
  setting: OverlaySetting,
  look: TextLook,
  usualSize: number,
  z: number,
): Writer {
  const { art, font, unit } = setting
  const { color = '#ffffff' } = look
  const size =
    look.size ?? Math.max(LEAST_SIZE * unit, Math.round(usualSize * proportionOf(setting)))
  // As a group of its own, a text that comes or goes does not have PixiJS batch every sprite anew.
  const container = setting.container.addChild(new Container({ zIndex: z, isRenderGroup: true }))
  const letteredOf = remember((words: string) =>
    letter(art, { words, family: font, size, color, unit }),
  )
  const sprites: Sprite[] = []
  let used = 0
  let shown = 0

  return {
    size,
    compose: remember((text: string | number) => layOut(String(text), size, letteredOf)),
    write({ pieces }, pen, { pixel }) {
      for (let i = 0; i < pieces.length; i++) {
        const { lettered, x, y } = pieces[i]
        if (used === sprites.length) sprites.push(container.addChild(new Sprite({ anchor: 0.5 })))
        const sprite = sprites[used++]
        sprite.texture = lettered.texture()
        sprite.position.set(pen.x + snap(x, pixel), pen.y + snap(y, pixel))
        sprite.alpha = pen.alpha
        sprite.visible = true
      }
    },
    show(frame) {
      for (let i = used; i < shown; i++) {
        sprites[i].visible = false
        // Its own may be freed now.
        sprites[i].texture = Texture.EMPTY
      }
      shown = used
      used = 0
      standUp(container, frame)
    },
  }
}
