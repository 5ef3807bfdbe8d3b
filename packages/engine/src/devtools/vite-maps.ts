// Turns an imported map into a module, and reloads it when any file that it is made from changes.
import { existsSync, readFileSync, statSync } from 'node:fs'
import { dirname, join, resolve, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import { MAP_FILE, readMaps } from '../maps/load.ts'
import { createSource } from '../maps/source/files.ts'
import { writeMapModule } from './map-module.ts'
import type { DevServer, PluginContext, VitePlugin } from './vite-plugin.ts'

const TILESET = /^\s*(<\?xml[^>]*>\s*)?(<!--.*?-->\s*|<!DOCTYPE[^>]*>\s*)*<tileset\s/s

/** Vite cannot import a file whose name it would take for a query or a fragment. */
const isImportable = (url: string): boolean => url.startsWith('file:') && !/%(23|25|3F)/i.test(url)

function declareImage(build: PluginContext | undefined, name: string, url: string): string {
  if (isImportable(url))
    return `import ${name} from ${JSON.stringify(`${fileURLToPath(url).replaceAll(sep, '/')}?url`)}`
  const isFile = url.startsWith('file:')
  const source = isFile ? readFileSync(new URL(url)) : Buffer.from(url.split(',')[1], 'base64')
  const extension = isFile ? url.replace(/.*\./, '') : 'png'
  if (!build) {
    const type = extension === 'svg' ? 'svg+xml' : extension
    return `const ${name} = ${JSON.stringify(`data:image/${type};base64,${source.toString('base64')}`)}`
  }
  const asset = build.emitFile({ type: 'asset', name: `tiles.${extension}`, source })
  return `const ${name} = import.meta.ROLLUP_FILE_URL_${asset}`
}

/** The text of the project's tileset at an address, if that is what is there. */
function tilesetAt({ root, base }: DevServer['config'], address: string): string | undefined {
  if (!address.endsWith('.tsx') || !address.startsWith(base)) return undefined
  try {
    const path = join(root, decodeURIComponent(address.slice(base.length)))
    const text = path.startsWith(resolve(root) + sep) ? readFileSync(path, 'utf8') : ''
    return TILESET.test(text) ? text : undefined
  } catch {
    return undefined
  }
}

/** Vite would compile as TypeScript a tileset that `loadMaps` fetches. */
function serveTilesets({ config, middlewares }: DevServer): void {
  middlewares.use(({ url = '' }, response, next) => {
    const text = tilesetAt(config, url)
    if (text === undefined) return next()
    response.setHeader('Content-Type', 'text/plain; charset=utf-8')
    response.end(text)
  })
}

export function mapsPlugin(): VitePlugin {
  /** The files and folders that each map asked for, whether or not they were there. */
  const pathsByMap = new Map<string, string[]>()
  let server: DevServer | undefined

  async function load(context: PluginContext, id: string): Promise<string> {
    const source = createSource()
    try {
      const maps = await readMaps(source, id)
      return writeMapModule(maps, (name, url) =>
        declareImage(server ? undefined : context, name, url),
      )
    } catch (error) {
      throw Object.assign(error as Error, { id })
    } finally {
      const paths = [...source.urls].map((url) => resolve(fileURLToPath(url)))
      pathsByMap.set(id, paths)
      server?.watcher.add(paths)
      const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile()
      for (const path of paths.slice(1).filter(isFile)) context.addWatchFile(path)
    }
  }

  return {
    name: 'orrery:maps',
    configureServer(given) {
      server = given
      serveTilesets(given)
    },
    load(id) {
      return MAP_FILE.test(id) && !id.startsWith('\0') ? load(this, id) : undefined
    },
    hotUpdate({ type, file, modules }) {
      const changed = [resolve(file), ...(type === 'update' ? [] : [resolve(dirname(file))])]
      const maps = [...pathsByMap]
        .filter(([, paths]) => changed.some((path) => paths.includes(path)))
        .flatMap(([id]) => this.environment.moduleGraph.getModuleById(id) ?? [])
      return maps.length > 0 ? [...new Set([...modules, ...maps])] : undefined
    },
  }
}
