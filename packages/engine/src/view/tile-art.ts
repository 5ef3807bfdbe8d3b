// A sprite as one still picture on a canvas, for a map's tiles that have no image of their own.
import { Color } from 'pixi.js'
import type { Art, CutSheet } from './art.ts'
import type { SpriteLook } from './look.ts'
import { paintFrame, type Region } from './packing.ts'
import { textureAt } from './picture.ts'
import { cutGrid } from './sheets.ts'

/** The frame that a sprite starts with. Of a nine-slice sheet, the middle. */
function regionOf(look: SpriteLook, sheet: CutSheet): Region {
  const { image, regions, textures } = sheet
  if (look.fit === 'tile') {
    const cell = [image.width / 3, image.height / 3] as const
    return (regions.length === 9 ? regions : cutGrid(image, { cell }))[4]
  }
  const [first = look] = look.state ? Object.values(look.animations ?? {}) : []
  return regions[textures.indexOf(textureAt(first, sheet, 0))]
}

/** Paints a sprite over the whole of a blank canvas. Returns its tint, as `#rrggbb`. */
export function paintStill(art: Art, look: SpriteLook, context: CanvasRenderingContext2D): string {
  const sheet = art.sheet(look.sheet)
  const region = regionOf(look, sheet)
  const whole = region.trim ?? { ...region, x: 0, y: 0 }
  const across = context.canvas.width / whole.width
  const down = context.canvas.height / whole.height
  context.globalAlpha = look.alpha ?? 1
  paintFrame(context, sheet.image, region, {
    x: whole.x * across,
    y: whole.y * down,
    width: region.width * across,
    height: region.height * down,
  })
  return new Color(look.tint ?? 0xffffff).toHex()
}
