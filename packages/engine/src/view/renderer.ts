// Lets PixiJS run under a Content-Security-Policy that forbids eval.
import 'pixi.js/unsafe-eval'
import { CanvasRenderer, isWebGLSupported, type Renderer, WebGLRenderer } from 'pixi.js'
import type { Look } from './look.ts'

/**
 * Makes a WebGL renderer, or else one for a plain canvas. PixiJS's `autoDetectRenderer` would fetch it
 * by `import()`. A bundler may have that chunk import the entry, which is waiting at `await play()`,
 * and then neither ever runs.
 */
export async function createRenderer(look: Look): Promise<Renderer> {
  const hasWebGL = isWebGLSupported()
  const renderer = hasWebGL ? new WebGLRenderer() : new CanvasRenderer()
  await renderer.init({
    background: look.background ?? '#0e1226',
    // These would come by `import()` too, and input, focus and accessibility are the page's job.
    skipExtensionImports: true,
    // WebGL has hard edges as it is, and rounding each corner there would make sprites wobble.
    roundPixels: Boolean(look.pixelArt) && !hasWebGL,
  })
  return renderer
}
