// Cuts a line into pieces that can be painted apart and still read as one. Each digit is a piece, so a
// number that changes needs no new texture. Other letters stay together, since many scripts join them.

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefe\u200f\u202b\u202e\u2067\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u
/** With only these, all runs from right to left but the numbers. */
const WHOLLY_RIGHT_TO_LEFT = /^[\p{sc=Hebrew}\p{sc=Arabic}\p{M}\p{Nd} .,:/!?]*$/u
/** A digit with a mark on it, as in a keycap emoji, is not one. */
const DIGIT = /(\p{Nd}(?!\p{M}))/u
const NUMBER = /(\p{Nd}+(?:[.,:/]\p{Nd}+)*)/u

const cutAtDigits = (text: string): string[] => text.split(DIGIT).filter(Boolean)

/** A line's pieces, from left to right. */
export function piecesOf(line: string): string[] {
  if (!RIGHT_TO_LEFT.test(line)) return cutAtDigits(line)
  // Only the browser can order mixed text. These marks have it take the direction from the first letter.
  if (!WHOLLY_RIGHT_TO_LEFT.test(line)) return [`\u2068${line}\u2069`]
  // Between these marks, a piece's spaces and stops run from right to left too.
  return line
    .split(NUMBER)
    .map((part, i) => (i % 2 === 1 || part === '' ? cutAtDigits(part) : [`\u200f${part}\u200f`]))
    .reverse()
    .flat()
}
