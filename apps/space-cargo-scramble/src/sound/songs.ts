// In E minor, and E major for a win. As on the old chips, chords are fast arpeggios.
import type { Song, Track } from '@orrery/engine/browser'
import type { instruments } from './instruments.ts'

type Name = keyof typeof instruments

const rest = (bars: number): string => '. |'.repeat(bars)

/** Each chord's bass note, that note's fifth and octave, and then four notes to arpeggiate. */
const chords: Record<string, string> = {
  Em: 'E2 B2 E3 G3 B3 E4 G4',
  E: 'E2 B2 E3 G#3 B3 E4 G#4',
  G: 'G2 D3 G3 G3 B3 D4 G4',
  Am: 'A2 E3 A3 A3 C4 E4 A4',
  A: 'A2 E3 A3 A3 C#4 E4 A4',
  B: 'B1 F#2 B2 F#3 B3 D#4 F#4',
  Bm: 'B1 F#2 B2 F#3 B3 D4 F#4',
  C: 'C2 G2 C3 G3 C4 E4 G4',
  'C#m': 'C#2 G#2 C#3 G#3 C#4 E4 G#4',
  D: 'D2 A2 D3 A3 D4 F#4 A4',
}

/** Plays a figure on a chord a bar. Its digits, from 1 to 7, pick from the chord's notes. */
const figure = (changes: string, steps: string): string =>
  changes
    .split(' ')
    .map((name) => `${steps.replace(/\d/g, (n) => chords[name].split(' ')[Number(n) - 1])} |`)
    .join(' ')

const hangarChanges = 'Em C G D Em C Am B C D G Em Am C B B'

/** The title: the chase's motif at half speed, before the engines start. */
export const hangar = {
  tempo: 108,
  tracks: [
    {
      instrument: 'mellow',
      notes: `
      E5 - - B4 E5 - G5 - | G5 - - - E5 - . . | D5 - - B4 D5 - G5 - | F#5 - - - - - . . |
      E5 - - B4 E5 - G5 - | C6! - - B5 G5 - E5 - | A5 - - G5 E5 - C5 - | B4 - - - D#5 - F#5 - |
      G5 - E5 G5 | A5 - F#5 A5 | B5! - - - - A5 G5 F#5 | E5 - - . |
      C5 E5 A5 - | G5 - - F#5 E5 - G5 - | F#5 - - - - E5 D#5 E5 | F#5 - - . |`,
    },
    {
      instrument: 'arpeggio',
      pan: -0.4,
      notes: figure(hangarChanges, '4! 5 6 7 6? 5? 4 5 7! 6 5 4 5? 6? 7 6'),
    },
    { instrument: 'bass', notes: figure(hangarChanges, '1! - - 1 2 - 3 2?') },
    { instrument: 'ping', volume: 0.35, pan: 0.5, notes: '. | . . . . . B6 E6 B5?' },
    { instrument: 'kick', volume: 0.7, notes: 'x . . x? . . . .' },
    { instrument: 'snare', volume: 0.6, notes: '. . x .' },
    { instrument: 'hat', pan: 0.35, notes: 'x x? x x? . x? x x' },
  ],
} satisfies Song<Name>

const theme = 'Em Em C D Em Em C B'
const flight = 'C D Bm Em Am D G B'
const lull = 'Am Am Em Em C D B B'
const chaseChanges = `${theme} ${flight} ${lull}`

const chaseTune = `
  E5! - . B4 E5 - G5! - - - F#5 - E5 - D5 - | E5 - - - B4 - - - . . B4 D5 E5 - F#5 - |
  G5! - . E5 G5 - C6! - - - B5 - G5 - E5 - | F#5 - - G5 - - A5! - - - - - F#5 - D5 - |
  E5! - . B4 E5 - G5! - - - F#5 - E5 - D5 - | E5 - - - B5! - - - . . B5 A5 G5 - F#5 - |
  G5! - . E5 G5 - C6! - - - B5 - A5 - G5 - | F#5 - - D#5 - - B4 - - - . . B4 D#5 F#5 A5 |
  G5! - - - - E5 G5 C6 | A5! - - - - F#5 A5 D6 | D6! - - B5 - - F#5 A5 | G5 - - F#5 E5 - - . |
  E5 - A5 B5 C6! - B5 A5 | D6! - - A5 - - F#5 A5 | B5! - - G5 - - B5 D6 | D#6! - - - B5 - F#5 . |`

/** Play: theme, flight, and a lull in half time that builds back to the top. 24 bars. */
export const chase = {
  tempo: 152,
  tracks: [
    { instrument: 'lead', notes: chaseTune + rest(8) },
    {
      instrument: 'mellow',
      volume: 1.15,
      notes: `${rest(16)}
      A4 . A4 C5 . A4 E5! - | D5 C5 A4 - - - . . | G4 . G4 B4 . G4 E5! - | D5 B4 G4 - - - . . |
      C5 . C5 E5 . C5 G5! - | D5 . D5 F#5 . D5 A5! - | B5! - - F#5 - - D#5 - |
      B5 A5 F#5 D#5 A5 F#5 D#5 B4 F#5 D#5 B4 A4 F#4 A4 B4 D#5 |`,
    },
    {
      instrument: 'arpeggio',
      pan: -0.4,
      notes: figure(chaseChanges, '4! 5 6 7! 4 5 6! 7 4 5! 6 7 6! 5 4 5'),
    },
    {
      instrument: 'bass',
      notes:
        figure(theme, '1! . 1 1? 3 . 1 . 1! . 1 1? 3 . 2 .') +
        figure(flight, '1! 3 1 3 1! 3 2 3') +
        figure(lull, '1! - . 1 3 - 2 1'),
    },
    {
      instrument: 'kick',
      notes: `${'x! . . x x . . . | x! . . x x . . x? |'.repeat(4)} ${'x! x x x |'.repeat(8)} ${'x! . . x . . . . |'.repeat(6)} x x x x | x x x x |`,
    },
    {
      instrument: 'snare',
      notes: `${`${'. x . x |'.repeat(7)} . . . . x . . . x . x? x? x x x! x! |`.repeat(2)} ${'. . x . |'.repeat(6)} x? x? x? x | x? x? x? x? x x x! x! |`,
    },
    { instrument: 'hat', pan: 0.35, notes: 'x . x! x? x . x! . x . x! x? x . x! x?' },
  ],
} satisfies Song<Name>

/** Joins the chase while the pod is out: an alarm that follows the chords, and toms. */
export const escaping = [
  {
    instrument: 'siren',
    volume: 0.5,
    pan: 0.5,
    transpose: 24,
    notes: figure(chaseChanges, '6! . 5 . 6! . 5 5'),
  },
  { instrument: 'tom', pan: -0.3, notes: '. . E4 E4? . . B3 . . . E4 E4? . B3 G3 G3' },
  { instrument: 'hat', pan: -0.5, notes: '. x . x . x . x . x . x . x . x' },
] satisfies Track<Name>[]

const wonChanges = 'E E A B E C#m C D A B E C#m A B C D'

/** The motif in the major, coming home by way of C and D. */
export const won = {
  tempo: 140,
  tracks: [
    {
      instrument: 'lead',
      notes: `
      E5! - . B4 E5 - G#5! - - - F#5 - E5 - G#5 - | B5! - - - - - G#5 B5 |
      C#6! - - B5 A5 - E5 A5 | B5 - - - F#5 - - . |
      E5! - . B4 E5 - G#5! - - - F#5 - E5 - G#5 - | C#6! - - - G#5 - E5 - |
      G5 - - E5 G5 C6! - - - - - . | A5 - - F#5 A5 D6! - - - - - . |
      C#6! - A5 E5 | D#6! - B5 F#5 | E6! - - D#6 B5 - G#5 - | C#6 - - . |
      A5 - . A5 C#6 - A5 - | B5 - . B5 D#6 - B5 - | E6! - C6 G5 | F#5 - A5 - D6! - . . |`,
    },
    {
      instrument: 'arpeggio',
      pan: -0.4,
      notes: figure(wonChanges, '4! 5 6 7 4! 5 6 7 4! 5 6 7 6 5 6 7'),
    },
    { instrument: 'bass', notes: figure(wonChanges, '1! . 3 1 2 . 3 2') },
    { instrument: 'kick', notes: 'x! x x x' },
    { instrument: 'snare', notes: `${'. x . x |'.repeat(3)} . . x . . x? x x! |` },
    { instrument: 'hat', pan: 0.35, notes: 'x? x! x? x! x? x! x? x!' },
  ],
} satisfies Song<Name>

const lostChanges = 'Em Bm C G Am Em B B C G Am Em C Am B Em'

/** Adrift: the motif turned downwards, with a distress beacon for drums. */
export const lost = {
  tempo: 80,
  tracks: [
    {
      instrument: 'mellow',
      volume: 0.9,
      notes: `
      G5 - - F#5 E5 - B4 - | D5 - - . | E5 - - D5 C5 - G4 - | B4 - - . |
      C5 - - B4 A4 - C5 - | B4 - G4 E4 | F#4 - B4 - | D#5 - - . |
      E5 - G5 E5 | D5 - B4 - | C5 - E5 C5 | B4 - G4 - |
      G4 C5 E5 - | E5 - - D5 C5 - A4 - | B4 - D#5 - | E5 - - . |`,
    },
    { instrument: 'arpeggio', pan: -0.4, notes: figure(lostChanges, '7 6? 5 4? 6 5? 4 5?') },
    { instrument: 'bass', volume: 0.8, notes: figure(lostChanges, '1 - - 2?') },
    { instrument: 'ping', volume: 0.3, pan: 0.55, notes: '. | . . . . . . . . . . B5 B5 B5 . . .' },
  ],
} satisfies Song<Name>
