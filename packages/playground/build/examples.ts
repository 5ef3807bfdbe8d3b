// Packs each of the engine's examples as one JSON file.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { loadMaps } from '@orrery/engine/maps'
import { lookup } from 'mrmime'
import { GALLERY } from '../src/gallery.ts'
import { type Example, isCodeFile } from '../src/project.ts'
import { pathOf, readFolder, type Written } from './folders.ts'

const EXAMPLES = pathOf('../engine/examples')

const dataUrl = (path: string, bytes: Buffer): string =>
  `data:${lookup(path) ?? 'application/octet-stream'};base64,${bytes.toString('base64')}`

/** The sandbox can fetch nothing, so maps are read here, and carry their pictures. */
async function mapsAsJson(path: string): Promise<string> {
  return JSON.stringify(await loadMaps(path), (key, value) => {
    if (value instanceof Uint32Array) return [...value]
    const isPicture = key === 'url' && String(value).startsWith('file:')
    return isPicture ? dataUrl(value, readFileSync(fileURLToPath(value))) : value
  })
}

async function packExample(name: string): Promise<Example> {
  const example: Example = { files: {}, assets: { urls: {}, json: {} } }
  const { urls, json } = example.assets
  for (const [path, bytes] of readFolder(join(EXAMPLES, name))) {
    if (isCodeFile(path)) example.files[path] = bytes.toString()
    else urls[path] = dataUrl(path, bytes)
    if (path.endsWith('.json')) json[path] = bytes.toString()
    if (/\.(tmx|tmj|world|ldtk)$/.test(path))
      json[path] = await mapsAsJson(join(EXAMPLES, name, path))
  }
  return example
}

export async function packExamples(): Promise<Written> {
  const written: Written = {}
  for (const name of readdirSync(EXAMPLES)) {
    if (!existsSync(join(EXAMPLES, name, 'game.ts'))) continue
    if (!(name in GALLERY)) throw new Error(`Add the example ${name} to src/gallery.ts.`)
    written[`examples/${name}.json`] = JSON.stringify(await packExample(name))
  }
  return written
}
