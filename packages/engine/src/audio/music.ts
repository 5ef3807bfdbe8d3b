// Plays songs against the game's own clock, so music stops when the ticks do and never drifts.
import type { World } from '../ecs/world.ts'
import { TEMPO, VOLUME, valueIn, within } from './limits.ts'
import { type Channel, createChannel, type Mixer, setLevel } from './mixer.ts'
import type { Moment, Performer } from './moment.ts'
import { type Line, parseNotes } from './notation.ts'
import type { Song, Sound } from './sound.ts'
import { playNote } from './voice.ts'

/** Notes are handed to Web Audio this many seconds ahead, to ride out a slow frame. */
const LOOKAHEAD = 0.2
/** Past this many seconds apart, the audio clock jumps to the game's rather than easing to it. */
const MOST_DRIFT = 0.06
/** A note that is later than this many seconds is dropped. */
const MOST_LATENESS = 0.04
/** A browser that reports more seconds of latency than this is not believed. */
const MOST_LATENCY = 1
/** Years of music. Far past this, adding one to the count of bars would no longer change it. */
const LAST_BEAT = 1e9

/** The share of its length that a note is held for, so that a repeated one is heard twice. */
const GATE = 0.92

/** A song under way. */
interface Performance {
  readonly song: Song
  readonly lines: readonly Line[]
  beat: number
  /** Which tracks play in the bar that was begun last. */
  layers: readonly boolean[]
  layersBar: number
  sounding: Sounding | undefined
}

/** An unbroken stretch of it: which beat the audio clock is at, and how far notes are handed over. */
interface Sounding {
  readonly channel: Channel
  readonly tracks: readonly Channel[]
  time: number
  beat: number
  beatsPerSecond: number
  handedOver: number
  volume: number
}

function silence(performance: Performance | undefined, now: number): void {
  if (!performance?.sounding) return
  setLevel(performance.sounding.channel, 0, now)
  performance.sounding = undefined
}

/** Moves a song on to a moment, and returns its beats a second. Undefined if the game gives it no time to keep. */
function advance(
  performance: Performance,
  { world, elapsed = 0, sinceTick }: Moment,
  now: number,
): number | undefined {
  const { song } = performance
  const tempo = valueIn(world, song.tempo)
  const from = song.beat ? song.beat(world) : performance.beat
  if (!Number.isFinite(tempo) || tempo <= 0 || !Number.isFinite(from) || from > LAST_BEAT)
    return undefined
  const beatsPerSecond = within(TEMPO, tempo, 0) / 60
  const beat = from + (song.beat ? sinceTick : elapsed) * beatsPerSecond
  // A game that turns its beat back would otherwise hear nothing until it had caught up again.
  if (beat < performance.beat - 1) {
    silence(performance, now)
    performance.layersBar = -1
  }
  performance.beat = beat
  return beatsPerSecond
}

/** Seconds from the audio clock to the ear: about 0.18 over Bluetooth, and 0 where the browser does not say. */
function latencyOf({ context }: Mixer): number {
  const { baseLatency = 0, outputLatency = 0 } = context as Partial<AudioContext>
  return within({ min: 0, max: MOST_LATENCY }, baseLatency + outputLatency, 0)
}

/**
 * Keeps the audio clock's idea of the beat ahead of the game's by the latency, so that a note is heard
 * in its tick, and smooths out the jitter of frames.
 */
function keepInStep(
  performance: Performance,
  mixer: Mixer,
  now: number,
  beatsPerSecond: number,
): Sounding {
  const beat = performance.beat + latencyOf(mixer) * beatsPerSecond
  const lateness = MOST_LATENESS * beatsPerSecond
  if (!performance.sounding) {
    // A song's first notes cannot be played ahead of its start. They are better late than lost.
    const handedOver = performance.beat < lateness ? 0 : beat - lateness
    const channel = createChannel(mixer.music)
    const tracks = performance.song.tracks.map((track) => createChannel(channel, track.pan))
    performance.sounding = {
      channel,
      tracks,
      time: now,
      beat,
      beatsPerSecond,
      handedOver,
      volume: 1,
    }
    return performance.sounding
  }
  const { sounding } = performance
  const expected = sounding.beat + (now - sounding.time) * sounding.beatsPerSecond
  const drifted = Math.abs(beat - expected) > MOST_DRIFT * beatsPerSecond
  sounding.beat = drifted ? beat : expected + (beat - expected) * 0.05
  sounding.time = now
  sounding.beatsPerSecond = beatsPerSecond
  sounding.handedOver = Math.max(sounding.handedOver, sounding.beat - lateness)
  return sounding
}

/** Plays the songs that are written as notes. While there is no mixer, a song keeps time in silence. */
export function createMusicPerformer(sound: Sound): Performer {
  let performance: Performance | undefined
  let restarting = false

  /** Hands over one bar's notes that begin from `handedOver` up to a beat. */
  function playBar(
    { song, lines, layers }: Performance,
    sounding: Sounding,
    mixer: Mixer,
    bar: number,
    until: number,
  ): void {
    const { beatsPerBar = 4, swing = 0 } = song
    song.tracks.forEach((track, index) => {
      const { bars, notes } = lines[index]
      const instrument = sound.instruments?.[track.instrument]
      if (!layers[index] || !instrument) return
      for (const note of notes) {
        if (Math.floor(note.start) !== bar % bars) continue
        const beat = (bar + (note.start % 1)) * beatsPerBar
        if (beat < sounding.handedOver || beat >= until) continue
        const late = Math.abs((beat % 1) - 0.5) < 0.01 ? swing : 0
        playNote(mixer, sounding.tracks[index], instrument, {
          time: sounding.time + Math.max(0, beat + late - sounding.beat) / sounding.beatsPerSecond,
          seconds: (GATE * Math.max(0, note.length * beatsPerBar - late)) / sounding.beatsPerSecond,
          pitches: note.pitches.map((pitch) => pitch + (track.transpose ?? 0)),
          volume: note.force * (track.volume ?? 1),
        })
      }
    })
  }

  function playAhead(current: Performance, sounding: Sounding, mixer: Mixer, world: World): void {
    const { beatsPerBar = 4, tracks } = current.song
    const until = sounding.beat + LOOKAHEAD * sounding.beatsPerSecond
    for (
      let bar = Math.floor(sounding.handedOver / beatsPerBar);
      bar * beatsPerBar < until;
      bar++
    ) {
      if (bar > current.layersBar)
        current.layers = tracks.map((track) => track.when?.(world) ?? true)
      current.layersBar = Math.max(bar, current.layersBar)
      playBar(current, sounding, mixer, bar, until)
    }
    sounding.handedOver = Math.max(sounding.handedOver, until)
  }

  /** Turns to the song that the moment asks for. Returns whether that is a change. */
  function choose({ scene, world }: Moment, now: number): boolean {
    const wanted = sound.songs?.[sound.music?.(scene, world) ?? '']
    const song = wanted?.tracks && wanted
    if (song === performance?.song && !restarting) return false
    silence(performance, now)
    restarting = false
    const lines = song?.tracks.map((track) => parseNotes(track.notes)) ?? []
    performance = song && { song, lines, beat: 0, layers: [], layersBar: -1, sounding: undefined }
    return true
  }

  return {
    restart() {
      restarting = true
    },
    update(moment, mixer, now) {
      const { world, elapsed } = moment
      const isNew = choose(moment, now)
      if (!performance) return
      const beatsPerSecond = advance(performance, isNew ? { ...moment, elapsed: 0 } : moment, now)
      if (elapsed === undefined || !mixer || !beatsPerSecond) return silence(performance, now)
      const sounding = keepInStep(performance, mixer, now, beatsPerSecond)
      const volume = within(VOLUME, valueIn(world, performance.song.volume ?? 1), sounding.volume)
      if (volume !== sounding.volume) setLevel(sounding.channel, volume, now, isNew ? 0.001 : 0.15)
      sounding.volume = volume
      playAhead(performance, sounding, mixer, world)
    },
  }
}
