/** Stirs 32 bits so that each bit of the input flips about half of the output. */
export function scramble(bits: number): number {
  let x = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad)
  x = Math.imul(x ^ (x >>> 15), 0x735a2d97)
  return (x ^ (x >>> 15)) >>> 0
}

/** A 64-bit digest, as two halves. It detects accidents and is no defence against forgery. */
export function digest(words: Int32Array): [number, number] {
  let low = 0x243f6a88
  let high = 0x13198a2e
  for (let i = 0; i < words.length; i++) {
    low = Math.imul(low ^ words[i], 0x2c1b3c6d)
    low ^= low >>> 15
    high = Math.imul(((high << 13) | (high >>> 19)) + words[i], 0x297a2d39)
  }
  return [scramble(low ^ words.length), scramble(high ^ low)]
}

/** A 32-bit digest of a text. */
export function digestText(text: string): number {
  return digest(Int32Array.from(text, (letter) => letter.codePointAt(0) ?? 0))[1]
}
