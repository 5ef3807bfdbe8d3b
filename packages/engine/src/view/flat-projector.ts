import { Container } from 'pixi.js'
import { clamp } from '../math/vector.ts'
import type { Look, Projector, Stage } from './look.ts'

/** Shows the picture as it is, as large as fits. */
export function flatProjector({ renderer, camera, container }: Stage, look: Look): Projector {
  const root = new Container({ children: [container] })
  // On a plain canvas, PixiJS applies the outermost container's transform to particles twice.
  const outermost = new Container({ children: [root] })
  let turned = false
  let shownWidth = camera.width

  return {
    fit(boxWidth, boxHeight) {
      turned = Boolean(look.turnToFit) && boxHeight > boxWidth
      const [alongWidth, alongHeight] = turned ? [boxHeight, boxWidth] : [boxWidth, boxHeight]
      const fitting = clamp(
        (camera.height * alongWidth) / (alongHeight || 1),
        Math.min(look.narrowest ?? Infinity, camera.width),
        camera.width,
      )
      const spare = (camera.width - fitting) / 2
      // Pixel art loses whole pixels, or it would lie between those of the canvas.
      const cropped = look.pixelArt ? spare - (spare % look.pixelArt) : spare
      shownWidth = camera.width - 2 * cropped
      const [across, down] = turned ? [camera.height, shownWidth] : [shownWidth, camera.height]
      const zoom = Math.max(0.01, Math.min(boxWidth / across, boxHeight / down))
      const resolution = look.pixelArt ? 1 / look.pixelArt : zoom * devicePixelRatio
      const [width, height] = [across, down].map((side) =>
        Math.max(1, Math.round(side * resolution)),
      )
      renderer.resize(width, height, 1)
      root.scale.set(resolution)
      root.pivot.x = cropped
      root.rotation = turned ? Math.PI / 2 : 0
      root.x = turned ? width : 0
      // Pixel art is enlarged by the page. Anything else covers its device pixels exactly.
      const cssPerPixel = look.pixelArt ? zoom * look.pixelArt : 1 / devicePixelRatio
      return {
        width: width * cssPerPixel,
        height: height * cssPerPixel,
        resolution,
        turned,
        cropped,
      }
    },
    render: () => renderer.render(outermost),
    toPicture(across, down) {
      const [x, y] = turned ? [down, 1 - across] : [across, down]
      return { x: root.pivot.x + x * shownWidth, y: y * camera.height }
    },
  }
}
