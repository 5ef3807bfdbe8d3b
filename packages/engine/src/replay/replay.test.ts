import { readFileSync } from 'node:fs'
import { addScore, defineAction, defineGame, hash, particles, status } from '@orrery/engine'
import {
  createTape,
  decodeReplay,
  encodeReplay,
  MAX_REPLAY_BYTES,
  MAX_REPLAY_TICKS,
  openReplay,
  verifyReplay,
} from '@orrery/engine/replay'
import { createMonkey } from '@orrery/engine/testing'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'

const define = (change = {}) =>
  defineGame({
    id: 'pond',
    arena: { width: 300, height: 300 },
    actions: [defineAction('quack')],
    prefabs: {
      duck: {
        collider: { shape: 'circle', radius: 20 },
        body: { bounce: 1 },
        control: { thrust: 500 },
        edges: 'bounce',
      },
      crumb: { collider: { shape: 'circle', radius: 5, sensor: true } },
    },
    levels: [
      {
        place: [{ prefab: 'duck', x: 150, y: 150 }],
        spawners: [{ prefab: 'crumb', every: 0.5, max: 9 }],
      },
    ],
    rules: [
      { on: { touch: ['duck', 'crumb'] }, do: [{ despawn: 'crumb' }, { score: 10 }] },
      { on: { press: 'quack' }, do: [{ score: 1 }] },
    ],
    ...change,
  })
const game = define()

function record(ticks, seed = 1, player = createMonkey(seed)) {
  const tape = createTape(game, { seed })
  const hashes = [hash(tape.world)]
  for (let tick = 0; tick < ticks; tick++) {
    tape.record(player(tape.world))
    hashes.push(hash(tape.world))
  }
  return { tape, hashes, replay: tape.toReplay() }
}

test('a run of any length comes back from its bytes and verifies', () => {
  fc.assert(
    fc.property(fc.oneof(fc.constantFrom(0, 120, 240), fc.nat(400)), fc.nat(), (ticks, seed) => {
      const { replay } = record(ticks, seed)
      expect(decodeReplay(encodeReplay(replay))).toEqual(replay)
      expect(verifyReplay(game, replay)).toMatchObject({
        ok: true,
        sameRules: true,
        actual: replay.result,
      })
    }),
    { numRuns: 15 },
  )
})

test('the score that the result screen showed is kept, and reported', () => {
  const bytes = encodeReplay({ ...record(10).replay, shownScore: 6060 })
  expect(verifyReplay(game, decodeReplay(bytes)).summary).toContain('result screen made that 6060')
})

test('a minute of busy keyboard play takes under 2 KB', () => {
  const monkey = createMonkey(1)
  const { replay } = record(3600, 1, (world) => {
    const { held, pressed } = monkey(world)
    return { held, pressed }
  })
  expect(new Set(replay.inputs).size).toBeGreaterThan(300)
  expect(encodeReplay(replay).length).toBeLessThan(2000)
})

describe('a tape', () => {
  test('seeks to any tick, back or forth', () => {
    const { tape, hashes } = record(500)
    fc.assert(
      fc.property(fc.nat(500), (tick) => {
        tape.seek(tick)
        expect(hash(tape.world)).toBe(hashes[tick])
      }),
    )
  })

  test('wound back and played on differently, gives a replay that verifies', () => {
    const { tape, hashes } = record(500)
    tape.seek(130)
    for (let tick = 0; tick < 300; tick++) tape.record({ held: ['up'] })
    expect([tape.length, hash(tape.world) === hashes[430]]).toEqual([430, false])
    expect(verifyReplay(game, tape.toReplay()).ok).toBe(true)
  })

  test('keeps an edit when wound past it, and then makes no replay', () => {
    const { tape } = record(100)
    addScore(tape.world, 1e6)
    tape.keepEdit()
    for (let tick = 0; tick < 50; tick++) tape.record()
    expect(() => tape.toReplay()).toThrow('edited by hand')
    tape.seek(50)
    expect([tape.edited, status(tape.world).score < 1e6]).toEqual([false, true])
    while (tape.advance());
    expect([tape.edited, status(tape.world).score >= 1e6]).toEqual([true, true])
  })
})

describe('under other rules', () => {
  const { replay } = record(600)

  test('a replay opens, with its recorded result and the first checked tick that differs', () => {
    const later = define({
      levels: [
        {
          place: [{ prefab: 'duck', x: 150, y: 150 }],
          spawners: [{ prefab: 'crumb', every: 0.5, max: 9 }],
        },
      ],
      systems: { react: [(world) => status(world).tick === 250 && addScore(world, 5)] },
      version: 2,
    })
    const verdict = verifyReplay(later, replay)
    expect(verdict).toMatchObject({
      ok: false,
      sameRules: false,
      differsAt: 360,
      recorded: replay.result,
    })
    expect(verdict.summary).toContain('made under other rules. It first differs at tick 360.')
  })

  test('actions are matched by name', () => {
    const tape = openReplay(
      define({ actions: [defineAction('dive'), defineAction('quack')] }),
      replay,
    )
    tape.seek(600)
    expect(status(tape.world)).toEqual(replay.result)
  })

  test("another engine's hashes are not held against a replay, but its result is", () => {
    const older = { ...replay, engine: 1, checks: replay.checks.map(() => 'ffffff') }
    const verdict = verifyReplay(game, older)
    expect(verdict).toMatchObject({ ok: true, sameRules: false, differsAt: undefined })
    expect(verdict.summary).toContain('made under other rules. It still plays to that result.')
    expect(verifyReplay(game, { ...older, result: { ...replay.result, score: 1e6 } }).ok).toBe(
      false,
    )
  })

  test('one whose level is gone still gives its recorded result', () => {
    expect(verifyReplay(game, { ...replay, level: 4 })).toMatchObject({
      ok: false,
      actual: undefined,
      recorded: replay.result,
    })
  })

  test('a file in format 1 opens whole', () => {
    const read = decodeReplay(readFileSync(new URL('format-1.replay', import.meta.url)))
    expect(read).toMatchObject({
      game: 'pond',
      engine: 1,
      version: 1,
      seed: 7,
      level: 0,
      options: {},
      result: { tick: 130, score: 1 },
    })
    expect([read.inputs.length, read.inputs[0], read.inputs[129]]).toEqual([
      130,
      [17, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
      [0, 0, 64, 0, 2, 80, 164, 0, 0, 0, 0],
    ])
  })
})

describe('refusals', () => {
  const { replay } = record(300)
  const bytes = encodeReplay(replay)

  test('cut short or damaged anywhere', () => {
    fc.assert(
      fc.property(fc.nat(bytes.length - 1), fc.nat(7), (at, bit) => {
        expect(() => decodeReplay(bytes.slice(0, at))).toThrow('cut short')
        expect(() => decodeReplay(bytes.with(at, bytes[at] ^ (1 << bit)))).toThrow(
          /damaged|limit|cut short/,
        )
      }),
      { numRuns: 600 },
    )
  })

  test('of another game, or past a limit', () => {
    expect(() => verifyReplay(define({ id: 'lake' }), replay)).toThrow(
      'of another game: "pond", not "lake"',
    )
    expect(() => decodeReplay(new Uint8Array(MAX_REPLAY_BYTES + 1))).toThrow(
      'larger than the limit',
    )
    expect(() => decodeReplay(bytes.with(15, 0x7f))).toThrow('16 MiB when unpacked')
    expect(() => encodeReplay({ ...replay, inputs: Array(MAX_REPLAY_TICKS + 1) })).toThrow(
      'two hours',
    )
    // A list that understates its length gets past the writer, as a file from elsewhere might.
    const endless = Array(MAX_REPLAY_TICKS + 1).fill(replay.inputs[0])
    const inputs = { length: 1, forEach: (visit) => endless.forEach(visit), ...endless }
    expect(() => decodeReplay(encodeReplay({ ...replay, inputs }))).toThrow('two hours')
  })

  test('a raised score is exposed', () => {
    const verdict = verifyReplay(game, { ...replay, result: { ...replay.result, score: 9999 } })
    expect(verdict).toMatchObject({ ok: false, sameRules: true, actual: replay.result })
  })
})

test('after a seek back, the trail is the one of that moment', () => {
  const comet = defineGame({
    id: 'comet',
    arena: { width: 2000, height: 100 },
    levels: [{ place: [{ velocity: { x: 60 }, trail: { life: 0.5 } }] }],
  })
  const tape = createTape(comet)
  for (let tick = 0; tick < 600; tick++) tape.record()
  tape.seek(240)
  const { x, count } = particles(tape.world)
  expect(count).toBeGreaterThan(5)
  for (const each of x.subarray(0, count)) expect(Math.abs(each - 225)).toBeLessThanOrEqual(16)
})
