// A scroll by part of a pixel would round each thing its own way, and what stands still would shimmer.
import type { Camera } from './camera.ts'

/**
 * A share of a pixel. Art is often placed on exact halves and thirds, where a rounding error would
 * decide which way it falls. Moved by this much, it falls the same way wherever it is.
 */
export const TIE_BREAK = 0.07

/** The nearest multiple of a pixel's size. */
export function snap(length: number, pixel: number): number {
  return Math.round(length / pixel - TIE_BREAK) * pixel
}

/** What placing things needs of a camera. */
export type Lens = Pick<Camera, 'project' | 'follows'>

/** Projects as a camera does, but as if it had scrolled by whole pixels of the canvas. */
export function onWholePixels(camera: Camera, display: { readonly pixel: number }): Lens {
  return {
    follows: camera.follows,
    project(spot) {
      camera.project(spot)
      const { scroll } = camera
      if (!scroll) return
      spot.x += scroll.x - snap(scroll.x, display.pixel)
      spot.y += scroll.y - snap(scroll.y, display.pixel)
    },
  }
}
