// One song in A minor, of 16 bars.
//   Verse:  Am7 D9 Am7 D9, Fmaj7 Em7 Dm7 E7
//   Chorus: Fmaj7 G Em7 Am7, Dm7 G Cmaj7 E7
// A layer may join at any bar, so each plays in every bar, in a register or a gap of its own.
import type { Song, Track } from '@orrery/engine/browser'
import type { instruments } from './instruments.ts'

type Name = keyof typeof instruments

const rest = (bars: number): string => '. |'.repeat(bars)

// Three notes each: the bass has the roots.
const Am7 = 'G4+C5+E5'
const D9 = 'F#4+C5+E5'
const Fmaj7 = 'A4+C5+E5'
const Em7 = 'G4+B4+D5'
const Dm7 = 'F4+A4+C5'
const E7 = 'G#4+B4+D5'
const G = 'G4+B4+D5'
const Cmaj7 = 'G4+B4+E5'
const verse = [Am7, D9, Am7, D9, Fmaj7, Em7, Dm7, E7]
const chorus = [Fmaj7, G, Em7, Am7, Dm7, G, Cmaj7, E7]
const changes = [...verse, ...chorus]

/** Plays a chord a bar in a rhythm: `x` is the whole chord and 1 to 3 are its notes. */
const comp = (chords: string[], rhythm: string): string =>
  chords
    .map(
      (chord) =>
        `${rhythm.replace(/[x123]/g, (step) => (step === 'x' ? chord : chord.split('+')[Number(step) - 1]))} |`,
    )
    .join(' ')

// Octaves, with a gallop on the second beat and a walk into the next chord.
const bassLine = `
  A1! - A2 . A1 . A2 A2? A1! - A2 . C2 . C#2 . | D2! - D3 . D2 . D3 D3? D2! - D3 . G2 . G#2 . |
  A1! - A2 . A1 . A2 A2? A1! - A2 . C2 . C#2 . | D2! - D3 . D2 . D3 D3? D2! . D3 C3 A2 . E2 . |
  F2! - F3 . F2 . F3 F3? F2! - F3 . F2 . F3 . | E2! - E3 . E2 . E3 E3? E2! - E3 . E2 . Eb2 . |
  D2! - D3 . D2 . D3 D3? D2! - D3 . D2 . D#2 . | E2! - E3 . E2 . E3 E3? E2! . B2 . D3 E3 E2 . |
  F2! - F3 F3? F2 . F3 F3? F2! - F3 F3? F2 . F#2 . | G2! - G3 G3? G2 . G3 G3? G2! - G3 . F2 . F3 . |
  E2! - E3 E3? E2 . E3 E3? E2! - E3 . G2 . G#2 . | A2! - A3 A3? A2 . A3 A3? A2! - G2 . E2 . C2 . |
  D2! - D3 D3? D2 . D3 D3? D2! - D3 . F2 . F#2 . | G2! - G3 G3? G2 . G3 G3? G2! - D2 . B1 . B2 . |
  C2! - C3 C3? C2 . C3 C3? C2! - C3 . D2 . D#2 . | E2! . . E2! . . E2! . E3 . D3 . B2 . G#2 . |`

// The verse calls and leaves room for an answer. The chorus takes one figure down the scale.
const hook = `
  E5! - - E5 - - D5 - C5 - A4 - - - . . | C5 - D5 - E5! - - - D5 - - - . . . . |
  E5! - - E5 - - D5 - C5 - A4 - - - . . | C5 - D5 - E5 - A5! - - - F#5 - - - . . |
  E5! - - E5 - - D5 - C5 - A4 - - - . . | D5! - - D5 - - C5 - B4 - G4 - - - . . |
  A4 - C5 - D5 - F5! - | E5! - - - - . D5 E5 |
  A5! - - A5 - - G5 - A5 - - - C6! - - - | B5! - - A5 - - G5 - - - - - . . D5 - |
  G5! - - G5 - - E5 - G5 - - - B5! - - - | A5! - - G5 - - E5 - - - - - . . C5 - |
  F5! - - F5 - - E5 - F5 - - - A5! - - - | G5! - - F5 - - D5 - - - - - B4 - D5 - |
  E5! - - E5 - - D5 - E5 - - - G5! - - - | G#5! - - E5 - - B4 - - - - - . . . . |`

// A second cat, in harmony under the chorus.
const harmony = `${rest(8)}
  C5 - - C5 - - E5 - C5 - - - A5 - - - | G5 - - D5 - - D5 - - - - - . . B4 - |
  E5 - - E5 - - B4 - E5 - - - G5 - - - | E5 - - E5 - - C5 - - - - - . . A4 - |
  D5 - - D5 - - C5 - D5 - - - F5 - - - | D5 - - D5 - - B4 - - - - - G4 - B4 - |
  G4 - - G4 - - B4 - G4 - - - E5 - - - | E5 - - B4 - - G#4 - - - - - . . . . |`

export const click = [{ instrument: 'click', notes: 'A5! E5 E5 E5' }] satisfies Track<Name>[]

export const bass = [{ instrument: 'bass', notes: bassLine }] satisfies Track<Name>[]

export const guitar = [
  {
    instrument: 'guitar',
    pan: -0.4,
    notes:
      comp(verse, 'x? . x! . . x . x? . . x! - . x? x .') +
      comp(chorus, 'x . x! x? . . x! . . x? x! . . x? x! .'),
  },
  { instrument: 'scratch', pan: 0.4, notes: '. x? . . x! . . . x x? . x? x! . . x?' },
] satisfies Track<Name>[]

export const vocals = [
  { instrument: 'singer', notes: hook },
  { instrument: 'singer', volume: 0.45, pan: 0.35, notes: harmony },
] satisfies Track<Name>[]

export const synth = [
  {
    instrument: 'arpeggio',
    pan: 0.5,
    transpose: 12,
    notes: comp(changes, '1! 2 3 1! 2 3 1! 2 3! 2 1 3! 2 1 2 3'),
  },
  {
    instrument: 'pew',
    pan: -0.5,
    notes: `
    . . . . . . . A5 | . . . . . . . . . . . . A5! . E5 . |
    . . . . . . . A5 | . . . . . . . . . . C6! . A5 E5 C5 A4 |`,
  },
  { instrument: 'sweep', notes: `${rest(3)} x |` },
] satisfies Track<Name>[]

export const drums = [
  { instrument: 'kick', notes: 'x! x x x' },
  {
    instrument: 'snare',
    notes: `${'. x . x |'.repeat(3)} . . . . x . . . . . . x? x . . x? | ${'. x . x |'.repeat(3)} . . . . x . . x? x . x? x? x x x! x! |`,
  },
  { instrument: 'hat', pan: 0.3, notes: 'x x? . . x x? . . x x? . . x x? . x' },
  { instrument: 'openHat', pan: 0.3, notes: '. x . x . x . x!' },
  { instrument: 'crash', pan: -0.35, notes: `x | ${rest(7)}` },
] satisfies Track<Name>[]

/** Violins soar over the singer, cellos fill the middle, and brass answers at the ends of bars. */
export const finale = [
  {
    instrument: 'strings',
    pan: -0.3,
    notes: `
    A5! - - - - - B5 C6 | A5 - - - - - - - . . D5 E5 F#5 G5 A5 B5 |
    C6! - - - - - B5 C6 | D6! - - - - - C6 B5 |
    A5 - C6 - | B5 - G5 - |
    A5 - - - C6 - D6 - | B5 - - - - - . . E5 F#5 G#5 A5 B5 C6 D6 D#6 |
    E6! - - - - - F6 E6 | D6 - - - - - - - . . G5 A5 B5 C6 D6 E6 |
    D6! - - - - - E6 D6 | C6 - - - - - - - . . E5 G5 A5 B5 C6 D6 |
    C6! - - - - - D6 C6 | B5 - - - D6 - F6 - |
    E6! - - - - - G6 - | E6! . . E6! . . E6! . E6 D6 C6 B5 A5 G#5 E5 G#5 |`,
  },
  { instrument: 'strings', volume: 0.7, pan: 0.3, transpose: -12, notes: comp(changes, 'x') },
  {
    instrument: 'brass',
    pan: 0.25,
    notes:
      comp(verse, 'x! . . . . . . . . . . x . . x! -') +
      comp(chorus.slice(0, 7), 'x! - . x . . . . . . x . x! - . .') +
      comp([E7], 'x! . . x! . . x! - - - . . . . . .'),
  },
] satisfies Track<Name>[]

/** The title: the song as lounge music, keeping the singer back for the game. */
export const lobby = {
  tempo: 104,
  tracks: [
    { instrument: 'sparkle', volume: 1.7, pan: 0.2, notes: hook },
    {
      instrument: 'keys',
      volume: 0.8,
      pan: -0.25,
      transpose: -12,
      notes: comp(changes, 'x - - x? - - x -'),
    },
    { instrument: 'bass', volume: 0.7, notes: bassLine },
    { instrument: 'kick', volume: 0.5, notes: 'x x x x' },
    { instrument: 'scratch', notes: '. x . x' },
    { instrument: 'openHat', volume: 0.45, pan: 0.3, notes: '. x? . x . x? . x' },
  ],
} satisfies Song<Name>

/** Game over: every note sags, and the drummer comes in late. */
export const sad = {
  tempo: 72,
  tracks: [
    { instrument: 'sourSinger', transpose: -12, notes: hook },
    { instrument: 'sourOrgan', pan: -0.3, transpose: -12, notes: comp(changes, 'x - - x?') },
    { instrument: 'sourBass', notes: bassLine },
    { instrument: 'kick', volume: 0.45, notes: 'x . x? . | x . . . . x? . .' },
    { instrument: 'snare', volume: 0.3, pan: 0.3, notes: '. . . . . x . . . . . . . x? . .' },
  ],
} satisfies Song<Name>
