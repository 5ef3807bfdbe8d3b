import {
  Despawned,
  find,
  hasStatus,
  Spawned,
  StatusBegan,
  status,
  Touched,
  type World,
} from '@orrery/engine'
import { cue, defineSound, MenuPressed, RunEnded } from '@orrery/engine/browser'
import {
  ContactTimeUp,
  Damaged,
  Died,
  Fired,
  Launched,
  nearestWithin,
  Repaired,
} from '@orrery/engine/mechanics'
import { game } from './game.ts'
import type { Names } from './names.ts'
import { isBounce, SOLIDS } from './solids.ts'
import { effects } from './sound/effects.ts'
import { instruments } from './sound/instruments.ts'
import { academy, charged, drift, lost, worm } from './sound/songs.ts'
import { Thrown } from './systems/attractor.ts'
import { Parried } from './systems/crew.ts'
import { BonusPaid, PoweredUp } from './systems/powers.ts'
import { Smashed } from './systems/smashing.ts'
import { Gathered, Jumped, Robbed } from './systems/voyage.ts'
import { WormEmerged } from './systems/worm.ts'

export const sound = defineSound(game, {
  instruments,
  songs: {
    title: academy,
    playing: {
      ...drift,
      tracks: [
        ...drift.tracks,
        ...charged.map((track) => ({
          ...track,
          when: (world: World<Names>) => hasStatus(world, 'charged'),
        })),
        ...worm.map((track) => ({
          ...track,
          when: (world: World<Names>) => find(world, 'wormHead') !== undefined,
        })),
      ],
    },
    lost,
  },
  music: (scene) => (scene === 'won' ? undefined : scene),
  cues: [
    cue(MenuPressed, effects.menu),
    cue(Gathered, effects.atom),
    cue(Touched, {
      ...effects.charge,
      when: ({ prefabA, prefabB }) => prefabA === 'charge' || prefabB === 'charge',
    }),
    cue(Touched, { ...effects.bounce, when: isBounce }),
    cue(Parried, effects.parry),
    cue(Repaired, effects.repair),
    cue(PoweredUp, effects.powerUp),
    cue(Damaged, { ...effects.hurt, when: ({ prefab, gradual }) => prefab === 'orb' && !gradual }),
    cue(Damaged, {
      ...effects.radiation,
      when: ({ gradual }, world) => gradual && status(world).tick % 9 === 0,
    }),
    cue(Smashed, effects.smash),
    cue(Fired, effects.shot),
    cue(Launched, effects.launch),
    cue(WormEmerged, effects.wormRoar),
    cue(Robbed, effects.wormEats),
    cue(Despawned, {
      ...effects.wormEats,
      when: (thing, world) =>
        thing.prefab === 'atom' && nearestWithin(world, thing, 'wormHead', 50) !== undefined,
    }),
    cue(Spawned, { ...effects.wormhole, when: ({ prefab }) => prefab === 'wormhole' }),
    cue(Spawned, { ...effects.pulse, when: ({ prefab }) => prefab === 'ray' }),
    cue(Spawned, {
      ...effects.launch,
      transpose: () => 12,
      when: ({ prefab }) => prefab === 'chargedEnemy',
    }),
    cue(Jumped, effects.jump),
    cue(Jumped, { ...effects.tour, when: ({ tourDone }) => tourDone }),
    cue(StatusBegan, { ...effects.fire, when: (began) => began.status === 'burning' }),
    cue(StatusBegan, { ...effects.trapped, when: (began) => began.status === 'trapped' }),
    cue(Thrown, effects.thrown),
    cue(Died, { ...effects.containerBreaks, when: ({ prefab }) => SOLIDS.includes(prefab) }),
    cue(BonusPaid, effects.bonusPaid),
    cue(ContactTimeUp, effects.lineBreaks),
    cue(RunEnded, effects.explode),
  ],
})
