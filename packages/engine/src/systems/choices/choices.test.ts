import {
  createWorld,
  defineComponent,
  defineGame,
  events,
  field,
  get,
  hash,
  loadGame,
  Position,
  restore,
  set,
  snapshot,
  spawn,
  status,
  step,
  the,
} from '@orrery/engine'
import {
  Answered,
  Asked,
  ask,
  asking,
  healthKeeping,
  healthOf,
  question,
  timesPicked,
} from '@orrery/engine/mechanics'
import { createTape, decodeReplay, encodeReplay, verifyReplay } from '@orrery/engine/replay'
import {
  answer,
  checkPurity,
  createMonkey,
  only,
  playtest,
  run,
  runUntil,
} from '@orrery/engine/testing'
import { describe, expect, test } from 'vitest'
import { circle } from '../../testing/scenes.fixture.ts'

const GIFTS = [
  { name: 'gold', label: 'Gold', note: 'Ten points', most: 2 },
  'rest',
  { name: 'life', weight: 2 },
]

const gameWith = (more = {}) =>
  loadGame({
    id: 'asking',
    arena: { width: 400, height: 300 },
    mechanics: [asking, healthKeeping],
    choices: { gift: { text: 'Pick one', options: GIFTS }, hello: 'Hello' },
    prefabs: {
      hero: { collider: circle(5), health: 100, velocity: { x: 60 }, lifetime: 100 },
      swamp: { collider: circle(900, { sensor: true }), hazard: 5 },
      post: { collider: circle(5, { sensor: true }), sign: 'Keep out' },
    },
    levels: [{ place: [{ prefab: 'hero', x: 10, y: 10 }, { prefab: 'swamp' }] }],
    rules: [
      { on: { every: 1 }, do: [{ ask: 'gift' }] },
      { on: { answer: 'gold' }, do: [{ score: 10 }] },
    ],
    ...more,
  })

const namesIn = (world) => question(world)?.options.map(({ name }) => name)

describe('a question', () => {
  test('stops the whole simulation until it is answered, and rules act on the answer', () => {
    const world = createWorld(gameWith())
    expect(only(runUntil(world, question), Asked)).toEqual([{ type: 'ask', choice: 'gift' }])
    expect(question(world)).toEqual({
      player: 0,
      choice: 'gift',
      text: 'Pick one',
      speaker: '',
      options: [
        { name: 'gold', label: 'Gold', note: 'Ten points', picks: 0 },
        { name: 'rest', label: 'rest', note: '', picks: 0 },
        { name: 'life', label: 'life', note: '', picks: 0 },
      ],
    })
    const before = hash(world)
    expect(run(world, 5, { held: ['left'], aim: { x: 1 } })).toEqual([])
    expect([hash(world), status(world).tick]).toEqual([before, 60])
    expect(healthOf(world, the(world, 'hero'))).toBeCloseTo(95)
    expect(only(answer(world, 'gold'), Answered)).toMatchObject([
      { choice: 'gift', option: 'gold' },
    ])
    expect(status(world)).toMatchObject({ tick: 61, score: 10 })
    expect(question(world)).toBeUndefined()
  })

  test('refuses an answer that is not on offer, and ignores one that nobody asked for', () => {
    const world = createWorld(gameWith())
    run(world, 0.5, { answer: 7 })
    runUntil(world, question)
    const before = hash(world)
    expect(() => step(world, { answer: 3 })).toThrow('Expected an answer below 3, got 3.')
    expect(() => step(world, { answer: -1 })).toThrow('answer')
    expect(() => answer(world, 'golf')).toThrow('Did you mean "gold"?')
    expect(hash(world)).toBe(before)
  })

  test('waits its turn, and no longer offers what has been picked its most', () => {
    const world = createWorld(gameWith({ rules: [] }))
    for (let i = 0; i < 3; i++) ask(world, 'gift')
    ask(world, { options: [{ name: 'gold', most: 2 }] })
    ask(world, 'hello')
    answer(world, 'gold')
    answer(world, 'gold')
    expect([namesIn(world), timesPicked(world, 'gold')]).toEqual([['rest', 'life'], 2])
    answer(world, 1)
    expect(question(world)).toMatchObject({ text: 'Hello', options: [] })
    expect(only(answer(world), Answered)).toMatchObject([{ option: 'hello' }])
    expect(question(world)).toBeUndefined()
  })

  test('draws its options by their weights, each at most once', () => {
    const game = gameWith({ choices: { gift: { draw: 2, options: GIFTS } } })
    const draws = Array.from({ length: 400 }, (_, seed) => {
      const world = createWorld(game, { seed })
      ask(world, 'gift')
      return namesIn(world)
    })
    expect(draws.every(([first, second, third]) => first !== second && second && !third)).toBe(true)
    expect(draws.filter(([first]) => first === 'life').length / 400).toBeCloseTo(0.5, 1)
  })

  test('that a system asks early in a tick is not answered by that tick', () => {
    const askOnce = (world) => status(world).tick === 1 && ask(world, 'hello')
    const early = { kind: 'mechanic', systems: { input: [askOnce] } }
    const world = createWorld(gameWith({ mechanics: [early, asking, healthKeeping] }))
    step(world, { answer: 5 })
    expect(question(world)?.text).toBe('Hello')
  })

  test('goes with the run that has ended', () => {
    const rules = [{ on: { time: 0.1 }, do: [{ say: 'Farewell' }, { end: 'won' }] }]
    const world = createWorld(gameWith({ rules }))
    run(world, 1)
    expect([status(world).outcome, question(world)]).toEqual(['won', undefined])
  })

  test('is in snapshots, while its words are in neither the hash nor the rules', () => {
    const translated = gameWith({
      choices: { gift: { text: 'Choisis', options: GIFTS }, hello: 'Salut' },
    })
    const [one, two, fresh] = [gameWith(), translated, gameWith()].map((each) => createWorld(each))
    for (const world of [one, two]) runUntil(world, question)
    expect(hash(one)).toBe(hash(two))
    restore(fresh, snapshot(one))
    expect(question(fresh)).toEqual(question(one))
    checkPurity(gameWith(), { player: createMonkey(1), seconds: 5 })
  })
})

test('a sign carries its own line', () => {
  const place = [
    { prefab: 'hero' },
    { prefab: 'post', x: 30, sign: { text: 'Bees <b>', speaker: 'Sign' } },
  ]
  const rules = [{ on: { touch: ['hero', 'post'] }, do: [{ read: 'post' }, { say: 'Ouch' }] }]
  const world = createWorld(gameWith({ levels: [{ place }], rules }))
  runUntil(world, question)
  expect(question(world)).toMatchObject({ text: 'Bees <b>', speaker: 'Sign' })
  expect(get(world, the(world, 'hero'), Position).x).toBeCloseTo(20)
  expect(only(answer(world), Answered)[0].from).toBe(the(world, 'post'))
  expect(question(world)?.text).toBe('Ouch')
})

test('a replay holds the answers and the aim, and none of the waiting', () => {
  const game = gameWith()
  const tape = createTape(game)
  for (let i = 0; i < 600; i++)
    tape.record({ aim: { x: i, y: 50 }, answer: i % 200 === 199 ? 0 : undefined })
  tape.seek(60)
  expect(() => tape.record({ answer: 3 })).toThrow('Expected an answer below 3')
  tape.seek(Infinity)
  const replay = decodeReplay(encodeReplay(tape.toReplay()))
  expect(replay).toEqual(tape.toReplay())
  expect([replay.inputs.length, replay.result.tick, replay.result.score]).toEqual([181, 181, 20])
  expect(verifyReplay(game, replay).ok).toBe(true)
})

test('a playtest answers at random, and fails a bot that never does', () => {
  expect(playtest(gameWith(), { seeds: 2, seconds: 4 }).runs.map(({ tick }) => tick)).toEqual([
    240, 240,
  ])
  const { failure } = playtest(gameWith(), { createBot: () => () => ({}) })
  expect(failure?.message).toContain('"the player answers" failed at tick 60')
  expect(() => runUntil(createWorld(gameWith()), () => false, { limit: 2 })).toThrow(
    'waiting for an answer',
  )
})

test.each([
  [
    { rules: [{ on: { answer: 'golf' }, do: [] }] },
    'rules[0].on.answer: expected an answer, got "golf". Did you mean "gold"?',
  ],
  [{ rules: [{ on: { time: 1 }, do: [{ ask: 'gif' }] }] }, 'Did you mean "gift"?'],
  [{ choices: { gift: { options: ['gold', 'gold'] } } }, 'two options are named "gold"'],
  [{ choices: { gift: { draw: 2 } }, rules: [] }, 'a draw needs options'],
  [{ mechanics: [healthKeeping] }, 'It needs asking'],
])('a faulty choice is refused: %j', (more, message) => {
  expect(() => gameWith(more)).toThrow(message)
})

test('a component holds any text, through growth, snapshots and a slot that is used again', () => {
  const Note = defineComponent('note', { text: field.text('blank') }, { shorthand: 'text' })
  const game = defineGame({ id: 'notes', arena: { width: 9, height: 9 }, components: [Note] })
  const texts = ['', 'two\nlines', '"🦊"', '\ud800', 'x'.repeat(200_000), 'two\nlines']
  const [world, other] = [createWorld(game), createWorld(game)]
  const notes = texts.map((note) => spawn(world, { note }))
  for (let i = 0; i < 3000; i++) spawn(i < 2500 ? world : other, { note: `other ${i}` })
  restore(other, snapshot(world))
  expect(notes.map((each) => get(other, each, Note).text)).toEqual(texts)
  expect([hash(other), events(other)]).toEqual([hash(world), []])
  set(other, notes[0], Note, 'changed')
  expect(hash(other)).not.toBe(hash(world))
  set(other, notes[1], Note, null)
  set(other, notes[1], Note, {})
  expect(get(other, notes[1], Note).text).toBe('blank')
})

test('a rule can act on the one entity that asked', () => {
  const place = [
    { prefab: 'hero' },
    { prefab: 'post', x: 20, sign: null },
    { prefab: 'post', x: 200 },
  ]
  const rules = [
    {
      on: { touch: ['hero', 'post'] },
      do: [{ read: 'post' }, { ask: { choice: 'gift', from: 'post' } }],
    },
    { on: { answer: 'gold' }, do: [{ despawn: 'asker' }] },
  ]
  const world = createWorld(gameWith({ levels: [{ place }], rules }))
  runUntil(world, question)
  answer(world, 'gold')
  expect(get(world, the(world, 'post'), Position).x).toBe(200)
})
