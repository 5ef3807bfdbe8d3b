import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'

const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
  ...readdirSync('apps')
    .map((name) => `apps/${name}/README.md`)
    .filter(existsSync),
]

const samplesOf = (page) =>
  [...readFileSync(page, 'utf8').matchAll(/^```ts\n(.*?)^```/gms)].map(([, code]) => code)

test("the README's first program is the slingshot example, which the tests run", () => {
  const files = ['game.ts', 'main.ts', 'game.test.ts'].map(
    (name) => `// ${name}\n${readFileSync(`packages/engine/examples/slingshot/${name}`, 'utf8')}`,
  )
  expect(samplesOf('README.md')).toEqual(files)
})

test('every code sample compiles', () => {
  // The samples of a page share a folder, where one that starts with a file name can be imported.
  const samples = new Map(
    PAGES.flatMap((page) =>
      samplesOf(page).map((code, i) => [
        resolve(
          'packages/create',
          page,
          code.match(/^\/\/ (\S+\.ts)\n/)?.[1] ?? `sample-${i + 1}.ts`,
        ),
        code,
      ]),
    ),
  )
  const { options } = ts.getParsedCommandLineOfConfigFile(
    'packages/create/template/tsconfig.json',
    {},
    ts.sys,
  )
  const host = ts.createCompilerHost(options)
  host.readFile = (name) => samples.get(name) ?? ts.sys.readFile(name)
  host.fileExists = (name) => samples.has(name) || ts.sys.fileExists(name)
  host.directoryExists = undefined
  const errors = ts.getPreEmitDiagnostics(ts.createProgram([...samples.keys()], options, host))
  expect(samples.size).toBe(PAGES.flatMap(samplesOf).length)
  expect(errors.map((error) => ts.formatDiagnostic(error, host))).toEqual([])
})

test.each(PAGES)('every link in %s leads somewhere', (page) => {
  const links = [...readFileSync(page, 'utf8').matchAll(/\]\(([^)#]+)/g)].map(([, link]) => link)
  expect(links.filter((link) => !existsSync(join(dirname(page), link)))).toEqual([])
})
