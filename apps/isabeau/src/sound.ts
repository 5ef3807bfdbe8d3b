import { resource, status, type Vector, type World } from '@orrery/engine'
import { cue, defineSound, MenuPressed, RunEnded } from '@orrery/engine/browser'
import { Picked } from '@orrery/engine/mechanics'
import { dot, fold, unit } from './box.ts'
import { game } from './game.ts'
import type { Names } from './names.ts'
import { poseOf, room } from './room/room.ts'
import { effects } from './sound/effects.ts'
import { instruments } from './sound/instruments.ts'
import { credits, seal1, seal2, seal3, seal4, seal5, title } from './sound/songs.ts'
import { BoxTicked, Matched, Missed, PhaseBegan, Round, Sang } from './systems/round.ts'

const NOTES = [
  effects.button1,
  effects.button2,
  effects.button3,
  effects.button4,
  effects.button5,
  effects.button6,
]

/** The music ducks under a pattern. */
const volume = (world: World<Names>): number =>
  ['showing', 'answering'].includes(resource(world, Round).phase) ? 0.4 : 1

const LOOPS = [seal1, seal2, seal3, seal4, seal5].map(
  (song, level) => [`level ${level}`, { ...song, volume }] as const,
)

/** The box's loudness with one, two and three lives left. */
const TICK_VOLUMES = [1.6, 0.9, 0.4]

const pan = (place: Vector): number => 1.6 * dot(unit(fold(place)), poseOf(room).right)
const ticks = TICK_VOLUMES.flatMap((loudness, i) =>
  [effects.tick, effects.tock].map((effect, isTock) =>
    cue(BoxTicked, {
      ...effect,
      volume: loudness,
      when: (tick, world) => Number(tick.isTock) === isTock && status(world).lives === i + 1,
    }),
  ),
)

export const sound = defineSound<Names, keyof typeof instruments, string>(game, {
  ignoreSilentSwitch: true,
  instruments,
  songs: { title, credits, ...Object.fromEntries(LOOPS) },
  music: (scene, world) =>
    scene === 'playing' ? `level ${status(world).level}` : scene === 'won' ? 'credits' : 'title',
  cues: [
    cue(MenuPressed, effects.menu),
    ...NOTES.map((note, index) =>
      cue(Sang, { ...note, pan, when: (button) => button.index === index }),
    ),
    cue(Matched, { ...effects.win, pan }),
    cue(Missed, { ...effects.failure, pan }),
    cue(Missed, { ...effects.fall, pan }),
    cue(Picked, { ...effects.invalid, pan, when: ({ prefab }) => prefab === 'darkButton' }),
    cue(PhaseBegan, { ...effects.fly, when: ({ phase }) => phase === 'arriving' }),
    cue(PhaseBegan, { ...effects.land, when: ({ phase }) => phase === 'waiting' }),
    cue(PhaseBegan, { ...effects.seal, when: ({ phase }) => phase === 'breaking' }),
    cue(RunEnded, { ...effects.open, when: ({ outcome }) => outcome === 'won' }),
    cue(RunEnded, { ...effects.lost, when: ({ outcome }) => outcome === 'lost' }),
    ...ticks,
  ],
})
