// The ground, and what stands on it. Each thing is a layer, so that it stays upright on a turned field.
import type { Layer } from '@orrery/engine/browser'
import { ARRIVAL_LINE, PATH_X } from '../field.ts'

type Scenery = Layer<'marsh' | 'plants' | 'lily' | 'reeds' | 'house' | 'smoke'>

/** The frames of the sheet of plants. */
const [GRASS, GUMDROP, BUSH, THORN, LEAVES, REED_TIPS, FLOWER] = [0, 1, 4, 5, 6, 7, 8]
const GUMDROP_COLORS = 3

const CENTRED = { x: 0.5, y: 0.5 }
const ROOT = { x: 0.5, y: 76 / 96 }

function plant(frame: number, x: number, y: number, scale = 1): Scenery {
  return { sheet: 'plants', frames: [frame], x, y, scale, anchor: ROOT, upright: true }
}

function swaying(sheet: 'lily' | 'reeds', x: number, y: number): Scenery {
  return { sheet, x, y, anchor: CENTRED, fps: 4, upright: true }
}

function times(count: number, make: (index: number) => Scenery): Scenery[] {
  return Array.from({ length: count }, (_, i) => make(i))
}

/** From 0 to 1, in a sequence that never repeats, so that a row does not look planted. */
const uneven = (index: number): number => (index * 0.618) % 1

const meadow = [
  ...times(18, (i) => plant(GRASS, 210 + 35 * i, 205 + 180 * uneven(i), 0.8 + 0.2 * (i % 3))),
  plant(GUMDROP, 452, 170),
  plant(GUMDROP + 1, 470, 178, 0.65),
  plant(GUMDROP + 2, 548, 70, 0.9),
  plant(GUMDROP, 524, 492, 1.1),
  plant(GUMDROP + 2, 546, 500, 0.7),
  plant(GUMDROP + 1, 680, 452, 0.85),
  plant(GUMDROP + 2, 208, 520),
  plant(GUMDROP, 22, 490, 1.1),
  plant(BUSH, 6, 40, 1.4),
  plant(BUSH, 268, 36, 1.15),
  plant(BUSH, 312, 20, 0.9),
  plant(BUSH, 2, 200, 0.9),
  plant(BUSH, 520, 14),
  plant(BUSH, 770, 14, 1.1),
  plant(BUSH, 790, 532),
]

const pathEdging = times(12, (i) =>
  plant(GUMDROP + (i % GUMDROP_COLORS), PATH_X + (i % 2 ? 51 : -50), 195 + 31 * i, 0.55),
)

const thicket = [
  ...times(10, (i) => plant(THORN, 942 + 16 * uneven(i), 50 + 58 * i, 0.9 + 0.3 * uneven(i + 3))),
  ...times(5, (i) => plant(THORN, 896 + 7 * (i % 2), 85 + 108 * i, 0.62)),
].map((thorn) => ({ ...thorn, alpha: 0.6 }))

const pools = [
  swaying('lily', 318, 158),
  swaying('lily', 655, 104),
  swaying('lily', 372, 452),
  swaying('lily', 450, 478),
  swaying('lily', 748, 402),
  swaying('reeds', 236, 156),
  swaying('reeds', 410, 84),
  swaying('reeds', 738, 106),
  swaying('reeds', 262, 448),
  swaying('reeds', 640, 462),
  swaying('reeds', 30, 301),
]

/** A part of the house, placed by its top left corner's offset from the door. */
function housePart(sheet: 'house' | 'smoke', left: number, top: number): Scenery {
  return {
    sheet,
    fps: 4,
    upright: true,
    each(layer, { turned }) {
      // On a turned field the path runs along the top, where there is less room for a roof.
      const scale = turned ? 0.85 : 1
      layer.scale.set(scale)
      if (turned) layer.position.set(PATH_X + 22 + top * scale, ARRIVAL_LINE - 40 - left * scale)
      else layer.position.set(PATH_X + left, ARRIVAL_LINE + top)
    },
  }
}

const foreground = [
  ...times(14, (i) =>
    plant(i % 3 === 1 ? REED_TIPS : LEAVES, 190 + 50 * i + 20 * uneven(i), 543, 0.8),
  ),
  plant(LEAVES, 8, 543, 0.76),
  plant(REED_TIPS, 42, 543, 0.92),
  ...times(3, (i) => plant(FLOWER, 216 + 235 * i, 533, 0.9)),
  ...times(6, (i) => plant(THORN, 968, 70 + 92 * i, 0.8)),
].map((each) => ({ ...each, z: 10 }))

export const marsh: readonly Scenery[] = [
  { sheet: 'marsh' },
  ...meadow,
  ...pathEdging,
  ...thicket,
  ...pools,
  housePart('house', -100, -150),
  housePart('smoke', 18, -174),
  ...foreground,
]
