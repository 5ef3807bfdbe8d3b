import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { unzipSync } from 'fflate'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { attempt, sh, temporaryFolder } from './project.ts'

const MINUTES = 60_000
const CREATE = resolve('packages/create/create.js')
const EXAMPLES = 'packages/engine/examples'
const TEMPLATES = readdirSync(EXAMPLES).filter((name) =>
  existsSync(join(EXAMPLES, name, 'game.ts')),
)

describe('a new project', () => {
  const home = mkdtempSync(join(tmpdir(), 'orrery-'))
  const starter = join(home, 'My first game')
  beforeAll(async () => {
    await sh(`npm run create -- "${starter}"`)
    await sh('npm install', starter)
  }, 6 * MINUTES)
  afterAll(() => rmSync(home, { recursive: true, force: true }))

  test("made by the README's commands, passes its tests, playtests, builds and is zipped", async () => {
    expect(readFileSync('README.md', 'utf8')).toContain(
      'npm run create -- ../my-game\ncd ../my-game\nnpm install\nnpm run dev',
    )
    const output = await sh('npm test && npm run playtest -- --seeds 1-3 && npm run zip', starter)
    expect(output).toMatch(/3 passed.*Every invariant held.*built in.*Wrote My first game.zip/s)
    expect(readFileSync(join(starter, 'src/game.ts'), 'utf8')).toContain("id: 'my-first-game'")
  })

  test.each(TEMPLATES)(
    'from the %s template, passes its tests, builds and is zipped',
    async (name) => {
      const project = join(home, `from-${name}`)
      await sh(`node "${CREATE}" "${project}" --template ${name}`)
      // Every project asks for the same packages, so one install serves them all.
      const [own, installed] = [project, starter].map((folder) => {
        const { dependencies, devDependencies } = JSON.parse(
          readFileSync(join(folder, 'package.json'), 'utf8'),
        )
        return { dependencies, devDependencies }
      })
      expect(own).toEqual(installed)
      symlinkSync(join(starter, 'node_modules'), join(project, 'node_modules'))
      expect(await sh('npm test && npm run zip', project)).toMatch(/\d passed.*built in/s)
      expect(readFileSync(join(project, 'src/game.ts'), 'utf8')).toContain(`id: 'from-${name}'`)
      expect(unzipSync(readFileSync(join(project, `from-${name}.zip`)))).toHaveProperty([
        'index.html',
      ])
    },
  )
})

test.each([
  ['game --template platfromer', `There are: ${TEMPLATES.join(', ')}.`],
  ['game --template ../src', 'There is no template'],
  ['game --template', 'Usage'],
  ['game --tempalte breakout', 'Usage'],
  ['game breakout', 'Usage'],
])('create %s is refused, and makes nothing', async (args, words) => {
  const folder = temporaryFolder()
  expect(await attempt(`node "${CREATE}" ${args}`, folder)).toMatchObject({
    code: 1,
    output: expect.stringContaining(words),
  })
  expect(readdirSync(folder)).toEqual([])
})

test.each([
  ['a folder with a file of the same name', 'package.json', '.'],
  ['a folder with only a hidden file', '.gitignore', '.'],
  ['a file', 'game', 'game'],
  ['a path through a file', 'game', 'game/inside'],
])('a project is not made over %s', async (_, file, target) => {
  const folder = temporaryFolder()
  writeFileSync(join(folder, file), 'mine')
  const { code, output } = await attempt(`node "${CREATE}" ${target}`, folder)
  expect([code, output]).toEqual([1, expect.stringMatching(/^.* Nothing was changed\.\n$/)])
  expect(readdirSync(folder)).toEqual([file])
  expect(readFileSync(join(folder, file), 'utf8')).toBe('mine')
})
