// The look of an entity that has none: its collider, in a colour that its prefab picks.
import type { Texture } from 'pixi.js'
import type { Outline } from '../systems/collision/shapes/outline.ts'
import type { Art } from './art.ts'

const COLORS = [
  '#5ad1ff',
  '#ffd45a',
  '#ff7a8a',
  '#7df29a',
  '#c79bff',
  '#ffa95e',
  '#6ff0dc',
  '#ff9be0',
]
const UNNAMED = '#8f9bc4'

/** Room round a shape for its outline. */
const PLAIN_MARGIN = 2

/** A segment is one texture of this length, stretched. */
const PLAIN_SEGMENT = 64

export function plainColor(prefab: number): string {
  return prefab < 0 ? UNNAMED : COLORS[prefab % COLORS.length]
}

/** A collider's form, in whole pixels. */
export interface PlainForm {
  readonly round: boolean
  readonly width: number
  readonly height: number
  readonly sensor: boolean
  /** Whether it has a heading to show. */
  readonly pointed: boolean
  /** The digest of a polygon's points, or nothing. */
  readonly polygon: string
}

function paintShape(context: CanvasRenderingContext2D, form: PlainForm, outline?: Outline): void {
  const { round, width, height, sensor, pointed } = form
  const rounding = round ? width / 2 : Math.min(3, width / 4, height / 4)
  const shade = context.createLinearGradient(0, 0, 0, height)
  shade.addColorStop(0, sensor ? '#ffffff70' : '#e4e4e4')
  shade.addColorStop(1, sensor ? '#ffffff30' : '#909090')
  context.save()
  context.translate(PLAIN_MARGIN, PLAIN_MARGIN)
  context.beginPath()
  if (outline) {
    for (const { x, y } of outline.points)
      context.lineTo(x - outline.x + width / 2, y - outline.y + height / 2)
    context.closePath()
  } else {
    context.roundRect(0, 0, width, height, rounding)
  }
  context.fillStyle = shade
  context.fill()
  context.strokeStyle = '#ffffff'
  context.lineWidth = 1.5
  context.lineJoin = 'round'
  context.stroke()
  if (pointed) {
    context.beginPath()
    for (const [x, y] of [
      [0.95, 0.5],
      [0.25, 0.22],
      [0.42, 0.5],
      [0.25, 0.78],
    ])
      context.lineTo(x * width, y * height)
    context.fillStyle = '#303030'
    context.fill()
  }
  context.restore()
}

/** A white line, for tinting. */
export function plainSegment(art: Art): Texture {
  return art.painted('segment', PLAIN_SEGMENT, 6, (context) => {
    context.fillStyle = '#ffffff'
    context.fillRect(0, 1.5, PLAIN_SEGMENT, 3)
  })
}

/** The usual forms are told apart by a small number: a text for each entity of a horde is slow. */
function keyOf(form: PlainForm): string | number {
  const { round, width, height, sensor, pointed, polygon } = form
  if (polygon !== '' || Math.max(width, height) >= 4096) return Object.values(form).join()
  return (width * 4096 + height) * 8 + (round ? 4 : 0) + (sensor ? 2 : 0) + (pointed ? 1 : 0)
}

/** A white texture of the form, for tinting. */
export function plainShape(art: Art, form: PlainForm, outline?: Outline): Texture {
  const [width, height] = [form.width + 2 * PLAIN_MARGIN, form.height + 2 * PLAIN_MARGIN]
  return art.painted(keyOf(form), width, height, (context) => paintShape(context, form, outline))
}

const DOT: PlainForm = {
  round: true,
  width: 16,
  height: 16,
  sensor: false,
  pointed: false,
  polygon: '',
}

/** The same, for what has no collider to take a form from. */
export function plainDot(art: Art): Texture {
  return plainShape(art, DOT)
}
