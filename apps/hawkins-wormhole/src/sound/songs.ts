// In D minor, and F major for the academy. The motif is a rising fifth that steps on upwards.
import type { Song, Track } from '@orrery/engine/browser'
import type { instruments } from './instruments.ts'

type Name = keyof typeof instruments

const rest = (bars: number): string => '. |'.repeat(bars)

/** Each chord's bass note, that note's fifth and octave, and then four notes for the pads. */
const chords: Record<string, string> = {
  Dm: 'D2 A2 D3 F3 A3 D4 A4',
  Dm7: 'D2 A2 D3 F3 C4 D4 A4',
  Eb: 'Eb2 Bb2 Eb3 G3 Bb3 Eb4 G4',
  F: 'F2 C3 F3 A3 C4 F4 G4',
  G: 'G2 D3 G3 G3 B3 D4 A4',
  Gm: 'G2 D3 G3 Bb3 D4 F4 G4',
  Am: 'A1 E2 A2 A3 C4 E4 G4',
  Asus: 'A1 E2 A2 A3 D4 E4 A4',
  A: 'A1 E2 A2 A3 C#4 E4 A4',
  Bb: 'Bb1 F2 Bb2 F3 C4 D4 F4',
  C: 'C2 G2 C3 G3 C4 E4 G4',
}

/** Plays a figure on a chord a bar. Its digits, from 1 to 7, pick from the chord's notes. */
const figure = (changes: string, steps: string): string =>
  changes
    .split(' ')
    .map((name) => `${steps.replace(/\d/g, (n) => chords[name].split(' ')[Number(n) - 1])} |`)
    .join(' ')

/** Deals each chord's notes out to the left and the right, for width without more voices. */
const pads = (changes: string): Track<Name>[] => [
  { instrument: 'pad', pan: -0.7, notes: figure(changes, '4+6') },
  { instrument: 'pad', pan: 0.7, notes: figure(changes, '5+7') },
]

// The B natural of the G chord lifts the second half out of the key.
const academyChanges = 'F C Dm Bb F C Bb C Dm Am Bb F Dm G Bb C'

/** The title: an anthem for cadets. */
export const academy = {
  tempo: 84,
  tracks: [
    {
      instrument: 'lead',
      notes: `
      F4 - C5! - - - - D5 | E5 - - - C5 - G4 - | A4 - D5 - F5! - - E5 | D5 - - . |
      F4 - C5! - - - - D5 | E5 - - - G5! - - - | F5 - - D5 Bb4 - D5 - | C5 - - . |
      A5! - - - F5 - D5 - | G5 - - - E5 - C5 - | F5 - - - D5 - Bb4 - | C5 - - - - . A4 C5 |
      D5 - A5! - | B5! - - A5 G5 - D5 - | F5 - - - G5 - F5 - | E5 - - . |`,
    },
    ...pads(academyChanges),
    {
      instrument: 'glass',
      volume: 0.3,
      pan: 0.4,
      transpose: 12,
      notes: figure(academyChanges, '4 5? 6 7 . 6? 7? 5?'),
    },
    { instrument: 'bass', notes: figure(academyChanges, '1! - - 1? 2 - 3 -') },
    { instrument: 'kick', volume: 0.8, notes: 'x . . x? . . . .' },
    { instrument: 'snare', volume: 0.7, notes: '. . x . | . . . . x . . x?' },
  ],
} satisfies Song<Name>

const driftChanges = 'Dm Dm7 Bb Bb F C Gm Am Bb C Dm F Gm Eb Asus A'

const driftTune = `
  D5 - A5! - - - - G5 | A5 - - - C6 - A5 - | F5 - - - - - G5 F5 | D5 - - . |
  C5 - G5! - - - - F5 | G5 - - - E5 - C5 - | D5 - - - F5 - D5 - | E5 - - . |
  F5 - - G5 Bb5! - - - | G5 - - A5 C6! - - - | D6! - - C6 A5 - F5 - | A5 - - . |
  Bb5! - - A5 G5 - D5 - | G5 - - F5 Eb5 - Bb4 - | D5 - E5 - | C#5 - - . |`

/** Play: 32 bars. Glass has the tune first, and then the lead, an octave lower. */
export const drift = {
  tempo: 76,
  tracks: [
    { instrument: 'glass', volume: 1.5, pan: -0.1, notes: driftTune + rest(16) },
    { instrument: 'lead', transpose: -12, notes: rest(16) + driftTune },
    ...pads(driftChanges),
    {
      instrument: 'pluck',
      volume: 0.8,
      pan: 0.4,
      notes: figure(driftChanges, '. . 5 . . 6? . . 7 . . 6? . . 5? .'),
    },
    { instrument: 'bass', notes: figure(driftChanges, '1! - - 1? - - 2 3?') },
    { instrument: 'kick', volume: 0.8, notes: 'x . . x? . . . . | x . . x? . . . x?' },
    { instrument: 'snare', volume: 0.6, notes: '. . x .' },
    { instrument: 'wind', pan: -0.4, notes: `${rest(6)} x | - |` },
  ],
} satisfies Song<Name>

/** While the orb is charged: a bright sequencer, high above the rest. */
export const charged = [
  {
    instrument: 'pluck',
    pan: -0.45,
    transpose: 12,
    notes: figure(driftChanges, '4! 6 7 5! 6 7 4! 7 5! 6 7 6! 7 5 7 6'),
  },
  { instrument: 'hat', pan: 0.5, notes: 'x x? x! x? x x? x! x? x x? x! x? x x? x! x' },
] satisfies Track<Name>[]

/** While a worm is out: a chewing bass and war drums, under the rest. */
export const worm = [
  {
    instrument: 'growl',
    pan: 0.15,
    notes: figure(driftChanges, '3! - - 3 - - 3 - 1! - - 3 - - 2 -'),
  },
  {
    instrument: 'tom',
    pan: -0.25,
    notes: `
    D3! . . D3? . . A2 . D3! . . D3? . . A3 A3? | D3! . . D3? . . A2 . D3! . A3 A3? F3 F3? D3 A2 |`,
  },
] satisfies Track<Name>[]

const lostChanges = 'Dm Am Bb F Gm Dm Asus A Bb F Gm Dm Eb Bb A Dm'

/** The motif falls by its fifth instead, and the drums are gone. */
export const lost = {
  tempo: 62,
  tracks: [
    {
      instrument: 'lead',
      volume: 0.75,
      notes: `
      A5 D5 - F5 | E5 - - . | F5 Bb4 - D5 | C5 - - . | D5 G4 - Bb4 | A4 - F4 - | E4 - A4 - | C#5 - - . |
      D5 - F5 - | C5 - A4 - | Bb4 - D5 - | A4 - F4 - | G4 Bb4 Eb5 - | D5 - - C5 | A4 - C#5 E5 | D5 - - . |`,
    },
    ...pads(lostChanges),
    {
      instrument: 'glass',
      volume: 0.3,
      pan: 0.5,
      transpose: 24,
      notes: figure(lostChanges, '. . . . 6 . . 5?'),
    },
    { instrument: 'bass', notes: figure(lostChanges, '1 - - 2?') },
    { instrument: 'wind', pan: -0.4, notes: '. | . | x | - |' },
  ],
} satisfies Song<Name>
