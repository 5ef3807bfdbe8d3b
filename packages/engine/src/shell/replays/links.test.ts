import { defineGame } from '@orrery/engine'
import { createTape } from '@orrery/engine/replay'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readLink, replayLink } from './links.ts'

const game = defineGame({ id: 'empty', arena: { width: 100, height: 100 } })

function shared(seed) {
  const tape = createTape(game, { seed })
  tape.record({ held: ['left'] })
  const replay = tape.toReplay()
  return { replay, fragment: new URL(replayLink('https://games.test/#old', replay)).hash }
}

test('a link opens whatever punctuation a sentence puts after it', () => {
  const after = fc.constantFrom(
    '',
    '.',
    ').',
    '!?',
    ',',
    '=',
    '%22',
    '%E3%80%82',
    '.%20Beat%20that',
  )
  fc.assert(
    fc.property(fc.nat(), after, (seed, tail) => {
      const { replay, fragment } = shared(seed)
      expect(readLink(fragment + tail)).toEqual(replay)
    }),
  )
})

test('a link that is cut or changed anywhere is refused with a reason', () => {
  const { fragment } = shared(1)
  const place = fc.integer({ min: '#replay='.length, max: fragment.length - 2 })
  fc.assert(
    fc.property(place, fc.string({ unit: 'binary', maxLength: 40 }), (at, rest) => {
      expect(() => readLink(fragment.slice(0, at) + rest)).toThrow(
        /^The (link|replay) is (damaged|cut short|larger)/,
      )
    }),
  )
})

test('a link past the limit is refused unread', () => {
  expect(() => readLink(`#replay=${'A'.repeat(2_000_000)}`)).toThrow('limit of two million')
})
