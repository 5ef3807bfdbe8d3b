// Lets PixiJS run under a Content-Security-Policy that forbids eval.
import 'pixi.js/unsafe-eval'
import { CanvasRenderer, isWebGLSupported, type Renderer, WebGLRenderer } from 'pixi.js'
import type { Look } from './look.ts'

type BuiltMeta = ImportMeta & { readonly env?: { readonly ORRERY_APART?: boolean } }

/**
 * A bundler may have a chunk import the entry, which is waiting at `await play()`, and then neither
 * ever runs. So this is fetched only where the Vite plugin has kept shared code apart from the
 * entry, and PixiJS's `autoDetectRenderer`, which always fetches, is not used.
 */
async function createCanvasRenderer(): Promise<Renderer> {
  if (!(import.meta as BuiltMeta).env?.ORRERY_APART) return new CanvasRenderer()
  const fetched = await import('./canvas-renderer.ts')
  return new fetched.CanvasRenderer()
}

/** Makes a WebGL renderer, or else one for a plain canvas. */
export async function createRenderer(look: Look): Promise<Renderer> {
  const hasWebGL = isWebGLSupported()
  const renderer = hasWebGL ? new WebGLRenderer() : await createCanvasRenderer()
  await renderer.init({
    background: look.background ?? '#0e1226',
    // These would come by `import()` too, and input, focus and accessibility are the page's job.
    skipExtensionImports: true,
    // WebGL has hard edges as it is, and rounding each corner there would make sprites wobble.
    roundPixels: Boolean(look.pixelArt) && !hasWebGL,
  })
  return renderer
}
