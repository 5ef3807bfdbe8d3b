import { Despawned, LifeLost, resource, type World } from '@orrery/engine'
import { cue, defineSound, MenuPressed, RunEnded } from '@orrery/engine/browser'
import { ChangedLane, RowStarted, Rows } from '@orrery/engine/mechanics'
import { game } from './game.ts'
import type { Names } from './names.ts'
import { CAT_Y, DEPTH } from './road.ts'
import { effects } from './sound/effects.ts'
import { instruments } from './sound/instruments.ts'
import { bass, click, drums, finale, guitar, lobby, sad, synth, vocals } from './sound/songs.ts'
import { beat, tempo } from './systems/groove.ts'
import { Collected, recordsOf } from './systems/playlist.ts'
import { Styled } from './systems/style.ts'

/** The song starts as the first of these, and each record adds the next. */
const LAYERS = [click, bass, guitar, vocals, synth, drums, finale]

export const sound = defineSound(game, {
  ignoreSilentSwitch: true,
  instruments,
  songs: {
    title: lobby,
    playing: {
      tempo,
      beat,
      tracks: LAYERS.flatMap((tracks, records) =>
        tracks.map((track) => ({
          ...track,
          when: (world: World<Names>) => recordsOf(world) >= records,
        })),
      ),
    },
    won: { tempo: 128, tracks: LAYERS.slice(1).flat() },
    lost: sad,
  },
  music: (scene) => scene,
  cues: [
    cue(MenuPressed, effects.menu),
    cue(RowStarted, { ...effects.go, when: (_, world) => resource(world, Rows).count === 1 }),
    cue(ChangedLane, effects.step),
    cue(Collected, effects.meow),
    cue(LifeLost, effects.yowl),
    cue(Styled, { ...effects.style, when: ({ move }) => move === 'beat' }),
    cue(Styled, { ...effects.nearMiss, when: ({ move }) => move === 'nearMiss' }),
    cue(Despawned, {
      ...effects.missed,
      when: ({ prefab, y }) => prefab === 'record' && y > CAT_Y + 2 * DEPTH,
    }),
    cue(RunEnded, { ...effects.win, when: ({ outcome }) => outcome === 'won' }),
  ],
})
