// The buttons play A4 C5 D5 E5 G5 A5. The seals' loops use those five note names only, so that no
// button can clash, and stay below G4 or above G6, so that none is mistaken for a button. Each
// takes a different note for its home, and has a metre and a lead of its own.
import type { Song } from '@orrery/engine/browser'
import type { instruments } from './instruments.ts'

type Name = keyof typeof instruments

const rest = (bars: number): string => '. |'.repeat(bars)

/** Plays a figure on each of a list of chords. Its digits pick from the chord's notes. */
const figure = (chords: string[], steps: string): string =>
  chords
    .map((chord) => `${steps.replace(/\d/g, (n) => chord.split(' ')[Number(n) - 1])} |`)
    .join(' ')

const Am = 'A2 E3 A3 C4'
const Bb = 'Bb2 F3 Bb3 D4'
const C = 'C3 G3 C4 E4'
const Dm = 'D3 A3 D4 F4'
const E = 'E2 E3 G#3 B3'
const Em = 'E2 E3 G3 B3'
const F = 'F2 F3 A3 C4'
const Fm = 'F2 F3 Ab3 C4'
const G = 'G2 D3 G3 B3'

const titleChanges = [Am, Am, F, E, Am, C, Dm, E, F, G, C, Am, Dm, Bb, E, E]

/** Isabeau's waltz, in A minor. The B flat chord near its end is the turn of the lock. */
export const title = {
  tempo: 88,
  beatsPerBar: 3,
  tracks: [
    {
      instrument: 'musicBox',
      pan: 0.1,
      notes: `
      E5 A5 B5 | C6! - - B5 A5 - | A5 - F5 A5 C6 - | B5 - G#5 |
      E5 A5 B5 | C6 - - D6 E6! - | F6! - - E6 D6 - | B5 - E5? |
      A5 C6 F6! | D6 - - C6 B5 - | G5 C6 E6! | C6 - - B5 A5 - |
      F5 A5 D6! | D6 - - C6 Bb5 - | B5 - A5 - G#5 - | E5 - . . G#5? B5? |`,
    },
    { instrument: 'harp', volume: 0.5, pan: -0.35, notes: figure(titleChanges, '. 2? 3 4 3? 2?') },
    { instrument: 'basses', notes: figure(titleChanges, '1') },
    {
      instrument: 'cello',
      volume: 0.5,
      pan: 0.35,
      notes: `${rest(8)}
      C4 - A3 | B3 - D4 | E4 - G4 | E4 - C4 | D4 - F4 | F4 - D4 | E4 - B3 | G#3 - . |`,
    },
    { instrument: 'toll', volume: 0.7, pan: -0.2, notes: `A3 | ${rest(15)}` },
    { instrument: 'clockwork', volume: 0.3, pan: 0.55, notes: '. x x?' },
  ],
} satisfies Song<Name>

const creditsChanges = [C, C, F, G, C, Am, Dm, G, F, G, Em, Am, F, Fm, C, G]

/** The waltz under the open sky, in C major, and the clock has stopped. */
export const credits = {
  tempo: 96,
  beatsPerBar: 3,
  tracks: [
    {
      instrument: 'musicBox',
      pan: 0.1,
      notes: `
      G5 C6 D6 | E6! - - D6 C6 - | C6 - A5 C6 F6 - | D6 - B5 |
      G5 C6 D6 | E6 - - G6 A6! - | F6 - - E6 D6 - | D6 - G5? |
      C6 F6 A6! | G6 - - F6 D6 - | B5 E6 G6! | E6 - - D6 C6 - |
      A5 C6 F6! | Ab6! - - G6 F6 - | E6 - G6 - C6 - | D6 - . . B5? A5? |`,
    },
    {
      instrument: 'cello',
      volume: 0.55,
      pan: 0.35,
      notes: `
      E4 | G4 - E4 | F4 - A4 | G4 - D4 | E4 | C4 - E4 | F4 - A4 | G4 - . |
      A4 | B4 - G4 | G4 - B4 | C5 - A4 | A4 | Ab4 | G4 - E4 | D4 - . |`,
    },
    {
      instrument: 'harp',
      volume: 0.5,
      pan: -0.35,
      notes: figure(creditsChanges, '1! 2? 3 4 3? 2?'),
    },
    { instrument: 'basses', notes: figure(creditsChanges, '1') },
    {
      instrument: 'musicBox',
      volume: 0.2,
      pan: -0.6,
      transpose: 36,
      notes: figure(creditsChanges, '. . . 3 . 4?'),
    },
  ],
} satisfies Song<Name>

/** Home is A: a harp feels its way in the dark. */
export const seal1 = {
  tempo: 72,
  tracks: [
    {
      instrument: 'harp',
      pan: -0.2,
      notes: `
      A3 - C4 D4 | E4! - - - D4 C4 - - | G3 - C4 D4 | C4 - G3? - |
      A3 - C4 D4 | E4! - - - D4 C4 - - | G3 - E3 G3 | A3 - E3? - |
      D4! - A3 D4 | E4 - D4 A3 | C4! - G3 C4 | E4 - C4 G3 |
      D4 - - C4 A3 - G3 - | A3 - D3 - | E3 - G3 - | E3 - G3? - |`,
    },
    {
      instrument: 'basses',
      notes: 'A2 | - | C3 | - | A2 | - | E2 | A2 | D2 | - | C2 | - | G2 | D2 | E2 | - |',
    },
    { instrument: 'musicBox', volume: 0.2, pan: 0.5, notes: `${rest(3)} . . . . E7 C7 A6 . |` },
  ],
} satisfies Song<Name>

const seal2Changes = [
  'C2 G2 E3',
  'C2 G2 E3',
  'A2 E3 C3',
  'A2 E3 C3',
  'C2 G2 E3',
  'G2 D3 G3',
  'D2 A2 D3',
  'C2 G2 E3',
  'A2 E3 C3',
  'E2 E3 G3',
  'A2 E3 C3',
  'E2 E3 G3',
  'D2 A2 D3',
  'D2 A2 D3',
  'G2 D3 G3',
  'G2 D3 G3',
]

/** Home is C: a cello's slow waltz over plucked strings. */
export const seal2 = {
  tempo: 84,
  beatsPerBar: 3,
  tracks: [
    {
      instrument: 'cello',
      pan: 0.2,
      notes: `
      G3 C4 D4 | E4 - - | E4 - - D4 C4 - | A3 - . | G3 C4 E4 | D4 - G3 | A3 - D4 | C4 - . |
      A3 - C4 | G3 - E3 | A3 C4 E4 | E4 - . | D4 - - C4 A3 - | D4 - A3 | G3 - A3 | D3 - . |`,
    },
    { instrument: 'pizzicato', pan: -0.25, notes: figure(seal2Changes, '1! 2? 3?') },
    {
      instrument: 'musicBox',
      volume: 0.2,
      pan: -0.5,
      notes: `${rest(3)} . C7 E7 | ${rest(3)} . D7 C7 |`,
    },
  ],
} satisfies Song<Name>

/** Home is D: the works of the clock, on tiptoe. */
export const seal3 = {
  tempo: 92,
  swing: 0.1,
  tracks: [
    {
      instrument: 'pizzicato',
      volume: 1.15,
      pan: 0.2,
      notes: `
      D3! . A3 . D4 C4 A3 . | D3! . A3 G3 A3 . . . | C3! . G3 . C4 A3 G3 . | C3! . G3 E3 G3 . . . |
      D3! . A3 . D4 C4 A3 . | D3! . A3 C4 E4! . D4 . | C4 . A3 . G3 . E3 . | D3! . . A2 D3 . . . |
      G3! . . D4 . . G3 A3 | G3! . . D4 . C4 A3 . | A3! . . E4 . . A3 C4 | A3! . . E4 . D4 C4 . |
      C4! . G3 . E3 . G3 . | D4! . G3 . D3 . G3 . | E4! . D4 . C4 . A3 . | G3 . E3 . A2 . C3 . |`,
    },
    {
      instrument: 'basses',
      notes: 'D2 | - | C2 | - | D2 | - | A2 | D2 | G2 | - | A2 | - | C3 | G2 | A2 | - |',
    },
    {
      instrument: 'clockwork',
      volume: 0.4,
      pan: -0.6,
      notes: '. x? . x . x? . x | . x? . x . x? x x',
    },
    {
      instrument: 'musicBox',
      volume: 0.18,
      pan: 0.55,
      notes: `. | . . . . . A6 D7 . | ${rest(2)}`,
    },
  ],
} satisfies Song<Name>

/** Home is E: a bell in the crypt, and a music box very far off. */
export const seal4 = {
  tempo: 60,
  tracks: [
    {
      instrument: 'musicBox',
      volume: 0.45,
      pan: 0.35,
      notes: `
      E7 - D7 E7 | A6 - - . | E7 - D7 G7 | E7 - - . | D7 - C7 D7 | A6 - - . | C7 - A6 D7 | E7 - - . |
      ${rest(8)}`,
    },
    {
      instrument: 'cello',
      volume: 0.9,
      pan: 0.2,
      notes: `${rest(8)}
      E3 - A3 C4 | E4 - - D4 | C4 - G3 C4 | E4 - - . | D4 - A3 D4 | C4 - A3 G3 | A3 - G3 D3 | E3 - - . |`,
    },
    { instrument: 'toll', volume: 1.3, pan: -0.3, notes: 'E3 | . | A2 | . |' },
    {
      instrument: 'basses',
      notes: `
      E2+E3 | - | C3+G3 | - | D3+A3 | - | A2+E3 | E2+E3 | A2 | - | C3 | - | D2 | A2 | G2 | E2 |`,
    },
  ],
} satisfies Song<Name>

const seal5Changes = [
  'G2 D3',
  'G2 D3',
  'C3 G3',
  'D2 A2',
  'G2 D3',
  'G2 D3',
  'A2 E3',
  'D2 A2',
  'C3 G3',
  'C3 G3',
  'A2 E3',
  'A2 E3',
  'E2 E3',
  'C3 G3',
  'D2 A2',
  'D2 A2',
]

/** Home is G: the last lock, with every wheel turning in threes, threes and twos. */
export const seal5 = {
  tempo: 104,
  tracks: [
    {
      instrument: 'cello',
      pan: 0.25,
      notes: `
      G3 - - A3 D4! - - - | D4 - C4 A3 | G3 - - A3 C4! - - - | A3 - - . |
      G3 - - A3 D4! - - - | D4 - E4 D4 | C4 - - D4 E4! - - - | D4 - - . |
      E4! - - - | D4 C4 G3 - | C4! - - - | A3 G3 E3 - | G3 - A3 - | C4 - E4 - | D4! - - - | A3 - - . |`,
    },
    {
      instrument: 'pizzicato',
      volume: 0.75,
      pan: -0.3,
      notes: figure(seal5Changes, '1! 2? 2? 1 2? 2? 1 2?'),
    },
    { instrument: 'pendulum', volume: 0.35, pan: -0.55, notes: 'x . . x? . . x? .' },
    {
      instrument: 'clockwork',
      volume: 0.4,
      pan: 0.6,
      notes: '. . x . . x . x | . . x? x? . x? x? x? . . x . x? x? x x',
    },
    { instrument: 'toll', volume: 0.6, notes: `${rest(10)} A2 | . | E3 | ${rest(3)}` },
    { instrument: 'musicBox', volume: 0.18, pan: 0.5, notes: `${rest(3)} . . A6 D7 E7 D7 A6 . |` },
  ],
} satisfies Song<Name>
