import { hasStatus, Scored, Spawned, StatusBegan, StatusEnded, type World } from '@orrery/engine'
import { BadgeEarned, cue, defineSound, MenuPressed, RunEnded } from '@orrery/engine/browser'
import { CountedDown, Dashed } from '@orrery/engine/mechanics'
import { game } from './game.ts'
import type { Names } from './names.ts'
import { effects } from './sound/effects.ts'
import { instruments } from './sound/instruments.ts'
import { hurry, lost, march, stroll, won } from './sound/songs.ts'
import { Arrived, Caught, Chomped } from './systems/tally.ts'

const isHurried = (world: World<Names>): boolean => hasStatus(world, 'hurry')

/** A run of chomps climbs the major scale. */
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12]

export const sound = defineSound(game, {
  instruments,
  songs: {
    title: stroll,
    playing: {
      ...march,
      tempo: (world) => (isHurried(world) ? 150 : march.tempo),
      tracks: [...march.tracks, ...hurry.map((track) => ({ ...track, when: isHurried }))],
    },
    won,
    lost,
  },
  music: (scene) => scene,
  cues: [
    cue(MenuPressed, effects.menu),
    cue(BadgeEarned, effects.badge),
    cue(Chomped, {
      ...effects.chomp,
      transpose: ({ run }) => SCALE[Math.min(run, SCALE.length) - 1],
    }),
    cue(Dashed, effects.lunge),
    cue(Scored, { ...effects.candy, when: ({ combo }) => combo === 0 }),
    cue(Spawned, {
      ...effects.candyAppears,
      when: ({ prefab }) => prefab === 'candy' || prefab === 'snail',
    }),
    cue(StatusBegan, { ...effects.slow, when: ({ status }) => status === 'slow' }),
    cue(StatusEnded, effects.slowEnds),
    cue(StatusBegan, { ...effects.hurry, when: ({ status }) => status === 'hurry' }),
    cue(Arrived, effects.home),
    cue(CountedDown, { ...effects.tick, when: ({ seconds }) => seconds <= 10 }),
    cue(Caught, effects.caught),
    cue(RunEnded, { ...effects.win, when: ({ outcome }) => outcome === 'won' }),
  ],
})
