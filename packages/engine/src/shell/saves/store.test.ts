import fc from 'fast-check'
import { afterEach, expect, test, vi } from 'vitest'
import { openProgress } from './progress.ts'

const KEY = 'orrery:gems'
const SOUND = {
  music: 0.3,
  effects: 1,
  motion: 'reduced',
  keys: { fire: ['KeyJ'] },
  options: { mode: 'lines' },
  badges: ['first'],
  reached: 2,
  results: { 0: { best: 90, won: true, stars: 3 } },
}
const SOUND_TEXT = JSON.stringify({ version: 1, data: SOUND })

afterEach(() => void vi.unstubAllGlobals())

function storageWith(text) {
  const items = new Map([[KEY, text]])
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  })
  return items
}

/** Opens a save and plays on. Whatever the text held must then still be stored, as data or as it was. */
function expectNothingLost(text) {
  const items = storageWith(text)
  const told = []
  const save = openProgress('gems', (message) => told.push(message))
  save.read()
  expect(items.get(KEY) === text).toBe(true)

  save.update((progress) => progress.badges.push('added'))
  expect(openProgress('gems').current.badges.at(-1)).toBe('added')
  expect(Object.keys(Object.prototype)).toEqual([])
  expect(told).toEqual(told.length > 0 ? [expect.stringContaining('set aside')] : [])
  if ([...items.values()].includes(text)) return
  const before = JSON.parse(text).data
  expect(JSON.parse(items.get(KEY)).data).toEqual(
    JSON.parse(JSON.stringify({ ...before, badges: [...before.badges, 'added'] })),
  )
}

/** Opens the save as a game does, and returns what the player is told. */
function visit(change) {
  const told = []
  const save = openProgress('gems', (message) => told.push(message))
  if (change) save.update(change)
  return told
}

test.each(['{"version":1,"data":{"mus', '', '{"version":2,"data":{"gems":9}}'])(
  'the save "%s" is reported on the first visit alone, and is kept',
  (text) => {
    const items = storageWith(text)
    openProgress('gems')
    expect([...items]).toEqual([[KEY, text]])
    expect([visit(), visit(), visit(() => {}), visit()]).toEqual([
      [expect.stringContaining('set aside')],
      [],
      [],
      [],
    ])
    expect([...items.values()].filter((each) => each === text)).toHaveLength(1)
  },
)

test('new damage is reported, and so is the same damage to a later save', () => {
  const items = storageWith('{')
  expect(visit()).toHaveLength(1)
  items.set(KEY, '[')
  expect(visit(() => {})).toHaveLength(1)
  items.set(KEY, '[')
  expect(visit()).toHaveLength(1)
})

const oddKey = fc.oneof(
  fc.constantFrom('__proto__', 'constructor', 'toString', 'length', '', '0', 'best'),
  fc.string(),
)
const oddValue = fc.oneof(
  fc.json(),
  fc.constantFrom('1e999', '-0', '0.5', '7', '["KeyA"]', '{"best":1,"won":true,"stars":0}'),
)
const placesOf = (pattern) =>
  fc.constantFrom(...[...SOUND_TEXT.matchAll(pattern)].map(({ index, 0: found }) => [index, found]))
const splice = (at, length, added) =>
  SOUND_TEXT.slice(0, at) + added + SOUND_TEXT.slice(at + length)

const ODD_SAVES = {
  'any text': fc.oneof(fc.string({ unit: 'binary' }), fc.json()),
  'a save with a stretch replaced': fc
    .tuple(fc.nat(SOUND_TEXT.length), fc.nat(20), fc.string({ maxLength: 3 }))
    .map(([at, length, added]) => splice(at, length, added)),
  'a save with a value replaced': fc
    .tuple(placesOf(/(?<=:)[^{[,}]+/g), oddValue)
    .map(([[at, old], value]) => splice(at, old.length, value)),
  'a save with a key added': fc
    .tuple(placesOf(/(?<="\w+":)\{/g), oddKey, oddValue)
    .map(([[at], key, value]) => splice(at + 1, 0, `${JSON.stringify(key)}:${value},`)),
}

test.each(Object.keys(ODD_SAVES))(
  'reading changes no save, and writing loses nothing: %s',
  (kind) => {
    fc.assert(fc.property(ODD_SAVES[kind], expectNothingLost))
  },
)

// A browser stores about five million characters.
const many = (item) => Array.from({ length: 100_000 }, (_, i) => item(i)).join()
const DEEP = `${'['.repeat(1_000_000)}${']'.repeat(1_000_000)}`
const HUGE_SAVES = {
  'a million levels deep': () => SOUND_TEXT.replace('"lines"', DEEP),
  'as deep in an unknown field': () => SOUND_TEXT.replace('"music"', `"gems":${DEEP},"music"`),
  'two million wrong values': () => SOUND_TEXT.replace('"first"', `${'0,'.repeat(2_000_000)}0`),
  'many wrong results': () => SOUND_TEXT.replace('"0":', `${many((i) => `"${i + 1}":{}`)},"0":`),
  'many badges': () =>
    SOUND_TEXT.replace(
      '"first"',
      many((i) => `"${i}"`),
    ),
  'one long word': () => SOUND_TEXT.replace('lines', 'x'.repeat(4_000_000)),
}

test.each(Object.keys(HUGE_SAVES))('a huge save loses nothing: %s', (kind) => {
  expectNothingLost(HUGE_SAVES[kind]())
})

test.each([
  [{ best: Number.NaN, won: true, stars: 0 }, 'results.1.best'],
  [{ best: 1, won: true, stars: 2.5 }, 'results.1.stars'],
])('a change that could not be read back is refused, and the save stays: %o', (result, path) => {
  const items = storageWith(SOUND_TEXT)
  const save = openProgress('gems')
  expect(() => save.update(({ results }) => Object.assign(results, { 1: result }))).toThrow(path)
  expect([save.read(), [...items]]).toEqual([SOUND, [[KEY, SOUND_TEXT]]])
})
