// A project in an address: its JSON, gzipped, in base64url. A fragment is never sent to a server.
import { type Project, readProject, writeProject } from '../project.ts'

/** A project of more bytes than this is refused, and its link is not unpacked any further. */
const LARGEST = 500_000

const TOO_LARGE = `It holds more than ${LARGEST / 1000} KB of code.`

export async function packProject(project: Project): Promise<string> {
  const text = new Blob([writeProject(project)])
  if (text.size > LARGEST) throw new Error(`This draft cannot be a link. ${TOO_LARGE}`)
  const packed = new Response(text.stream().pipeThrough(new CompressionStream('gzip')))
  const bytes = new Uint8Array(await packed.arrayBuffer())
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')
}

async function unzip(code: string): Promise<string> {
  const binary = atob(code.replaceAll('-', '+').replaceAll('_', '/'))
  const zipped = new Blob([Uint8Array.from(binary, (each) => each.charCodeAt(0))])
  const reader = zipped.stream().pipeThrough(new DecompressionStream('gzip')).getReader()
  const parts: BlobPart[] = []
  let size = 0
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length
    if (size > LARGEST) throw new RangeError(TOO_LARGE)
    parts.push(read.value)
  }
  return new Blob(parts).text()
}

export async function unpackProject(code: string): Promise<Project> {
  const text = await unzip(code).catch((error) => {
    throw error instanceof RangeError ? error : new Error('It is damaged or cut short.')
  })
  return readProject(text)
}
