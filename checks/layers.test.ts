import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join, relative, sep } from 'node:path'
import { expect, test } from 'vitest'
import { ENGINE, importsIn, sourcesIn } from './sources.ts'

/** The engine's folders. Each may import only itself and those before it. */
const LAYERS = [
  'math',
  'schema',
  'ecs',
  'game',
  'systems',
  'maps',
  'replay',
  'net',
  'online',
  'testing',
  'view',
  'input',
  'audio',
  'shell',
  'devtools',
  'cli',
]
const GAMES = readdirSync('apps').filter((name) => existsSync(`apps/${name}/src/game.ts`))

const importsOf = (file) => importsIn(file).map(({ from }) => from)
const inEngine = (file) => relative(ENGINE, file).split(sep)

/** Each import of one of the engine's files by another. The entries only list exports. */
const LINKS = sourcesIn(ENGINE)
  .filter((file) => inEngine(file).length > 1)
  .flatMap((file) =>
    importsIn(file)
      .filter(({ target }) => target)
      .map((each) => ({ file, ...each })),
  )

test("the engine's imports run one way", () => {
  const layerOf = (file) => LAYERS.indexOf(inEngine(file)[0])
  const upward = LINKS.filter(
    ({ file, target }) => layerOf(target) < 0 || layerOf(target) > layerOf(file),
  )
  expect(LINKS.length).toBeGreaterThan(500)
  expect(upward.map(({ file, from }) => `${file} imports ${from}`)).toEqual([])
})

/** The two parts of a folder that an import runs between. A folder's own files count as one part. */
function partsOf({ file, target }) {
  const [here, there] = [file, target].map((each) => [...inEngine(each).slice(0, -1), '*'])
  const depth = here.findIndex((name, i) => name !== there[i])
  return depth < 0 ? [] : [[here, there].map((path) => path.slice(0, depth + 1).join('/'))]
}

/** The edges that are left once nothing more can be peeled off either end: those of the cycles. */
function inCycles(edges) {
  const [starts, ends] = [0, 1].map((side) => new Set(edges.map((edge) => edge[side])))
  const kept = edges.filter(([start, end]) => ends.has(start) && starts.has(end))
  return kept.length === edges.length
    ? [...new Set(kept.map((edge) => edge.join(' > ')))]
    : inCycles(kept)
}

test("no two folders, at any depth, import each other's values", () => {
  const edges = LINKS.filter(({ hasValues }) => hasValues).flatMap(partsOf)
  expect(inCycles(edges)).toEqual([])
  expect(inCycles([...edges, ['systems/movement', 'systems/gravity']])).not.toEqual([])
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
