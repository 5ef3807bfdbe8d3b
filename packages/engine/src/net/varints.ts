// 32-bit integers as bytes: zigzag, then seven bits a byte, so that small ones of either sign are short.

export function toVarints(numbers: readonly number[]): Uint8Array {
  const bytes: number[] = []
  for (const number of numbers) {
    let rest = ((number << 1) ^ (number >> 31)) >>> 0
    for (; rest > 0x7f; rest >>>= 7) bytes.push((rest & 0x7f) | 0x80)
    bytes.push(rest)
  }
  return Uint8Array.from(bytes)
}

/** Any bytes give some numbers. It is for a checksum to tell whether they are the ones that were sent. */
export function fromVarints(bytes: Uint8Array): number[] {
  const numbers: number[] = []
  let [bits, shift] = [0, 0]
  for (const byte of bytes) {
    bits |= (byte & 0x7f) << shift
    shift += 7
    if (byte > 0x7f) continue
    numbers.push((bits >>> 1) ^ -(bits & 1))
    bits = shift = 0
  }
  return numbers
}
