import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

/** A game, as its own `package.json` describes it. */
export interface Listing {
  /** Its folder's name, which is also its id and its address on the site. */
  readonly id: string
  readonly folder: string
  readonly title: string
  readonly description: string
  readonly controls: string
  /** Whether its shell has a daily run. */
  readonly daily?: boolean
  /** The file name of its title picture. */
  readonly poster: string
}

const APPS = fileURLToPath(new URL('../..', import.meta.url))

/** Every app whose `package.json` has an `arcade` entry. */
export function findGames(): Listing[] {
  return readdirSync(APPS).flatMap((id) => {
    const folder = join(APPS, id)
    if (!existsSync(join(folder, 'package.json'))) return []
    const { arcade, description } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
    if (!arcade) return []
    const poster = readdirSync(join(folder, 'art')).find((name) => name.startsWith('title.'))
    if (!poster) throw new Error(`${id} has no art/title picture for its card.`)
    return [{ id, folder, description, poster, ...arcade }]
  })
}
