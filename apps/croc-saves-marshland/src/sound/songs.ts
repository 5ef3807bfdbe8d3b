// In F major. One waddling motif, C F A . A G F, runs through every song.
import type { Song, Track } from '@orrery/engine/browser'
import type { instruments } from './instruments.ts'

type Name = keyof typeof instruments

const rest = (bars: number): string => '. |'.repeat(bars)

// Motif and answer: F Dm Bb C, F Dm Gm-C F. Then a smoother strain: Bb C Am Dm, Gm G7 C C7.
const tune = `
  C5 F5 A5! . A5 G5 F5 . | D5 F5 A5! - - . F5 E5 |
  D5 F5 Bb5! . Bb5 A5 G5 F5 | G5! - E5 . C5 - . . |
  C5 F5 A5! . A5 G5 F5 . | D5 F5 A5 - D6! - C6 A5 |
  Bb5! . G5 . E5 F5 G5 E5 | F5! - C5 . F5 . . . |
  D6! - - C6 Bb5 - F5 - | G5 - - A5 G5 - E5 - |
  C6! - - B5? A5 - E5 - | F5 - - G5 F5 - D5 - |
  G5 . G5 A5 Bb5! - G5 . | G5 . G5 A5 B5! - G5 . |
  C6! - G5 . E5 . G5 . | Bb5! . G5 . E5 D5 C5 . |`

// Oom-pah, walking into each new phrase.
const bass = `
  F2! . . . C3 . . E3? | D3! . . . A2 . . . |
  Bb2! . . . F2 . Bb2 B2 | C3! . . . C3 Bb2 A2 G2 |
  F2! . . . C3 . . E3? | D3! . . . A2 . F2 . |
  G2! . Bb2 . C3 . E2 . | F2! . . . F2 . G2 A2 |
  Bb2! - . . F2 . Bb2 . | C3! - . . G2 . C3 . |
  A2! - . . E2 . A2 . | D3! - . . A2 . F2 . |
  G2! . . . D3 . Bb2 . | B2! . . . G2 . B2 . |
  C3! . . . G2 . C3 . | C3! . Bb2 . A2 . G2 . |`

// Voiced close together, so that the chords glide instead of leaping.
const F = 'A3+C4+F4'
const Dm = 'A3+D4+F4'
const Bb = 'Bb3+D4+F4'
const C = 'G3+C4+E4'
const Gm = 'Bb3+D4+G4'
const Am = 'A3+C4+E4'
const G7 = 'B3+F4+G4'
const C7 = 'Bb3+E4+G4'

/** Two chords for each bar of the tune. */
const changes = [
  F,
  F,
  Dm,
  Dm,
  Bb,
  Bb,
  C,
  C,
  F,
  F,
  Dm,
  Dm,
  Gm,
  C7,
  F,
  F,
  Bb,
  Bb,
  C,
  C,
  Am,
  Am,
  Dm,
  Dm,
  Gm,
  Gm,
  G7,
  G7,
  C,
  C,
  C7,
  C7,
]

/** Plays the changes in a bar's rhythm, where `a` is the bar's first chord and `b` its second. */
const comp = (rhythm: string): string =>
  Array.from(
    { length: changes.length / 2 },
    (_, bar) => `${rhythm.replace(/[ab]/g, (half) => changes[bar * 2 + (half === 'a' ? 0 : 1)])} |`,
  ).join(' ')

const backbeat = `${'. . x . . . x . | . . x . . . x x? |'.repeat(3)} . . x . . . x . | . . x . x x? x! x |`

/** The title: the motif at its ease, as a waltz. F Am Bb F, Gm Dm G7 C, Bb Bbm F Dm, Gm C7 F C7. */
export const stroll = {
  tempo: 104,
  beatsPerBar: 3,
  tracks: [
    {
      instrument: 'whistle',
      volume: 0.75,
      notes: `
      C5 - F5 - A5 - | A5 - - G5 E5 - | D5 - F5 - Bb5 - | A5 - - - - . |
      Bb5 - - A5 G5 - | A5 - F5 - D5 - | D5 - G5 - F5 - | E5 - - - - . |
      D6! - - C6 Bb5 - | Db6 - - C6 Bb5 - | A5 - C6 - A5 - | F5 - - - D5 - |
      G5 - - A5 Bb5 - | E5 - - F5 G5 - | F5 - - - - - | . |`,
    },
    {
      instrument: 'marimba',
      volume: 0.55,
      pan: -0.35,
      notes: `
      . C4? F4 A4 F4 C4? | . C4? E4 A4 E4 C4? | . D4? F4 Bb4 F4 D4? | . C4? F4 A4 C5 A4? |
      . D4? G4 Bb4 G4 D4? | . D4? F4 A4 F4 D4? | . D4? G4 B4 G4 D4? | . E4? G4 C5 G4 E4? |
      . D4? F4 Bb4 F4 D4? | . Db4? F4 Bb4 F4 Db4? | . C4? F4 A4 F4 C4? | . D4? F4 A4 F4 D4? |
      . D4? G4 Bb4 G4 D4? | . C4? G4 Bb4 G4 E4? | . C4? F4 A4 C5 A4? | G4 Bb4 C5 Bb4 G4 E4 |`,
    },
    {
      instrument: 'accordion',
      volume: 0.8,
      pan: 0.35,
      notes: `
      ${F} | ${Am} | ${Bb} | ${F} | ${Gm} | ${Dm} | ${G7} | ${C} |
      ${Bb} | Bb3+Db4+F4 | ${F} | ${Dm} | ${Gm} | ${C7} | ${F} | ${C7} |`,
    },
    {
      instrument: 'tuba',
      volume: 0.7,
      notes: `
      F2 - . | A2 - . | Bb2 - . | F2 - A2 | G2 - . | D3 - . | B2 - G2 | C3 - . |
      Bb2 - . | Bb2 - . | A2 - . | D3 - . | G2 - . | C3 - . | F2 - A2 | C3 - E2 |`,
    },
    {
      instrument: 'glockenspiel',
      volume: 0.6,
      pan: 0.5,
      notes: `${rest(3)} . . C6 F6 A6 . | ${rest(3)} . . C6 E6 G6 . |`,
    },
  ],
} satisfies Song<Name>

/** Play: 32 bars, as the whistle has the tune first and the clarinet second. */
export const march = {
  tempo: 124,
  swing: 0.12,
  tracks: [
    { instrument: 'whistle', notes: tune + rest(16) },
    { instrument: 'clarinet', transpose: -12, notes: rest(16) + tune },
    { instrument: 'glockenspiel', volume: 0.45, pan: 0.4, notes: rest(16) + tune },
    {
      instrument: 'clarinet',
      volume: 0.45,
      pan: 0.4,
      notes: `${rest(8)}
      F4 - Bb4 D5 | E5 - C5 - | E4 - A4 C5 | D5 - A4 - |
      Bb4 - D5 - | D5 - B4 - | C5 - G4 - | G4 - Bb4 . | ${rest(16)}`,
    },
    { instrument: 'ukulele', pan: -0.35, notes: comp('. . a! . . . b! b?') },
    { instrument: 'tuba', notes: bass },
    { instrument: 'kick', notes: 'x! . x .' },
    { instrument: 'snare', volume: 0.8, pan: 0.1, notes: backbeat },
    { instrument: 'shaker', pan: 0.45, notes: 'x x? x! x? x x? x! x?' },
  ],
} satisfies Song<Name>

/** Joins the march for its last seconds: a clock, off-beat trumpets and a busier drum. */
export const hurry = [
  { instrument: 'woodblock', volume: 0.7, pan: -0.5, notes: 'C6! F5? G5 F5? C6! F5? G5 F5?' },
  {
    instrument: 'trumpet',
    volume: 0.45,
    pan: 0.3,
    transpose: 12,
    notes: comp('. a . a? . b . b!'),
  },
  { instrument: 'kick', notes: '. x . x' },
  { instrument: 'snare', volume: 0.6, pan: -0.2, notes: 'x? x? . x x? x? . x!' },
] satisfies Track<Name>[]

/** The march as a parade: the motif turns upwards, on trumpets. */
export const won = {
  tempo: 132,
  swing: 0.12,
  tracks: [
    {
      instrument: 'trumpet',
      notes: `
      C5 C5 F5! - A5! - - . | A5 A5 F5 - D5 - - . |
      D5 D5 F5! - Bb5! - - A5 | G5 - - - - . E5 G5 |
      A5 A5 F5 A5 C6! - - . | A5 A5 F5 A5 D6! - - . |
      Bb5 - G5 - C6 - E5 - | F5! - - - - - . . | ${rest(8)}`,
    },
    { instrument: 'whistle', notes: rest(8) + tune.split('|').slice(8).join('|') },
    {
      instrument: 'glockenspiel',
      volume: 0.6,
      pan: 0.45,
      notes: `
      . . . . . . C6 F6 | A6 . . . . . A5 D6 | F6 . . . | . . C6 E6 G6 C7 . . |
      . . . . . . F6 A6 | . . . . . . F6 A6 | . | . . F6 A6 C7 A6 F6 . | ${rest(8)}`,
    },
    { instrument: 'ukulele', pan: -0.35, notes: comp('. . a! a? . . b! b?') },
    { instrument: 'tuba', notes: bass },
    { instrument: 'kick', notes: 'x! x? x x?' },
    { instrument: 'snare', notes: backbeat },
    { instrument: 'shaker', pan: 0.45, notes: 'x x? x! x?' },
  ],
} satisfies Song<Name>

/** The motif droops into D minor: Dm Gm A Dm, Bb Gm A A, Gm C F Bb, Gm A Dm A. */
export const lost = {
  tempo: 84,
  beatsPerBar: 3,
  tracks: [
    {
      instrument: 'clarinet',
      volume: 0.8,
      notes: `
      A4 D5 F5 | G5 - - F5 D5 - | E5 - C#5 | D5 - . |
      F4 Bb4 D5 | D5 - - C5 Bb4 - | A4 - G4 | A4 - . |
      Bb4 D5 G5 | G5 - E5 | F5 - - E5 C5 - | D5 - . |
      D5 - - C5 Bb4 - | A4 C#5 E5 | D5 - - | . . E4 |`,
    },
    {
      instrument: 'accordion',
      pan: -0.3,
      notes: `
      ${Dm} | ${Gm} | A3+C#4+E4 | ${Dm} | ${Bb} | ${Gm} | A3+C#4+E4 | A3+C#4+G4 |
      ${Gm} | ${C} | ${F} | ${Bb} | ${Gm} | A3+C#4+E4 | ${Dm} | A3+C#4+E4 |`,
    },
    {
      instrument: 'tuba',
      volume: 0.7,
      notes: `
      D3 - . | G2 - . | A2 - . | D3 - C3 | Bb2 - . | G2 - . | A2 - . | A2 - . |
      G2 - . | C3 - . | F2 - A2 | Bb2 - . | G2 - . | A2 - . | D3 - . | A2 B2 C#3 |`,
    },
    {
      instrument: 'bubble',
      volume: 0.25,
      pan: 0.5,
      notes: '. | . | . | . A5 D6 | . | . | . | . E6 A5',
    },
  ],
} satisfies Song<Name>
