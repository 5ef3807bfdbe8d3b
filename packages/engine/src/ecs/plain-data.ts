// Any plain data as a list of numbers. JSON would lose -0, NaN, Infinity and undefined.

enum Tag {
  Number,
  NewText,
  KnownText,
  List,
  Record,
  /** It and those above it are the constants, in order. */
  Constant,
}

const CONSTANTS: readonly unknown[] = [undefined, null, false, true]
const DEEPEST = 32

/** Returns a function that appends a value to some numbers. Each text is spelt out only once. */
export function createPacker(out: number[]): (value: unknown) => void {
  const texts = new Map<string, number>()

  function packText(text: string): void {
    const known = texts.get(text)
    if (known !== undefined) {
      out.push(Tag.KnownText, known)
      return
    }
    texts.set(text, texts.size)
    out.push(Tag.NewText, text.length)
    for (let i = 0; i < text.length; i++) out.push(text.charCodeAt(i))
  }

  function pack(value: unknown, depth: number): void {
    if (depth > DEEPEST) throw new Error('An event must be plain data, but one holds itself.')
    if (typeof value === 'number') out.push(Tag.Number, value)
    else if (typeof value === 'string') packText(value)
    else if (typeof value !== 'object' || !value) {
      out.push(Tag.Constant + Math.max(0, CONSTANTS.indexOf(value)))
    } else {
      const isList = Array.isArray(value)
      const items = isList ? value : Object.entries(value).flat()
      out.push(isList ? Tag.List : Tag.Record, items.length)
      for (const item of items) pack(item, depth + 1)
    }
  }

  return (value) => pack(value, 0)
}

/** Returns a function that reads back the values of one packer, in order. */
export function createUnpacker(next: () => number): () => unknown {
  const texts: string[] = []

  function unpack(): unknown {
    const tag: Tag = next()
    if (tag >= Tag.Constant) return CONSTANTS[tag - Tag.Constant]
    if (tag === Tag.Number) return next()
    if (tag === Tag.KnownText) return texts[next()]
    const length = next()
    if (tag === Tag.List) return Array.from({ length }, unpack)
    if (tag === Tag.Record) {
      return Object.fromEntries(Array.from({ length: length / 2 }, () => [unpack(), unpack()]))
    }
    texts.push(Array.from({ length }, () => String.fromCharCode(next())).join(''))
    return texts.at(-1)
  }

  return unpack
}
