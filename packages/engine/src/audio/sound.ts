// What a game sounds like, as data. A sound reads the world and never writes it.
import type { EventIn, EventType, WorldEvent } from '../ecs/events.ts'
import type { World } from '../ecs/world.ts'
import { refuse } from '../schema/faults.ts'
import type { NameTypes } from '../schema/field-types.ts'
import type { Inferring } from '../schema/names.ts'
import type { Game } from '../systems/defaults.ts'
import type { Vocabulary } from '../systems/definition.ts'
import { findSoundFaults } from './check.ts'

/** One source within an instrument. */
export interface Wave {
  readonly type: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'pulse' | 'noise'
  /** Its frequency as a multiple of the note's. */
  readonly ratio?: number
  /** Cents. */
  readonly detune?: number
  readonly volume?: number
}

/** A filter. Several run side by side, as the formants of a voice do. */
export interface Filter {
  readonly type: 'lowpass' | 'highpass' | 'bandpass'
  /** Hertz. A list is a path through evenly spaced points. */
  readonly frequency: number | readonly number[]
  /** How long the path takes. By default, as long as the note. */
  readonly seconds?: number
  readonly q?: number
}

/** A synthesiser's settings. */
export interface Instrument {
  readonly waves: readonly Wave[]
  /** Attack and decay in seconds, the level sustained, and release in seconds. */
  readonly envelope?: readonly [number, number, number, number]
  readonly filters?: readonly Filter[]
  /** A path of semitones away from the note, over `bendSeconds` or else the whole note. */
  readonly bend?: readonly number[]
  readonly bendSeconds?: number
  /** Hertz, and depth in cents. */
  readonly vibrato?: readonly [number, number]
  /** How much of it goes to the reverb, from 0 to 1. */
  readonly room?: number
  /** The default is 0.2. */
  readonly volume?: number
}

/** One line of a song. It repeats after its own last bar. */
export interface Track<InstrumentName extends string = string, V extends NameTypes = NameTypes> {
  readonly instrument: InstrumentName
  /**
   * Bars between `|`. The steps of a bar share it evenly: `C4` is a note, `C4+G4` two, `Am7@3` a
   * chord from octave 3, `x` a drum hit, `-` holds the last and `.` rests. `!` after one accents it
   * and `?` softens it.
   */
  readonly notes: string
  readonly volume?: number
  /** From -1, left, to 1. */
  readonly pan?: number
  /** Semitones. */
  readonly transpose?: number
  /** Makes it a layer, which plays in the bars that begin while this holds. */
  readonly when?: (world: World<V>) => boolean
}

/** A loop of tracks. */
export interface Song<InstrumentName extends string = string, V extends NameTypes = NameTypes> {
  /** Beats a minute. */
  readonly tempo: number | ((world: World<V>) => number)
  /** The default is 4. */
  readonly beatsPerBar?: number
  /** How late each off-beat eighth comes, in beats. */
  readonly swing?: number
  readonly volume?: number | ((world: World<V>) => number)
  /** For a game that keeps the beat itself: how many have passed. */
  readonly beat?: (world: World<V>) => number
  readonly tracks: readonly Track<InstrumentName, V>[]
  readonly src?: undefined
}

/** An audio file that goes on playing. */
export interface SoundFile {
  readonly src: string
  /**
   * The seconds at which its loop begins and ends. What comes before is an intro, heard once. By
   * default the whole file loops, and with `false` it plays once.
   */
  readonly loop?: boolean | readonly [from: number, to: number]
}

/** A song in an audio file. */
export interface FileSong<V extends NameTypes = NameTypes> extends SoundFile {
  readonly volume?: number | ((world: World<V>) => number)
  readonly tracks?: undefined
}

/** A sound that lasts for as long as something is so: a note on an instrument, or an audio file. */
export interface HeldSound<InstrumentName extends string = string, V extends NameTypes = NameTypes>
  extends Partial<SoundFile> {
  readonly when: (world: World<V>) => boolean
  readonly instrument?: InstrumentName
  /** One note or chord, written as in a track. The default is C4. */
  readonly note?: string
  readonly volume?: number | ((world: World<V>) => number)
  /** Semitones. */
  readonly transpose?: number | ((world: World<V>) => number)
}

/** A short sound: notes on an instrument, or an audio file. */
export interface CueSound<Event, InstrumentName extends string, V extends NameTypes> {
  readonly instrument?: InstrumentName
  /** Written as one bar of a track. */
  readonly notes?: string
  /** How long those notes take together. The default is 0.15. */
  readonly seconds?: number
  readonly src?: string
  readonly volume?: number
  readonly when?: (event: Event, world: World<V>) => boolean
  /** Semitones. */
  readonly transpose?: (event: Event, world: World<V>) => number
  /** From -1 to 1. By default it is heard from where the event is in the picture. */
  readonly pan?: (event: Event, world: World<V>) => number
}

/** A sound tied to a kind of event. */
export interface Cue<InstrumentName extends string = string, V extends NameTypes = NameTypes>
  extends CueSound<WorldEvent, InstrumentName, V> {
  readonly type: string
}

/** What the player has in front of them. */
export type Scene = 'title' | 'playing' | 'won' | 'lost'

/** A game's sound. */
export interface Sound<
  InstrumentName extends string = string,
  SongName extends string = string,
  V extends NameTypes = NameTypes,
> {
  readonly instruments?: Readonly<Record<InstrumentName, Instrument>>
  readonly cues?: readonly Cue<NoInfer<InstrumentName>, V>[]
  readonly held?: readonly HeldSound<NoInfer<InstrumentName>, V>[]
  readonly songs?: Readonly<Record<SongName, Song<NoInfer<InstrumentName>, V> | FileSong<V>>>
  /** Which song plays now, if any. */
  readonly music?: (scene: Scene, world: World<V>) => NoInfer<SongName> | undefined
  /** For a game that is played by ear: an iPhone sounds it even when silenced, and stops its own music. */
  readonly ignoreSilentSwitch?: boolean
}

/** Ties a sound to each event of a kind. */
export function cue<
  Type extends EventType,
  const InstrumentName extends string = never,
  V extends NameTypes = NameTypes,
>(
  type: Type,
  sound: CueSound<EventIn<V, Type>, InstrumentName, V>,
): Cue<InstrumentName> & Inferring<V, Cue<string, V>> {
  return { ...sound, type: type.name } as never
}

/** Checks every field of a sound, and reports every fault at once. */
export function defineSound<InstrumentName extends string = never, SongName extends string = never>(
  sound: Sound<InstrumentName, SongName>,
): Sound
/** The same, and the sound's functions are held to the game's names. */
export function defineSound<
  V extends Vocabulary,
  InstrumentName extends string = never,
  SongName extends string = never,
>(game: Game<V>, sound: Sound<InstrumentName, SongName, NoInfer<V>>): Sound
export function defineSound(...given: [unknown] | [Game, unknown]): Sound {
  const sound = given.at(-1)
  refuse(given.length === 2 ? `The sound of "${given[0].id}"` : 'The sound', findSoundFaults(sound))
  return sound as Sound
}
