import { cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { createServer } from 'vite'
import { test as base, expect, frames, stopClock, unplugSpeakers, whenLoaded } from './test.ts'

const STARTER = 'packages/create/template'

/** Vite bundles these where the engine is installed. Linked, as it is here, it would be served file by file. */
const ENGINE_ENTRIES = [
  '',
  '/browser',
  '/devtools',
  '/maps',
  '/mechanics',
  '/replay',
  '/testing',
].map((entry) => `@orrery/engine${entry}`)

/** Where a test's copy is. A worker uses one folder for each game, so that Vite can keep what it has bundled. */
export const projectFolder = ({ project, workerIndex }, id = 'starter') =>
  join(project.outputDir, `${id}-${workerIndex}`)

/** Copies a game, or the starter, and gives it the engine. Returns what changes one of its files. */
export function copyProject(root, id) {
  for (const name of ['src', 'art', 'index.html', 'package.json', 'vite.config.ts'])
    cpSync(join(id ? `apps/${id}` : STARTER, name), join(root, name), { recursive: true })
  symlinkSync(
    resolve(id ? `apps/${id}` : 'packages/create', 'node_modules'),
    join(root, 'node_modules'),
  )
  return (file, from, to) => {
    const text = readFileSync(join(root, file), 'utf8')
    if (!text.includes(from)) throw new Error(`${file} has no ${from}`)
    writeFileSync(join(root, file), text.replace(from, to))
  }
}

/** Saves a change, and waits until a new copy of the game has replaced the old, in the same page. */
export async function replacing(page, save) {
  await page.evaluate(() => Object.assign(window, { replaced: handle }))
  save()
  await expect
    .poll(() => page.evaluate(() => window.replaced?.app.signal.aborted), { intervals: [50] })
    .toBe(true)
}

export const test = base.extend({
  /** Opens a copy of a game under Vite's development server. `prepare` may change its files first. */
  serveProject: async ({ page }, use, info) => {
    let server = null
    // Any build by Vite leaves this set to production, for the whole process and its workers.
    process.env.NODE_ENV = 'development'
    await use(async ({ id, base, prepare } = {}) => {
      const root = projectFolder(info, id)
      rmSync(root, { recursive: true, force: true })
      const edit = copyProject(root, id)
      prepare?.(edit)
      server = await createServer({
        root,
        base,
        cacheDir: `${root}-cache`,
        optimizeDeps: { include: ENGINE_ENTRIES },
        logLevel: 'silent',
        server: { host: '127.0.0.1', port: 0, fs: { allow: [resolve('.')] } },
      })
      await server.listen()
      await stopClock(page)
      await unplugSpeakers(page)
      await page.goto(server.resolvedUrls.local[0])
      return edit
    })
    await page.close()
    await server?.close()
    process.env.NODE_ENV = 'production'
  },

  /** The same, and starts a run. */
  develop: ({ page, serveProject }, use) =>
    use(async (project) => {
      const edit = await serveProject(project)
      await whenLoaded(page)
      await page.getByRole('button', { name: /^(Play|Start)$/ }).click()
      await frames(page, 2)
      return edit
    }),
})
