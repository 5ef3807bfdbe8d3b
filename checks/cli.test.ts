import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import Ajv from 'ajv'
import { describe, expect, test } from 'vitest'
import { attempt, temporaryFolder } from './project.ts'

/** A copy of a game's source, and a way to run `orrery` on it. */
function copyOf(app) {
  const folder = temporaryFolder()
  cpSync(`apps/${app}/src`, join(folder, 'src'), { recursive: true })
  symlinkSync(resolve(`apps/${app}/node_modules`), join(folder, 'node_modules'))
  const write = (file, text) => writeFileSync(join(folder, file), text)
  write('package.json', '{ "type": "module" }')
  return {
    write,
    folder,
    read: (file) => readFileSync(join(folder, file), 'utf8'),
    orrery: (args) => attempt(`node "${resolve('packages/engine/bin/orrery.js')}" ${args}`, folder),
  }
}

describe('orrery playtest', () => {
  test('reports win rate, length, score and causes of loss, as text, JSON and a page', async () => {
    const { orrery, read } = copyOf('croc-saves-marshland')
    expect(await orrery('playtest src/game.ts --seeds 1-2')).toMatchObject({
      code: 0,
      output: expect.stringMatching(/100\.0% +60\.0 s.*#{30}/s),
    })
    const { levels } = JSON.parse(
      (await orrery('playtest src/game.ts --seeds 1,5-7 --random --json')).stdout,
    )
    expect(levels).toMatchObject([{ runs: 4, winRate: 0, losses: { caught: 4 } }])
    expect(levels[0].lostAt.map(({ x }) => Math.abs(x - 110) < 45)).toEqual(Array(4).fill(true))
    expect(read('playtest.html').match(/fill="#ff4d6a"/g)).toHaveLength(4)
  })

  test.each(['breakout', 'platformer'])(
    'plays %s in place, where a tsconfig points the engine at its source',
    async (example) => {
      const game = resolve(`packages/engine/examples/${example}/game.ts`)
      const { orrery } = copyOf('croc-saves-marshland')
      expect(await orrery(`playtest "${game}" --seeds 1 --seconds 1 --random`)).toMatchObject({
        code: 0,
      })
    },
  )

  test("draws a map's tiles in the report, a row of them as one box", async () => {
    const { orrery, write, read } = copyOf('croc-saves-marshland')
    write(
      'cave.ts',
      `import { defineGame } from '@orrery/engine'
      import { mapFromText } from '@orrery/engine/maps'
      import { tileMaps } from '@orrery/engine/mechanics'
      const map = mapFromText(['....#', '###.#'], { '#': 'rock' }, { cellSize: 10 })
      export const game = defineGame({
        id: 'cave', mechanics: [tileMaps], prefabs: { rock: { tiles: 'solid' } }, levels: [{ map }],
      })`,
    )
    expect(await orrery('playtest cave.ts --seeds 1 --seconds 1')).toMatchObject({ code: 0 })
    expect(read('playtest.html')).toContain(
      'd="M40 0 50 0 50 10 40 10ZM0 10 30 10 30 20 0 20ZM40 10 50 10 50 20 40 20Z"',
    )
  })

  test('refuses over a million seeds, however they are listed', async () => {
    const { orrery } = copyOf('croc-saves-marshland')
    expect(await orrery('playtest src/game.ts --seeds 1-600000,700001-1300000')).toMatchObject({
      code: 2,
      output: expect.stringContaining('up to a million whole numbers'),
    })
  })

  test('fails with a short replay when an invariant breaks, and that replay verifies', async () => {
    const { orrery, write, read, folder } = copyOf('croc-saves-marshland')
    write(
      'src/invariants.ts',
      "import { status } from '@orrery/engine'\nexport const invariants = { '<poor>': (world) => status(world).score === 0 }",
    )
    expect(await orrery('playtest src/game.ts --seeds 3')).toMatchObject({
      code: 1,
      output: expect.stringContaining('Seed 3: "<poor>" failed'),
    })
    expect(read('playtest.html')).toContain('&lt;poor&gt;')
    const replay = readdirSync(folder).find((name) => name.endsWith('.replay'))
    expect(await orrery(`verify src/game.ts ${replay}`)).toMatchObject({
      code: 0,
      output: expect.stringMatching(/True score: [1-9]/),
    })
  })
})

describe('a playtest that is split', () => {
  const GAME = `import { defineGame } from '@orrery/engine'
    export const game = defineGame({
      id: 'dice', arena: { width: 99, height: 99 }, levels: [{}, {}],
      rules: [{ on: { press: 'up' }, do: [{ score: 1 }] }, { on: { score: 3 }, do: [{ end: 'lost' }] }],
    })`
  const PLAY = 'playtest src/game.ts --seeds 1-7 --seconds 2 --random --json'
  const FILES = [1, 2, 3].map((shard) => `playtest-${shard}-of-3.json`)

  function dice(invariant) {
    const project = copyOf('croc-saves-marshland')
    project.write('src/game.ts', GAME)
    project.write(
      'src/invariants.ts',
      `import { runOf } from '@orrery/engine'\nexport const invariants = { own: (world) => ${invariant} }`,
    )
    const report = async (args) => {
      const { code, stdout } = await project.orrery(args)
      return {
        code,
        ...JSON.parse(stdout),
        ticksPerSecond: undefined,
        page: project.read('playtest.html'),
      }
    }
    return { ...project, report }
  }

  test.each([
    ['passes', 'true', [7, 7]],
    ['fails in several runs', 'runOf(world).level === 0 || runOf(world).seed < 3', [7, 2]],
  ])('has one result on any threads and shards, when it %s', async (_, invariant, runs) => {
    const { orrery, report } = dice(invariant)
    const whole = await report(`${PLAY} --threads 1`)
    expect(whole.levels.map((level) => level.runs)).toEqual(runs)
    expect(await report(`${PLAY} --threads 2`)).toEqual(whole)
    for (const shard of [1, 2, 3]) await orrery(`${PLAY} --threads 1 --shard ${shard}/3`)
    expect(await report(`merge src/game.ts ${[...FILES].reverse().join(' ')} --json`)).toEqual(
      whole,
    )
  })

  test('is not merged from shards that are missing, repeated, damaged or of another playtest', async () => {
    const { orrery, read, write } = dice('true')
    await orrery(`${PLAY} --threads 1 --shard 1/3`)
    const first = read(FILES[0])
    const attempts = {
      'Shard 3/3 is missing': first.replace('"index":1', '"index":2'),
      'are both shard 1': first,
      'is damaged': first.slice(0, -9),
      'different playtests': first.replace('random input', 'bot'),
    }
    for (const [message, text] of Object.entries(attempts)) {
      write('other.json', text)
      expect(await orrery(`merge src/game.ts ${FILES[0]} other.json`)).toMatchObject({
        code: 2,
        output: expect.stringContaining(message),
      })
    }
  })
})

describe('loading a game', () => {
  const FIELD = "{ id: 'probe', arena: { width: 99, height: 99 }, levels: [{}] }"
  const GAME = `import { defineGame } from '@orrery/engine'\nexport const game = defineGame(${FIELD})\n`
  const PLAYTEST = 'playtest src/game.ts --seeds 1 --seconds 1 --random'

  test('takes all of TypeScript, and imports as a bundler does', async () => {
    const { orrery, write } = copyOf('croc-saves-marshland')
    write('tsconfig.json', '{ "compilerOptions": { "paths": { "~/*": ["./src/*"] } } } // Aliases')
    write('src/plain.json', '{ "default": "easy", "size": 3 }')
    write('src/marked.json', '\uFEFF[4]')
    write('src/script.js', "export { Kind as Same } from './kinds'")
    write(
      'src/kinds.ts',
      `export enum Kind { Rock = 7 }
      export namespace Sizes { export const big = 8 }
      export interface Shape { side: number }
      export class Square { constructor(readonly side: number) {} }`,
    )
    write(
      'src/game.ts',
      `${GAME}import { Kind, Shape } from './kinds'
      import { Sizes } from './kinds.ts'
      import { Square } from './kinds.js'
      import { Kind as Aliased } from '~/kinds'
      import { Same } from './script.js'
      import plain from './plain.json'
      import marked from './marked.json' with { type: 'json' }
      const { side } = (await Promise.resolve(new Square(9))) satisfies Shape
      const isOneModule = Kind === Aliased && Kind === Same
      const file = import.meta.url.split('/').at(-1)
      console.log(JSON.stringify([Kind.Rock, Sizes.big, side, isOneModule, plain, marked, file]))`,
    )
    expect(await orrery(PLAYTEST)).toMatchObject({
      code: 0,
      output: expect.stringContaining('[7,8,9,true,{"default":"easy","size":3},[4],"game.ts"]'),
    })
  })

  test.each([
    ['a syntax error', 'const broken = = 1', 2],
    ['a stack trace', 'console.log(new Error().stack)', 0],
  ])('%s names the file and the line', async (_, line, code) => {
    const { orrery, write } = copyOf('croc-saves-marshland')
    write('src/kinds.ts', `interface Gone {\n  a: 1\n}\nexport enum Kind { A, B, C }\n${line}\n`)
    write('src/game.ts', `${GAME}import './kinds.ts'`)
    expect(await orrery(PLAYTEST)).toMatchObject({
      code,
      output: expect.stringMatching(/src[\\/]kinds\.ts:5:/),
    })
  })
})

describe('no command replaces a file that it did not write', () => {
  const MINE = 'export const precious = 1\n'

  test.each([
    ['src/levels/index.ts', 'levels src/game.ts src/levels'],
    ['src/levels/level.schema.json', 'levels src/game.ts src/levels'],
    ['notes.html', 'playtest src/game.ts --seeds 1 --seconds 1 --html notes.html'],
  ])('%s', async (file, args) => {
    const { orrery, read, write } = copyOf('space-cargo-scramble')
    write(file, MINE)
    expect(await orrery(args)).toMatchObject({
      code: 2,
      output: expect.stringContaining(`${file} was not written by orrery`),
    })
    expect(read(file)).toBe(MINE)
  })

  test("a failure's replay takes another name", async () => {
    const { orrery, read, write } = copyOf('croc-saves-marshland')
    write('src/invariants.ts', 'export const invariants = { never: () => false }')
    write('croc-saves-marshland-level-0-seed-1.replay', MINE)
    expect((await orrery('playtest src/game.ts')).output).toContain('seed-1-2.replay')
    expect(read('croc-saves-marshland-level-0-seed-1.replay')).toBe(MINE)
  })
})

test.each([
  ['levels src/game.ts src', 2, 'no JSON files in src'],
  ['--help', 0, 'playtest'],
  ['playtest --help', 0, '--seeds'],
  ['verify --help', 0, 'true score'],
  ['plytest', 2, 'no command "plytest"'],
  ['playtest src/game.ts --seeds 9-1', 2, '--seeds takes'],
  ['playtest src/game.ts --option mode=x', 2, 'options.mode: unknown field'],
  ['playtest src/none.ts', 2, 'no file src/none.ts'],
  ['playtest src/field.ts', 2, 'does not export "game"'],
  ['verify src/game.ts src/game.ts', 2, 'is not a replay'],
])('orrery %s', async (args, code, words) => {
  expect(await copyOf('croc-saves-marshland').orrery(args)).toMatchObject({
    code,
    output: expect.stringContaining(words),
  })
})

describe('JSON levels', () => {
  const FIRST = 'src/levels/01-first-haul.json'
  const LEVELS = 'levels src/game.ts src/levels'

  test('an eleventh is one more file, also as Windows saves it', async () => {
    const { orrery, read, write } = copyOf('space-cargo-scramble')
    write(
      'src/levels/11 encore.json',
      `\uFEFF${read(FIRST).replace('First haul', 'Encore').replaceAll('\n', '\r\n')}`,
    )
    expect(await orrery(LEVELS)).toMatchObject({ code: 0, output: '11 levels are sound.\n' })
    expect((await orrery('playtest src/game.ts --levels 10 --seeds 1')).stdout).toMatch(
      /10 Encore +1 +100\.0%/,
    )
  })

  test('one with no tug is sound, and two can win it', async () => {
    const { orrery, read, write } = copyOf('space-cargo-scramble')
    const level = JSON.parse(read(FIRST))
    const place = level.place.filter(({ prefab }) => prefab !== 'tug')
    expect(place).toHaveLength(level.place.length - 1)
    write(FIRST, JSON.stringify({ ...level, place }))
    expect(await orrery(LEVELS)).toMatchObject({ code: 0 })
    const { stdout } = await orrery('playtest src/game.ts --levels 0 --seeds 1 --players 2')
    expect(stdout).toMatch(/First haul +1 +100\.0%/)
  })

  test.each([
    [
      '"basic"',
      '"basik"',
      '01-first-haul.json: place[5].prefab: expected a prefab, got "basik". Did you mean "basic"?',
    ],
    [
      '"speed": 125',
      '"speed": -1',
      '01-first-haul.json: place[5].chase.speed: expected a finite number of at least 0, got -1',
    ],
    ['"podSite"', '"crate"', '01-first-haul.json: place: expected one podSite'],
    ['"timeLimit": 20,', '"timeLimit": 20', '01-first-haul.json: '],
  ])(
    'one with %s changed to %s is refused with the file, the path and the cause',
    async (from, to, words) => {
      const { orrery, read, write } = copyOf('space-cargo-scramble')
      write(FIRST, read(FIRST).replace(from, to))
      expect(await orrery(LEVELS)).toMatchObject({
        code: 2,
        output: expect.stringContaining(words),
      })
    },
  )

  test('one that the game does not take in is checked all the same', async () => {
    const { orrery, write } = copyOf('croc-saves-marshland')
    write('src/systems/1.json', '{ "place": [{ "prefab": "crock" }, { "collider": {} }] }')
    const { code, output } = await orrery('levels src/game.ts src/systems')
    expect(code).toBe(2)
    expect(output).toContain('1.json: place[0].prefab: expected a prefab, got "crock"')
    expect(output).toContain('1.json: place[1].collider.shape: expected a value')
  })

  test("the JSON Schema passes every level, and knows the game's names and limits", () => {
    const folder = 'apps/space-cargo-scramble/src/levels'
    const read = (name) => readFileSync(join(folder, name), 'utf8')
    const isValid = new Ajv().compile(JSON.parse(read('level.schema.json')))
    const levels = readdirSync(folder)
      .filter((name) => /^\d/.test(name))
      .map(read)
    expect(levels.map((text) => isValid(JSON.parse(text)))).toEqual(Array(10).fill(true))
    for (const [from, to] of [
      ['"basic"', '"basik"'],
      ['"speed": 125', '"speed": -1'],
      ['"chase"', '"chaise"'],
    ]) {
      expect(isValid(JSON.parse(levels[0].replace(from, to))), to).toBe(false)
    }
  })
})
