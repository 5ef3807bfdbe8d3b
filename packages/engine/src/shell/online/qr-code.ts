import { encode } from 'uqr'
import { element } from '../screens/dom.ts'

/** A text as a QR code, with one pixel to a module. Undefined if it is too long for one. */
export function qrCode(text: string): HTMLCanvasElement | undefined {
  try {
    const { data, size } = encode(text, { border: 3 })
    const properties = { className: 'orrery-qr', role: 'img', ariaLabel: 'QR code of the link' }
    const canvas = element('canvas', { ...properties, width: size, height: size })
    // A canvas that is kept off the GPU outlives its reset.
    const context = canvas.getContext('2d', { willReadFrequently: true })
    for (const [y, row] of data.entries())
      for (const [x, isDark] of row.entries()) if (isDark) context?.fillRect(x, y, 1, 1)
    return canvas
  } catch {
    return undefined
  }
}
