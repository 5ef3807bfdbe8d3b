import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join, sep } from 'node:path'
import { fileURLToPath } from 'node:url'

/** Files by their paths, with forward slashes. */
export type Written = Record<string, string | Uint8Array>

/** The path of something in this package, or beside it. */
export const pathOf = (name: string): string => join(fileURLToPath(import.meta.url), '../..', name)

/** Every file in a folder, at any depth. */
export function readFolder(folder: string): [path: string, bytes: Buffer][] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .sort()
    .map((path) => [path.replaceAll(sep, '/'), readFileSync(join(folder, path))])
}
