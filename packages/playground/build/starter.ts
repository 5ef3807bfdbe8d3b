// Packs what `npm run create` makes, less the game. A download adds the draft to it.
import { execFile } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { zipSync } from 'fflate'
import { pathOf, readFolder, type Written } from './folders.ts'

export async function packStarter(): Promise<Written> {
  const scratch = mkdtempSync(join(tmpdir(), 'orrery-'))
  const project = join(scratch, 'my-game')
  try {
    const create = [pathOf('../create/create.js'), project, '--template', 'slingshot']
    await promisify(execFile)(process.execPath, create)
    const files = readFolder(project).filter(([path]) => !path.startsWith('src/'))
    return { 'starter.zip': zipSync(Object.fromEntries(files), { level: 0 }) }
  } finally {
    rmSync(scratch, { recursive: true })
  }
}
