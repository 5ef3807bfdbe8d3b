import {
  addScore,
  between,
  Collider,
  columns,
  createWorld,
  defineComponent,
  defineGame,
  defineResource,
  despawn,
  entityAt,
  events,
  field,
  findAll,
  get,
  has,
  hash,
  isAlive,
  MAX_ENTITIES,
  Position,
  particles,
  query,
  queryPoint,
  random,
  resource,
  restore,
  set,
  slotOf,
  snapshot,
  spawn,
  status,
  step,
  Velocity,
} from '@orrery/engine'
import { predictPath } from '@orrery/engine/mechanics'
import { checkPurity, run } from '@orrery/engine/testing'
import * as bitecs from 'bitecs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'

const Link = defineComponent('link', {
  target: field.entity(),
  hits: field.int(7),
  mood: field.enum(['calm', 'cross']),
  lit: field.boolean(true),
})
const Diary = defineResource('diary', {
  entries: field.list(field.record({ tick: field.int(), note: field.text() })),
})

function churn(world) {
  const balls = findAll(world, 'ball')
  const roll = between(random(world), 0, balls.length * 8)
  if (roll < balls.length) despawn(world, balls[Math.floor(roll)])
  else if (roll < balls.length * 2)
    set(world, balls[0], Link, has(world, balls[0], Link) ? null : { target: balls.at(-1) })
  if (status(world).tick % 50 === 0)
    resource(world, Diary).entries.push({ tick: status(world).tick, note: 'é🙂' })
}

const definition = () => ({
  id: 'busy',
  arena: { width: 200, height: 200 },
  components: [Link],
  resources: [Diary],
  statuses: { slow: { duration: 0.4, multiply: { pace: 0.5 } } },
  prefabs: {
    ball: {
      collider: { shape: 'circle', radius: 9 },
      body: { bounce: 0.7 },
      edges: 'bounce',
      velocity: { x: 200, y: -90 },
      trail: {},
      lifetime: 3,
    },
    sun: { collider: { shape: 'box', width: 30, height: 20, angle: 1 }, well: { strength: 2e6 } },
  },
  levels: [
    {
      place: [{ prefab: 'sun', x: 100, y: 100 }],
      spawners: [{ prefab: 'ball', every: [0.02, 0.1] }],
    },
  ],
  rules: [
    {
      on: { touch: ['ball', 'sun'] },
      do: [
        { score: { points: 1, combo: true } },
        { apply: { status: 'slow', to: 'ball' } },
        { burst: {} },
      ],
    },
  ],
  systems: { react: [churn] },
})
const game = defineGame(definition())

const hashes = (world, ticks, between = () => {}) =>
  Array.from({ length: ticks }, () => {
    step(world)
    between(world)
    return hash(world)
  })

describe('snapshots', () => {
  test('a restored world, the same or a new one, goes on alike, and no later entity survives', () => {
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 0, max: 200 }), (seed, ticks) => {
        const world = createWorld(game, { seed })
        run(world, ticks / 60)
        const [saved, before, old] = [snapshot(world), hash(world), findAll(world, 'ball')]
        const expected = hashes(world, 90)
        const later = findAll(world, 'ball').filter((ball) => !old.includes(ball))
        for (const target of [world, createWorld(defineGame(definition()), { seed: 99 })]) {
          restore(target, saved)
          expect(hash(target)).toBe(before)
          expect(findAll(target, 'ball')).toEqual(old)
          expect(later.filter((ball) => isAlive(target, ball))).toEqual([])
          expect(hashes(target, 90)).toEqual(expected)
        }
      }),
      { numRuns: 12 },
    )
  })

  test('a snapshot restores from the middle of a larger buffer, and from a Buffer', () => {
    const world = createWorld(game)
    run(world, 1)
    for (const bytes of [
      Uint8Array.from([9, ...snapshot(world)]).subarray(1),
      Buffer.from(snapshot(world)),
    ]) {
      const copy = createWorld(game)
      restore(copy, bytes)
      expect(hash(copy)).toBe(hash(world))
    }
  })

  test('one that is cut short, damaged or of another game is refused, and the world is unchanged', () => {
    const world = createWorld(game)
    run(world, 1)
    const saved = snapshot(world)
    run(world, 1)
    const before = hash(world)
    fc.assert(
      fc.property(fc.nat(saved.length - 1), fc.nat(7), (at, bit) => {
        expect(() => restore(world, saved.slice(0, at))).toThrow('cut short')
        expect(() => restore(world, saved.with(at, saved[at] ^ (1 << bit)))).toThrow('damaged')
      }),
    )
    const other = (change) => snapshot(createWorld(defineGame({ ...definition(), ...change })))
    expect(() => restore(world, other({ id: 'quiet' }))).toThrow('another game than "busy"')
    expect(() => restore(world, other({ lives: 5 }))).toThrow('"busy" with other data')
    expect(() => restore(world, 'text')).toThrow('Expected a snapshot')
    expect(hash(world)).toBe(before)
  })

  test('columns come back whole, however many of their values are 0', () => {
    const Mark = defineComponent('mark', { size: field.float(), count: field.int() })
    const marked = defineGame({ id: 'marked', arena: { width: 9, height: 9 }, components: [Mark] })
    const mark = fc.record({ size: fc.constantFrom(-0, 0.5, -7), count: fc.integer() })
    const rarely = (weight) =>
      fc.oneof({ arbitrary: fc.constant({}), weight }, { arbitrary: mark, weight: 1 })
    const rows = fc
      .tuple(fc.constantFrom(0, 5, 30), fc.constantFrom(3, 31, 32, 400))
      .chain(([weight, length]) =>
        fc.array(fc.option(rarely(weight), { freq: 200 }), {
          minLength: length,
          maxLength: length,
        }),
      )
    const property = fc.property(rows, (all) => {
      const [world, copy] = [createWorld(marked), createWorld(marked)]
      const entities = all.map((each) => spawn(world, { mark: each }))
      for (let i = 0; i < 50; i++) spawn(copy, { mark: { size: 1, count: 1 } })
      restore(copy, snapshot(world))
      const marksIn = (which) =>
        entities.map((each) => has(which, each, Mark) && get(which, each, Mark))
      expect(marksIn(copy)).toEqual(marksIn(world))
    })
    fc.assert(property, { seed: 1, numRuns: 60 })
  })

  test('a whole scene is pinned to a hash', () => {
    expect(hashes(createWorld(game, { seed: 1 }), 600).at(-1)).toMatchInlineSnapshot(
      `"3d7e6270470e45a9"`,
    )
  })

  test('the hash sees every kind of state', () => {
    const changes = [
      () => {},
      (world) => addScore(world, 1),
      (world) => between(random(world), 0, 1),
      (world) => set(world, findAll(world, 'sun')[0], Position, { x: 100.000001 }),
      (world) => resource(world, Diary).entries.push({ tick: 0, note: '' }),
      (world) => despawn(world, spawn(world, {})),
    ]
    const results = changes.map((change) => {
      const world = createWorld(game)
      change(world)
      return hash(world)
    })
    expect(new Set(results).size).toBe(changes.length)
  })
})

describe('purity', () => {
  const plain = hashes(createWorld(game, { seed: 3 }), 200)

  test('reading, predicting and particles change nothing', () => {
    const meddle = (world) => {
      bitecs.query(world, [Collider, Link])
      query(world, [Velocity, Collider])
      events(world)
      queryPoint(world, { x: 100, y: 100 })
      predictPath(world, findAll(world, 'sun')[0], 0.05)
      expect(particles(world).count).toBe(0)
    }
    expect(hashes(createWorld(game, { seed: 3, particles: false }), 200, meddle)).toEqual(plain)
  })

  test('two worlds stepped in turn each run as if alone', () => {
    const other = createWorld(game, { seed: 4 })
    expect(hashes(createWorld(game, { seed: 3 }), 200, () => step(other))).toEqual(plain)
    expect(hash(other)).not.toBe(plain.at(-1))
  })

  test('checkPurity passes a pure game and catches state kept outside the world', () => {
    checkPurity(game, { seconds: 3 })
    let calls = 0
    const leaky = defineGame({
      ...definition(),
      systems: { react: [(world) => addScore(world, calls++ % 1000)] },
    })
    expect(() => checkPurity(leaky, { seconds: 3 })).toThrow('keeps state outside the world')
  })
})

/** Input whose field is a getter, and so is not among its keys. */
class BrokenPad {
  get axes() {
    return { x: Number.NaN }
  }
}

describe('entities', () => {
  test('a freed slot starts with defaults, and the old reference is dead', () => {
    const world = createWorld(
      defineGame({ id: 'slots', arena: { width: 9, height: 9 }, components: [Link] }),
    )
    const old = spawn(world, {
      link: { hits: 1, mood: 'cross', lit: false },
      velocity: { x: 5 },
      body: {},
    })
    const slot = slotOf(world, old)
    despawn(world, old)
    step(world)
    const next = spawn(world, { link: {} })
    expect(slotOf(world, next)).toBe(slot)
    expect(get(world, next, Link)).toEqual({ target: 0, hits: 7, mood: 'calm', lit: true })
    expect(get(world, next, Velocity)).toEqual({ x: 0, y: 0 })
    expect(isAlive(world, old)).toBe(false)
    expect(() => get(world, old, Position)).toThrow('is not alive')
    expect(() => get(world, slot, Position)).toThrow('use entityAt')
    despawn(world, old)
    expect(isAlive(world, next)).toBe(true)
  })

  test("our query is ascending, and bitECS's own finds the same entities", () => {
    const world = createWorld(game)
    run(world, 8)
    const ours = [...query(world, [Collider])]
    expect(ours.length).toBeGreaterThan(5)
    expect(ours).toEqual([...bitecs.query(world, [Collider])].sort((a, b) => a - b))
  })

  test('spawning and removing in a loop skips nothing, and growth loses no write', () => {
    const visited = []
    const system = (world) => {
      const link = columns(world, Link)
      const { hits } = link
      for (const slot of query(world, [Link])) {
        visited.push(slot)
        if (slot % 10 === 0) despawn(world, entityAt(world, slot))
        for (let i = 0; i < 3; i++) link.target[slot] = spawn(world, { link: {} })
        hits[slot] = slot
      }
    }
    const world = createWorld(
      defineGame({
        id: 'grow',
        arena: { width: 9, height: 9 },
        components: [Link],
        systems: { react: [system] },
      }),
    )
    const first = Array.from({ length: 61 }, () => spawn(world, { link: {} }))
    step(world)
    expect(visited).toEqual(first.map((_, i) => i + 1))
    for (const entity of first.filter((each) => isAlive(world, each))) {
      const { hits, target } = get(world, entity, Link)
      expect([hits, slotOf(world, target)]).toEqual([slotOf(world, entity), 61 + 3 * hits])
    }
  })

  test('a world grows to its limit and then refuses', () => {
    const world = createWorld(
      defineGame({ id: 'full', arena: { width: 9, height: 9 }, prefabs: { dot: {} } }),
    )
    let last = 0
    for (let i = 0; i < MAX_ENTITIES; i++) last = spawn(world, 'dot')
    expect(() => spawn(world, 'dot')).toThrow('at most 1048575 entities')
    despawn(world, last)
    expect(isAlive(world, spawn(world, 'dot'))).toBe(true)
  })

  test.each([
    [
      (world) => spawn(world, { position: { x: Number.NaN } }),
      'position.x: expected a finite number, got NaN',
    ],
    [
      (world) => spawn(world, 'ball', { velocity: { y: Infinity } }),
      'velocity.y: expected a finite number, got Infinity',
    ],
    [
      (world) => spawn(world, 'ball', { collider: { radius: -1 } }),
      'collider.radius: expected a finite number above 0, got -1',
    ],
    [
      (world) => spawn(world, 'ball', { colider: {} }),
      'colider: unknown field. Did you mean "collider"?',
    ],
    [
      (world) => spawn(world, { collider: { shape: 'box', width: 3 } }),
      'a box needs a width and a height',
    ],
    [(world) => spawn(world, 'bal'), 'no prefab "bal". Did you mean "ball"?'],
    [
      (world) => set(world, findAll(world, 'sun')[0], Velocity, { x: 1, y: Number.NaN }),
      'velocity.y',
    ],
    [
      (world) => set(world, findAll(world, 'sun')[0], Position, { z: 1 }),
      'position.z: unknown field',
    ],
    [
      (world) => set(world, findAll(world, 'sun')[0], Position, null),
      'Every entity has a position',
    ],
    [
      (world) => step(world, { held: ['lefft'] }),
      'held[0]: expected an action, got "lefft". Did you mean "left"?',
    ],
    [(world) => step(world, { axes: { x: Number.NaN } }), 'axes.x'],
    [(world) => step(world, new BrokenPad()), 'axes.x'],
    [(world) => addScore(world, Number.NaN), 'not NaN'],
    [(world) => query(world, [defineComponent('stray', {})]), '"stray" is not part of this game'],
    [() => createWorld(game, { seed: 0.5 }), 'seed: expected a whole number'],
    [() => createWorld(game, { level: 1 }), 'no level 1'],
    [() => createWorld(game, { options: { cheat: true } }), 'options.cheat: unknown field'],
  ])('bad data is refused by name and changes nothing: %#', (attempt, message) => {
    const world = createWorld(game)
    const before = hash(world)
    expect(() => attempt(world)).toThrow(message)
    expect(hash(world)).toBe(before)
  })
})
