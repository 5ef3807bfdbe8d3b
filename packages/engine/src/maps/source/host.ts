// What the loader needs of Node or of a browser. The simulation's types know neither.

interface Address {
  readonly href: string
  readonly origin: string
  readonly pathname: string
}

interface Reply {
  readonly ok: boolean
  readonly status: number
  readonly url: string
  readonly body: {
    getReader(): { read(): Promise<{ value?: Uint8Array }>; cancel(): Promise<void> }
  } | null
}

interface NodeModules {
  'node:url': { pathToFileURL(path: string): Address }
  'node:fs/promises': {
    readFile(file: Address): Promise<Uint8Array>
    readdir(folder: Address): Promise<string[]>
    stat(file: Address): Promise<{ size: number; isFile(): boolean }>
  }
}

declare const URL: new (url: string, base?: string) => Address
declare const TextDecoder: new (
  encoding: string,
  options: { fatal: boolean },
) => { decode(bytes: Uint8Array): string }
declare const location: Address | undefined
declare const process: { getBuiltinModule?(name: string): unknown } | undefined
declare function fetch(url: string, options: { redirect: 'follow' | 'error' }): Promise<Reply>
declare function btoa(binary: string): string
declare function atob(text: string): string

/** The size of the largest file that is read. */
const MOST_BYTES = 256 << 20

const TOO_LARGE = 'it is past the limit of 256 MB'

/** One of Node's modules, if this is Node. An import would make a browser's bundler complain. */
function builtIn<Name extends keyof NodeModules>(name: Name): NodeModules[Name] | undefined {
  if (typeof process === 'undefined') return undefined
  return process.getBuiltinModule?.(name) as NodeModules[Name] | undefined
}

export const parseAddress = (url: string, base?: string): Address => new URL(url, base)

/** Whether some text begins with a URL's scheme. One letter is a Windows drive. */
export const hasScheme = (text: string): boolean => /^[a-z][a-z\d+.-]+:/i.test(text)

/** The full URL of a URL or a path. */
export function addressOf(given: string): string {
  if (hasScheme(given)) return new URL(given).href
  const inNode = builtIn('node:url')?.pathToFileURL(given)
  return (inNode ?? new URL(given, typeof location === 'undefined' ? undefined : location.href))
    .href
}

async function readFromDisk(url: string): Promise<Uint8Array> {
  const disk = builtIn('node:fs/promises')
  if (!disk) throw new Error('only Node reads file: URLs')
  const entry = await disk.stat(new URL(url)).catch((error) => {
    throw error.code === 'ENOENT' ? new Error('there is no such file') : error
  })
  if (!entry.isFile()) throw new Error('it is not a file')
  if (entry.size > MOST_BYTES) throw new Error(TOO_LARGE)
  return disk.readFile(new URL(url))
}

async function readBody({ body }: Reply): Promise<Uint8Array> {
  const reader = body?.getReader()
  const parts: { at: number; bytes: Uint8Array }[] = []
  let size = 0
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    parts.push({ at: size, bytes: part.value })
    size += part.value.length
    if (size <= MOST_BYTES) continue
    await reader?.cancel()
    throw new Error(TOO_LARGE)
  }
  const whole = new Uint8Array(size)
  for (const { at, bytes } of parts) whole.set(bytes, at)
  return whole
}

/** A file's bytes, and where they came from after any redirects. */
export async function readBytes(
  url: string,
  redirect: 'follow' | 'error',
): Promise<{ url: string; bytes: Uint8Array }> {
  if (url.startsWith('file:')) return { url, bytes: await readFromDisk(url) }
  const reply = await fetch(url, { redirect })
  if (!reply.ok) throw new Error(`the server answered ${reply.status}`)
  return { url: reply.url || url, bytes: await readBody(reply) }
}

/** The names in a folder, or nothing where folders cannot be listed. */
export async function listFolder(url: string): Promise<string[] | undefined> {
  return url.startsWith('file:') ? builtIn('node:fs/promises')?.readdir(new URL(url)) : undefined
}

/** Throws unless the bytes are UTF-8, or UTF-16 with a byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8'
  return new TextDecoder(encoding, { fatal: true }).decode(bytes)
}

export function decodeBase64(text: string): Uint8Array {
  const binary = atob(text)
  const bytes = new Uint8Array(binary.length)
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i)
  return bytes
}

export const encodeBase64 = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
