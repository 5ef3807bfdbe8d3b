import { notes as chordNotes, get as getChord } from '@tonaljs/chord'
import { midi } from '@tonaljs/note'

/** A note or a chord. Times are in bars. */
export interface Note {
  readonly start: number
  length: number
  /** MIDI numbers. */
  readonly pitches: readonly number[]
  readonly force: number
}

/** A line of notes, read. */
export interface Line {
  readonly bars: number
  readonly notes: readonly Note[]
  readonly faults: readonly string[]
}

const DRUM_PITCH = 60
const FORCES: Readonly<Record<string, number>> = { '!': 1.35, '?': 0.55 }

function pitchesOf(text: string): (number | null)[] {
  if (text === 'x') return [DRUM_PITCH]
  const [symbol, octave] = text.split('@')
  if (octave === undefined) return text.split('+').map((name) => midi(name))
  const { tonic, empty } = getChord(symbol)
  return empty || !tonic ? [null] : chordNotes(symbol, tonic + octave).map((name) => midi(name))
}

/** Reads the notation that `Track.notes` describes. */
export function parseNotes(text: string): Line {
  const bars = text
    .split('|')
    .map((bar) => bar.trim())
    .filter(Boolean)
  const notes: Note[] = []
  const faults = bars.length > 0 ? [] : ['expected at least one bar']
  let sounding: Note | undefined
  bars.forEach((bar, index) => {
    const steps = bar.split(/\s+/)
    const length = 1 / steps.length
    steps.forEach((step, i) => {
      if (step === '-' && sounding) sounding.length += length
      if (step === '.') sounding = undefined
      if (step === '-' || step === '.') return
      const pitches = pitchesOf(step.replace(/[!?]$/, ''))
      if (pitches.length === 0 || pitches.includes(null))
        faults.push(`bar ${index + 1}: "${step}" is no note, chord or rest`)
      const force = FORCES[step.slice(-1)] ?? 1
      sounding = { start: index + i * length, length, pitches: pitches as number[], force }
      notes.push(sounding)
    })
  })
  return { bars: bars.length, notes, faults }
}
