// The large parts of PixiJS that few pages need. A bundler may have a chunk import the entry, which is
// waiting at `await play()`, and then neither ever runs. So they are fetched only where the Vite plugin
// has kept shared code apart from the entry, and any other build has them from the start.
import { CanvasRenderer, Graphics } from 'pixi.js'
import type { Look } from './look.ts'

type BuiltMeta = ImportMeta & { readonly env?: { readonly ORRERY_APART?: boolean } }

function unfetched(cause: unknown): never {
  throw new Error('A part of it did not download. Check your connection.', { cause })
}

export async function loadCanvasRenderer(): Promise<typeof CanvasRenderer> {
  if (!(import.meta as BuiltMeta).env?.ORRERY_APART) return CanvasRenderer
  return (await import('./canvas-renderer.ts').catch(unfetched)).CanvasRenderer
}

/** Undefined for a look with no tiled sprite. It must come before the renderer, which it extends. */
export async function loadGraphics({ sprites = {} }: Look): Promise<typeof Graphics | undefined> {
  const looks = Object.values(sprites).flat()
  if (!looks.some((each) => typeof each === 'object' && each.fit === 'tile')) return undefined
  if (!(import.meta as BuiltMeta).env?.ORRERY_APART) return Graphics
  return (await import('./graphics.ts').catch(unfetched)).Graphics
}
