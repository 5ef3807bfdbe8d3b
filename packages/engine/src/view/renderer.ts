// Lets PixiJS run under a Content-Security-Policy that forbids eval.
import 'pixi.js/unsafe-eval'
import { isWebGLSupported, type Renderer, WebGLRenderer } from 'pixi.js'
import type { Look } from './look.ts'
import { loadCanvasRenderer } from './optional-parts.ts'

export const backgroundOf = (look: Look): string => look.background ?? '#0e1226'

/** Makes a WebGL renderer, or else one for a plain canvas. PixiJS's `autoDetectRenderer` would fetch either, in any build. */
export async function createRenderer(look: Look): Promise<Renderer> {
  const hasWebGL = isWebGLSupported()
  const Kind = hasWebGL ? WebGLRenderer : await loadCanvasRenderer()
  const renderer = new Kind()
  await renderer.init({
    background: backgroundOf(look),
    // These would come by `import()` too, and input, focus and accessibility are the page's job.
    skipExtensionImports: true,
    // WebGL has hard edges as it is, and rounding each corner there would make sprites wobble.
    roundPixels: Boolean(look.pixelArt) && !hasWebGL,
  })
  renderer.canvas.style.imageRendering = look.pixelArt ? 'pixelated' : 'auto'
  return renderer
}
