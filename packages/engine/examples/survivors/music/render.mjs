// Writes lamplight.mp3 beside this file. Run it with Node, with LAME on the PATH.
import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'

const RATE = 44_100
/** Seconds, at 100 beats a minute. */
const EIGHTH = 0.3
const BAR = 8 * EIGHTH

/** The bass note, the chord, and the tune in eighths. */
const INTRO = ['A2', 'A3 C#4 E4', '. . . . . . E5 G5']
const LOOP = [
  ['D2', 'A3 D4 F4', 'A5 . . F5 D5 . E5 F5'],
  ['A#1', 'A#3 D4 F4', 'D5 . . F5 A#5 . A5 .'],
  ['G2', 'A#3 D4 G4', 'G5 . . D5 A#4 . D5 G5'],
  ['A2', 'A3 C#4 E4', 'E5 . . . C#5 . A4 .'],
  ['D2', 'A3 D4 F4', 'A5 . . F5 D5 . F5 A5'],
  ['F2', 'A3 C4 F4', 'C6 . . A5 F5 . G5 A5'],
  ['G2', 'A#3 D4 G4', 'A#5 . A5 G5 D5 . G5 .'],
  ['A2', 'A3 C#4 E4', 'E5 . F5 E5 C#5 . E5 G5'],
]
// The file runs on into the loop's second round. The loop is then from 4 s, where the intro has
// died away, to 23.2 s, and holds whatever padding a decoder leaves at the start.
const BARS = [INTRO, ...LOOP, LOOP[0]]
const SECONDS = 23.5

const NAMES = ['C', 'C#', 'D', 'D#', 'E', 'F', 'F#', 'G', 'G#', 'A', 'A#', 'B']
const hertz = (note) => 440 * 2 ** (note.at(-1) - 4 + (NAMES.indexOf(note.slice(0, -1)) - 9) / 12)
const sine = (cycles) => Math.sin(2 * Math.PI * cycles)

/** A struck sound, whose higher harmonics die sooner. */
const struck = (harmonics, decay) => (pitch) => (time) =>
  harmonics.reduce(
    (sum, level, i) =>
      sum + level * sine((i + 1) * pitch * time) * Math.exp(-time * decay * (i + 2)),
    0,
  )
const celesta = struck([1, 0.2, 0, 0.3], 1.5)
const harp = struck([1, 0.5, 0.25, 0.1], 3)
const bass = struck([1, 0.8, 0.5, 0.3, 0.15], 2.5)
const pad = (pitch) => (time) =>
  Math.sin((Math.PI * time) / (BAR + 0.6)) * (sine(pitch * time) + 0.3 * sine(2.002 * pitch * time))
const drum = (time) => sine(48 * time + 2.5 * (1 - Math.exp(-time * 35))) * Math.exp(-time * 16)
/** A sine whose phase races ahead is as good as noise, and is the same in every round. */
const shaker = (time) => sine(1e9 * time * time) * Math.exp(-time * 70)

const [left, right] = [0, 1].map(() => new Float32Array(SECONDS * RATE))

function play(wave, start, seconds, volume, pan = 0) {
  const first = Math.round(start * RATE)
  for (let i = 0; i < seconds * RATE && first + i < left.length; i++) {
    const time = i / RATE
    const sample = wave(time) * volume * Math.min(1, time / 0.004, (seconds - time) / 0.05)
    left[first + i] += sample * (1 - pan)
    right[first + i] += sample * (1 + pan)
  }
}

function playBar([root, chordNotes, tune], bar) {
  const chord = chordNotes.split(' ').map(hertz)
  for (const pitch of chord) play(pad(pitch), bar * BAR, BAR + 0.6, 0.025)
  tune.split(' ').forEach((note, step) => {
    const start = bar * BAR + step * EIGHTH
    play(harp(chord[[0, 1, 2, 1][step % 4]]), start, 0.8, 0.07, step % 2 ? 0.5 : -0.5)
    if (note !== '.') {
      play(celesta(hertz(note)), start, 1.3, 0.16)
      play(celesta(hertz(note)), start + 1.5 * EIGHTH, 1, 0.035, 0.7)
    }
    if (bar === 0) return
    if (step !== 1 && step !== 5)
      play(bass(hertz(root) * (step % 4 === 3 ? 2 : 1)), start, EIGHTH, 0.13)
    if (step % 2 === 0) play(drum, start, 0.3, step % 4 ? 0.12 : 0.22)
    play(shaker, start, 0.1, step % 2 ? 0.05 : 0.02, -0.3)
  })
}

BARS.forEach(playBar)
const samples = Buffer.alloc(4 * left.length)
for (let i = 0; i < left.length; i++) {
  // These throw at a sample that would clip.
  samples.writeInt16LE(Math.round(left[i] * 32_767), 4 * i)
  samples.writeInt16LE(Math.round(right[i] * 32_767), 4 * i + 2)
}
const flags = '--quiet -r -s 44.1 --resample 32 -b 64 -q 0 -'.split(' ')
const file = fileURLToPath(new URL('lamplight.mp3', import.meta.url))
execFileSync('lame', [...flags, file], { input: samples })
