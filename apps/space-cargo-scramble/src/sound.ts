import { hasStatus, Spawned, type World } from '@orrery/engine'
import { cue, defineSound, MenuPressed, RunEnded } from '@orrery/engine/browser'
import { CountedDown, Dashed, Teleported, Woke } from '@orrery/engine/mechanics'
import { isWreck } from './crew.ts'
import { game } from './game.ts'
import type { Names } from './names.ts'
import { effects } from './sound/effects.ts'
import { instruments } from './sound/instruments.ts'
import { chase, escaping, hangar, lost, won } from './sound/songs.ts'
import { Stowed } from './systems/cargo.ts'
import { Ejected, Rescued } from './systems/rescue.ts'
import { Beeped, DashReady, Scraped } from './systems/signals.ts'

const isEscaping = (world: World<Names>): boolean => hasStatus(world, 'escaping')

export const sound = defineSound(game, {
  instruments,
  songs: {
    title: hangar,
    playing: {
      ...chase,
      tracks: [...chase.tracks, ...escaping.map((track) => ({ ...track, when: isEscaping }))],
    },
    won,
    lost,
  },
  music: (scene) => scene,
  cues: [
    cue(MenuPressed, effects.menu),
    cue(Stowed, { ...effects.crate, transpose: ({ crates }) => [0, 5, 12][crates - 1] }),
    cue(Spawned, { ...effects.crateAppears, when: ({ prefab }) => prefab === 'crate' }),
    cue(Spawned, { ...effects.pod, when: ({ prefab }) => prefab === 'pod' }),
    cue(Dashed, effects.dash),
    cue(DashReady, effects.dashReady),
    cue(Teleported, effects.portal),
    cue(Scraped, effects.scrape),
    cue(Scraped, { ...effects.crack, when: ({ cracked }) => cracked }),
    cue(Ejected, effects.explode),
    cue(Ejected, effects.mayday),
    cue(Beeped, { ...effects.beacon, transpose: ({ seconds }) => (seconds <= 3 ? 12 : 0) }),
    cue(Rescued, effects.rescue),
    cue(Woke, effects.wake),
    cue(CountedDown, { ...effects.tick, when: ({ seconds }) => seconds <= 5 }),
    cue(RunEnded, { ...effects.win, when: ({ outcome }) => outcome === 'won' }),
    cue(RunEnded, {
      ...effects.timeUp,
      when: ({ reason }) => reason === 'time' || reason === 'air',
    }),
    cue(RunEnded, {
      ...effects.explode,
      when: ({ reason }) => isWreck(reason),
    }),
  ],
})
