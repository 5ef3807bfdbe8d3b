import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'

/** The engine's folders. Each may import only itself and those before it. */
const LAYERS = [
  'math',
  'schema',
  'ecs',
  'systems',
  'game',
  'replay',
  'testing',
  'view',
  'input',
  'audio',
  'shell',
  'devtools',
  'cli',
]
const ENGINE = 'packages/engine/src'
const GAMES = readdirSync('apps').filter((name) => existsSync(`apps/${name}/src/game.ts`))

const sourcesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /(?<!\.test|\.fixture)\.ts$/.test(name))
    .map((name) => join(folder, name))

const importsOf = (file) =>
  ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles.map(({ fileName }) => fileName)

test("the engine's imports run one way", () => {
  const layerOf = (file) => LAYERS.indexOf(relative(ENGINE, file).split(/[\\/]/)[0])
  const files = sourcesIn(ENGINE).filter((file) => dirname(relative(ENGINE, file)) !== '.')
  const upward = files.flatMap((file) =>
    importsOf(file)
      .filter((name) => name.startsWith('.'))
      .filter(
        (name) =>
          ![...LAYERS.keys()]
            .slice(0, layerOf(file) + 1)
            .includes(layerOf(join(dirname(file), name))),
      )
      .map((name) => `${file} imports ${name}`),
  )
  expect(files.length).toBeGreaterThan(100)
  expect(upward).toEqual([])
})

test('the engine names no game', () => {
  const names = /croc|marshland|disco\b|cargo scramble|hawkins|isabeau/i
  expect(sourcesIn(ENGINE).filter((file) => names.test(readFileSync(file, 'utf8')))).toEqual([])
})

test.each(GAMES)(
  "%s imports only its own files, the engine's public entries, PixiJS and fonts",
  (game) => {
    const isAllowed = (file, name) =>
      name.startsWith('.')
        ? !relative(`apps/${game}`, join(dirname(file), name)).startsWith('..')
        : /^(@orrery\/engine(\/\w+)?|pixi\.js|@fontsource\/.+)$/.test(name)
    expect(
      sourcesIn(`apps/${game}/src`).flatMap((file) =>
        importsOf(file).filter((name) => !isAllowed(file, name)),
      ),
    ).toEqual([])
  },
)

test.each(GAMES)('no byte of the inspector is in the build of %s', (game) => {
  const folder = `apps/${game}/dist/assets`
  const code = readdirSync(folder)
    .filter((name) => name.endsWith('.js'))
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .join('')
  expect(code).toContain('orrery-pause')
  expect(code).not.toMatch(/orrery-inspector|orrery-timeline|tweakpane|tp-fldv|vite:afterUpdate/i)
})
