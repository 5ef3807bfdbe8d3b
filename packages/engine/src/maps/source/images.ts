import { encode } from 'fast-png'
import { imageMeta } from 'image-meta'
import { flatten, isAseprite } from './aseprite.ts'
import { failToRead, once, type Reference, readFile, type Source } from './files.ts'
import { encodeBase64 } from './host.ts'
import { reasonOf } from './refusal.ts'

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

/** LDtk takes Aseprite's own files as images, which no browser draws. */
function convertAseprite(reference: Reference, bytes: Uint8Array): Picture {
  try {
    const image = flatten(bytes)
    const url = `data:image/png;base64,${encodeBase64(encode(image))}`
    return { url, width: image.width, height: image.height }
  } catch (error) {
    const reason = error instanceof RangeError ? 'it is damaged or cut short' : reasonOf(error)
    return failToRead(reference, `${reason}. Export it as a PNG`)
  }
}

export function readPicture(source: Source, reference: Reference): Promise<Picture> {
  return once(source, `image ${reference.url}`, async () => {
    const { url, bytes } = await readFile(source, reference)
    if (isAseprite(bytes)) return convertAseprite(reference, bytes)
    const { type = '', width = 0, height = 0 } = measure(bytes)
    if (DRAWN_BY_BROWSERS.includes(type)) return { url, width, height }
    return failToRead(
      reference,
      'it is not a PNG, JPEG, GIF, WebP, AVIF, BMP, SVG or Aseprite image',
    )
  })
}
