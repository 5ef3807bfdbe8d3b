import { expect, test } from 'vitest'
import { Scored } from '../systems/score/score.ts'
import { cue, defineSound } from './sound.ts'

/** A sound that uses every field. */
const whole = () => ({
  instruments: {
    bell: {
      waves: [{ type: 'sine', ratio: 2, detune: 5, volume: 0.5 }],
      envelope: [0, 0.2, 0.5, 0.1],
      filters: [
        { type: 'lowpass', frequency: [900, 200], seconds: 0.1, q: 2 },
        { type: 'highpass', frequency: 80 },
      ],
      bend: [0, -12],
      bendSeconds: 0.1,
      vibrato: [5, 20],
      room: 0.2,
      volume: 0.3,
    },
  },
  cues: [
    cue(Scored, { instrument: 'bell', notes: 'C4', seconds: 0.2, volume: 1, when: () => true }),
    cue(Scored, { src: 'knock.wav', transpose: () => 2, pan: () => 0 }),
  ],
  held: [
    { instrument: 'bell', note: 'Am@3', when: () => true, volume: 1, transpose: () => 2 },
    { src: 'beam.wav', loop: true, when: () => true, volume: () => 1, transpose: 2 },
  ],
  songs: {
    night: { src: 'night.mp3', loop: [4, 20], volume: 0.5 },
    theme: {
      tempo: 120,
      beatsPerBar: 3,
      swing: 0.1,
      volume: 0.8,
      beat: () => 0,
      tracks: [
        { instrument: 'bell', notes: 'C4 E4', volume: 1, pan: 0, transpose: 12, when: () => true },
      ],
    },
  },
  music: () => 'theme',
  ignoreSilentSwitch: true,
})

const keysOf = (path) => path.match(/\w+/g)

/** The faults of the whole sound, with the value at one path replaced. */
function faultsWith(path, value) {
  const sound = whole()
  const keys = keysOf(path)
  keys.slice(0, -1).reduce((part, key) => part[key], sound)[keys.at(-1)] = value
  try {
    defineSound(sound)
    return []
  } catch (error) {
    if (!error.faults) throw error
    return error.faults
  }
}

/** The path and value of everything within a value, at any depth. */
function partsOf(value, path = '') {
  if (typeof value !== 'object') return []
  return Object.entries(value).flatMap(([key, part]) => {
    const own = Array.isArray(value) ? `${path}[${key}]` : `${path}${path && '.'}${key}`
    return [[own, part], ...partsOf(part, own)]
  })
}

test('a sound that uses every field is accepted, and so is an empty one', () => {
  const sound = whole()
  expect([defineSound(sound), defineSound({})]).toEqual([sound, {}])
})

test('every number refuses what is not finite, is huge or is text, by its path', () => {
  const numbers = partsOf(whole()).filter(([, value]) => typeof value === 'number')
  expect(numbers).toHaveLength(33)
  for (const [path] of numbers) {
    for (const bad of [NaN, Infinity, -1e39, 1e39, '1'])
      expect(faultsWith(path, bad), `${path} = ${bad}`).toMatchObject([{ path }])
  }
})

test('every part refuses null, by its path', () => {
  for (const [path] of partsOf(whole()))
    expect(faultsWith(path, null).map((fault) => fault.path)).toContain(path)
})

test.each([
  ['instruments.bell.filters[0].frequency[1]', 0, 'of at least 1'],
  ['instruments.bell.filters[0].frequency', [], 'at least one item'],
  ['instruments.bell.filters[0].type', 'lowpas', 'Did you mean "lowpass"?'],
  ['instruments.bell.waves', [], 'at least one item'],
  ['instruments.bell.waves[0].type', 'saw', 'one of sine'],
  ['instruments.bell.waves[0].ratio', 0, 'of at least 0.001'],
  ['instruments.bell.envelope', [0.1, 0.2], 'attack, decay, sustain and release'],
  ['instruments.bell.envelope[3]', -1, 'of at least 0'],
  ['instruments.bell.bend', [], 'at least one item'],
  ['instruments.bell.volum', 1, 'Did you mean "volume"?'],
  ['songs.theme.tempo', 0, 'of at least 1'],
  ['songs.theme.tempo', undefined, 'got nothing'],
  ['songs.theme.beatsPerBar', 0, 'of at least 1'],
  ['songs.theme.tracks[0].instrument', 'bel', 'Did you mean "bell"?'],
  ['songs.theme.tracks[0].notes', 'C4 | H4', 'bar 2: "H4" is no note'],
  ['songs.theme.tracks[0].notes', 'Am@low', 'is no note'],
  ['songs.theme.tracks[0].notes', undefined, 'got nothing'],
  ['cues[0].instrument', undefined, 'expected an instrument'],
  ['cues[1].transpose', 2, 'expected a function'],
  ['cues[1].src', '', "a file's URL"],
  ['songs.night.loop', [4, 4], 'must end after it begins'],
  ['songs.night.loop', 4, 'a list of two times in seconds'],
  ['songs.night.tempo', 120, 'unknown field'],
  ['held[0].when', undefined, 'expected a function'],
  ['held[0].instrument', 'bel', 'Did you mean "bell"?'],
  ['held[0].note', 'C4 E4', 'one note or chord'],
  ['held[0].note', '.', 'one note or chord'],
  ['held[1].instrument', 'bell', 'unknown field'],
])('%s = %j is refused', (path, value, words) => {
  expect(faultsWith(path, value)).toEqual([{ path, message: expect.stringContaining(words) }])
})

test('an instrument that dies away by itself cannot be held', () => {
  expect(faultsWith('instruments.bell.envelope[2]', 0)).toEqual([
    { path: 'held[0].instrument', message: expect.stringContaining('sustains a level of 0') },
  ])
})

test('a cue that plays a file is refused notes, which it would not play', () => {
  const cues = [cue(Scored, { src: 'knock.wav', notes: 'C4', seconds: 1 })]
  expect(() => defineSound({ cues })).toThrow(/cues\[0\]\.notes.*cues\[0\]\.seconds/s)
})
