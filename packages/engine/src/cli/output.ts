// Every file that a command writes goes through here, so that none replaces a person's own.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { extname } from 'node:path'

/** A file that a command writes afresh on each run, and knows again by how it starts. */
export interface Output {
  readonly path: string
  readonly start: string
}

/** A file as text, without the byte order mark and the carriage returns that Windows may add. */
export function readText(path: string): string {
  return new TextDecoder().decode(readFileSync(path)).replaceAll('\r\n', '\n')
}

/** Throws if something else is at an output's path. */
export function checkOutput({ path, start }: Output): void {
  if (!existsSync(path) || readText(path).startsWith(start)) return
  throw new Error(
    `${path} was not written by orrery, so it is left as it is. Move it, and run this again.`,
  )
}

/** An unchanged file keeps its date, so that no watcher is woken. */
export function writeOutput(output: Output, text: string): void {
  checkOutput(output)
  if (!existsSync(output.path) || readText(output.path) !== text) writeFileSync(output.path, text)
}

/** Writes bytes under a name, or a numbered one if other bytes have it. Returns the name. */
export function writeUnderFreeName(wanted: string, bytes: Uint8Array): string {
  const stem = wanted.slice(0, -extname(wanted).length)
  for (let number = 1; ; number++) {
    const path = number === 1 ? wanted : `${stem}-${number}${extname(wanted)}`
    if (!existsSync(path)) writeFileSync(path, bytes, { flag: 'wx' })
    if (readFileSync(path).equals(bytes)) return path
  }
}
