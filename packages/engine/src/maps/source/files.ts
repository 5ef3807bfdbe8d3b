// Finds and reads the files that a map refers to.
import { isRecord, quote } from '../../schema/faults.ts'
import { decodeText, hasScheme, parseAddress, readBytes } from './host.ts'
import { fail, type Place, reasonOf } from './refusal.ts'

/** The most cells that one file may make, over all its layers and maps. Each takes four bytes. */
const MOST_CELLS = 33_554_432

/** What one call of `loadMaps` has read. */
export interface Source {
  /** The URL of each file that was asked for, and of each folder that was listed. */
  readonly urls: Set<string>
  readonly made: Map<string, Promise<unknown>>
  cells: number
  /** The URL of the Tiled project, or false to do without. If it is not given, it is looked for. */
  readonly project?: string | false
}

/** A file to read, and what asked for it. */
export interface Reference {
  readonly url: string
  readonly from?: Place
  /** Such as `The tileset "../rock.tsx"`. */
  readonly subject?: string
}

export const createSource = (project?: string | false): Source => ({
  urls: new Set(),
  made: new Map(),
  cells: 0,
  project,
})

/** Makes something from a file only once, however many maps use it. */
export function once<Made>(source: Source, key: string, make: () => Promise<Made>): Promise<Made> {
  if (!source.made.has(key)) source.made.set(key, make())
  return source.made.get(key) as Promise<Made>
}

export function checkCells(place: Place, cells: number): void {
  if (cells > MOST_CELLS) fail(place, `This makes ${cells} cells, past the limit of ${MOST_CELLS}.`)
}

/** An empty grid, unless it would take the file past its limit. */
export function createCells(source: Source, place: Place, length: number): Uint32Array {
  source.cells += length
  checkCells(place, source.cells)
  return new Uint32Array(length)
}

/** Follows a path in a file. A map from a stranger must not make the game call another host. */
export function refer(from: Place, kind: string, path: string): Reference {
  const subject = `The ${kind} ${quote(path)}`
  const steps = path.split(/[\\/]/)
  if (steps[0] !== '' && !/^[a-z][a-z\d+.-]*:/i.test(path))
    return {
      url: parseAddress(steps.map(encodeURIComponent).join('/'), from.url).href,
      from,
      subject,
    }
  const { origin } = parseAddress(from.url)
  const url = hasScheme(path) ? path : origin + path
  if (from.url.startsWith('http') && url.startsWith(`${origin}/`) && !path.startsWith('//'))
    return { url, from, subject }
  return fail(from, `${subject} is not followed. Give its path from this file's folder.`)
}

export function failToRead({ url, from, subject }: Reference, reason: string): never {
  return fail(from ?? { url }, `${subject ?? 'It'} cannot be read: ${reason}.`)
}

export function readFile(source: Source, reference: Reference): ReturnType<typeof readBytes> {
  source.urls.add(reference.url)
  return readBytes(reference.url, reference.from ? 'error' : 'follow').catch((error) =>
    failToRead(reference, reasonOf(error)),
  )
}

export async function readText(
  source: Source,
  reference: Reference,
): Promise<{ file: Place; text: string }> {
  const { url, bytes } = await readFile(source, reference)
  let text: string
  try {
    text = decodeText(bytes).trimStart()
  } catch {
    return failToRead(reference, 'it is not text in UTF-8')
  }
  if (text === '') failToRead(reference, 'it is empty')
  // Many servers answer for a missing file with their front page.
  if (/^<(!doctype )?html/i.test(text)) failToRead(reference, 'it is a web page, so may be missing')
  return { file: { url }, text }
}

export function parseJson(file: Place, text: string): Record<string, unknown> {
  let data: unknown
  try {
    data = JSON.parse(text)
  } catch (error) {
    fail(file, `It is damaged or cut short, or is not JSON: ${reasonOf(error)}.`)
  }
  return isRecord(data) ? data : fail(file, `Expected an object, but found ${quote(data)}.`)
}
