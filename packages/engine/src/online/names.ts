/** In code points. */
export const LONGEST_NAME = 16

/** A name that is short, and has nothing in it to reorder or to tower over the text round it. */
export function tidyName(typed: string): string {
  const plain = typed
    .replace(/\s+/g, ' ')
    .replace(/\p{C}/gu, '')
    .replace(/(\p{M}{3})\p{M}+/gu, '$1')
  return [...plain.trim()].slice(0, LONGEST_NAME).join('').trim()
}
