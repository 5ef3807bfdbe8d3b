import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { attempt, sh, temporaryFolder } from './project.ts'

const MINUTES = 60_000

/** Prints what `play` is, and whether `navigator` is as it was. */
const IMPORT_ON_A_SERVER = [
  'const before = globalThis.navigator',
  "const { play } = await import('@orrery/engine/browser')",
  'console.log(typeof play, globalThis.navigator === before)',
].join('; ')

async function pack(folder) {
  await sh(`npm pack --ignore-scripts --pack-destination "${folder}"`, 'packages/engine')
  return join(folder, readdirSync(folder)[0])
}

/** The working tree as a repository of its own, so that changes not yet committed are checked too. */
async function repository(folder) {
  const files = (await sh('git ls-files -z --cached --others --exclude-standard'))
    .split('\0')
    .filter(existsSync)
  for (const file of files) cpSync(file, join(folder, file))
  await sh(
    'git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm copy',
    folder,
  )
  return `git+file://${folder}`
}

test.each([
  ['a packed tarball', pack],
  ['a git URL', repository],
])(
  'installed from %s, the first program type-checks, builds, imports on a server, and passes its test without PixiJS',
  async (_, source) => {
    const project = temporaryFolder()
    cpSync('packages/engine/examples/slingshot', join(project, 'src'), { recursive: true })
    cpSync('packages/create/template/tsconfig.json', join(project, 'tsconfig.json'))
    writeFileSync(join(project, 'package.json'), '{ "type": "module" }')
    writeFileSync(join(project, 'index.html'), '<script type="module" src="src/main.ts"></script>')
    await sh(
      `npm install "${await source(temporaryFolder())}" typescript@5.9.3 vite@8.4.6 vitest@4.1.12`,
      project,
    )
    expect(await sh('npx tsc && npx vite build', project)).toContain('built in')
    expect(await sh(`node --input-type=module -e "${IMPORT_ON_A_SERVER}"`, project)).toBe(
      'function true\n',
    )
    rmSync(join(project, 'node_modules/pixi.js'), { recursive: true })
    const output = await sh('npx vitest run && npx orrery playtest src/game.ts --seeds 1', project)
    expect(output).toMatch(/1 passed.*Every invariant held/s)
  },
  6 * MINUTES,
)

test('publint and attw find nothing wrong with the package', async () => {
  const tarball = await pack(temporaryFolder())
  expect(await sh(`npx publint --strict "${tarball}"`)).toContain('All good')
  expect(await sh(`npx attw --profile esm-only "${tarball}"`)).toContain('@orrery/engine/mechanics')
})

test("the root package, which a git URL installs, has the engine's dependencies and exports", () => {
  const [root, engine] = ['.', 'packages/engine'].map((folder) =>
    JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')),
  )
  expect(root.dependencies).toEqual(engine.dependencies)
  expect(root.peerDependencies).toEqual(engine.peerDependencies)
  expect(root.peerDependenciesMeta).toEqual(engine.peerDependenciesMeta)
  for (const paths of ['exports', 'sideEffects'])
    expect(JSON.stringify(root[paths]).replaceAll('/packages/engine', '')).toBe(
      JSON.stringify(engine[paths]),
    )
})

test('every package asks for the same Node, and a task refuses any other by name', async () => {
  const ranges = ['.', 'packages/engine', 'packages/create/template'].map(
    (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).engines.node,
  )
  expect(ranges).toEqual([ranges[0], ranges[0], ranges[0]])
  for (const version of ['18.20.0', '20.18.3', '21.7.3', '22.11.0', '23.11.0']) {
    const pretend = join(temporaryFolder(), 'version.cjs')
    writeFileSync(
      pretend,
      `Object.defineProperty(process.versions, 'node', { value: '${version}' })`,
    )
    expect(await attempt(`node --require "${pretend}" scripts/run.mjs api`)).toMatchObject({
      code: 1,
      output: `Orrery needs Node ${ranges[0]}, and this is ${version}.\n`,
    })
  }
})

test('a checkout has the same bytes where Git is set to write CRLF', async () => {
  const folder = temporaryFolder()
  const files = ['biome.json', '.ci/run', 'packages/engine/examples/breakout/knock.wav']
  await sh(`git -c core.autocrlf=true checkout-index --prefix="${folder}/" ${files.join(' ')}`)
  const written = await sh(`git hash-object --no-filters ${files.join(' ')}`, folder)
  expect(written).toBe(await sh(`git rev-parse :${files.join(' :')}`))
})

test('the workflow uses no action older than version 5, as those run on a retired Node', () => {
  const workflow = readFileSync('.github/workflows/site.yml', 'utf8')
  const actions = [...workflow.matchAll(/uses: (\S+)/g)].map(([, action]) => action)
  expect(actions.length).toBeGreaterThan(0)
  expect(actions.filter((action) => !(Number(action.split('@v')[1]) >= 5))).toEqual([])
})
