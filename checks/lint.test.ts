// The linter and the compiler must refuse, in simulation code, what would make a run differ.
import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import ts from 'typescript'
import { afterAll, expect, test } from 'vitest'

const folder = mkdtempSync(join(tmpdir(), 'orrery-lint-'))
for (const file of ['biome.json', '.gitignore', 'scripts/same-everywhere.grit'])
  cpSync(file, join(folder, file))
afterAll(() => rmSync(folder, { recursive: true }))

/** The numbers of the lines that the linter refuses in a file at this path. */
function refusedLines(path, lines) {
  mkdirSync(dirname(join(folder, path)), { recursive: true })
  writeFileSync(join(folder, path), lines.join('\n'))
  const { stdout } = spawnSync(
    resolve('node_modules/.bin/biome'),
    ['lint', '--reporter=github', '--max-diagnostics=99', path],
    { cwd: folder, encoding: 'utf8' },
  )
  return [
    ...new Set([...stdout.matchAll(/^::error.*?,line=(\d+)/gm)].map((match) => Number(match[1]))),
  ].sort((a, b) => a - b)
}

const BANNED = [
  ...['sin', 'cos', 'tan', 'atan2', 'exp', 'log', 'pow', 'hypot', 'cbrt', 'random'].map(
    (name) => `Math.${name}(1, 2)`,
  ),
  ...[
    '2 ** 0.5',
    'Date.now()',
    'new Date()',
    'performance.now()',
    'setTimeout(Number)',
    'document.title',
  ],
].map((code, i) => `export const value${i} = ${code}`)
const SAMPLE = [
  ...BANNED,
  "export { Sprite } from 'pixi.js'",
  'export const fine = Math.sqrt(Math.abs(Math.round(2)))',
]

test.each([
  ...['math', 'schema', 'ecs', 'game', 'systems/new', 'replay', 'testing'].map(
    (name) => `packages/engine/src/${name}/sample.ts`,
  ),
  ...['game', 'bot', 'systems/sample'].map((name) => `apps/sample/src/${name}.ts`),
])('the linter refuses each banned thing in %s', (path) => {
  expect(refusedLines(path, SAMPLE)).toEqual(SAMPLE.slice(0, -1).map((_, i) => i + 1))
})

test.each(['packages/engine/src/view/sample.ts', 'apps/sample/src/look.ts'])(
  'and allows it in %s',
  (path) => {
    expect(refusedLines(path, SAMPLE)).toEqual([])
  },
)

test("the linter refuses two files that import each other's values", () => {
  const importing = (other, own) => [
    `import { ${other} } from './${other}.ts'`,
    `export const ${own} = () => ${other}`,
  ]
  refusedLines('packages/engine/src/view/hen.ts', importing('egg', 'hen'))
  expect(refusedLines('packages/engine/src/view/egg.ts', importing('hen', 'egg'))).toEqual([1])
})

test("the simulation's folders are compiled without the DOM's types", () => {
  const { fileNames, options } = ts.getParsedCommandLineOfConfigFile(
    'packages/engine/tsconfig.headless.json',
    {},
    ts.sys,
  )
  const files = ts
    .createProgram(fileNames, options)
    .getSourceFiles()
    .map(({ fileName }) => fileName)
  expect(files.filter((name) => name.endsWith('/collision.ts'))).toHaveLength(1)
  expect(files.filter((name) => /lib\.dom|pixi|@types\/node/.test(name))).toEqual([])
})
