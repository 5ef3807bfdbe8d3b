// A bundler cannot tell that a declaration has no side effect, but it does drop whole files. So the
// simulation's source files stay apart in its build: `src/ecs/query.ts` becomes `ecs.query.js`.
import { readdirSync, readFileSync } from 'node:fs'
import { join, resolve, sep } from 'node:path'
import type { Options } from 'tsup'

const SIMULATION =
  /^(math|schema|ecs|game|systems|maps)[\\/].+(?<!\.test|\.fixture|[\\/]index)\.ts$/

const sources = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => SIMULATION.test(file))
  .map((file) => ({ path: resolve('src', file), name: file.slice(0, -3).replaceAll(sep, '.') }))

/** Their entries, by the name of the output. */
export const separateFiles = Object.fromEntries(sources.map(({ name, path }) => [name, path]))

// esbuild writes an enum's members as plain numbers only where it follows the import.
const importedByName = new Map(
  sources
    .filter(({ path }) => !/^export (const )?enum /m.test(readFileSync(path, 'utf8')))
    .map(({ name, path }) => [path, `./${name}.js`]),
)

/** Leaves imports of those files as they are, so that a bundle has them in the source's order. */
export const keepFilesApart: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'keep-files-apart',
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ path, resolveDir, kind }) => {
      const output = kind !== 'entry-point' && importedByName.get(join(resolveDir, path))
      return output ? { path: output, external: true } : undefined
    })
  },
}
