import { imageMeta } from 'image-meta'
import { failToRead, once, type Reference, readFile, type Source } from './files.ts'

/** An image that is known to be there. */
export interface Picture {
  readonly url: string
  readonly width: number
  readonly height: number
}

const DRAWN_BY_BROWSERS = ['png', 'jpg', 'gif', 'webp', 'avif', 'bmp', 'svg']

function measure(bytes: Uint8Array): { type?: string; width?: number; height?: number } {
  try {
    return imageMeta(bytes)
  } catch {
    return {}
  }
}

export function readPicture(source: Source, reference: Reference): Promise<Picture> {
  return once(source, `image ${reference.url}`, async () => {
    const { url, bytes } = await readFile(source, reference)
    const { type = '', width = 0, height = 0 } = measure(bytes)
    if (DRAWN_BY_BROWSERS.includes(type)) return { url, width, height }
    return failToRead(reference, 'it is not a PNG, JPEG, GIF, WebP, AVIF, BMP or SVG image')
  })
}
