import { isRecord } from '../schema/faults.ts'

/**
 * Makes parsed JSON files, by name, into a definition's `levels`. The compiler cannot see into them,
 * so `defineGame` checks them when it runs, and names the file of any fault.
 */
export function levelsFromFiles(files: Readonly<Record<string, unknown>>): never[] {
  return Object.entries(files).map(([file, level]) => {
    if (!isRecord(level)) throw new Error(`${file}: expected an object.`)
    return { ...level, file } as never
  })
}
