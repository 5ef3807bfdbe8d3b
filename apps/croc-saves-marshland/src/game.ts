import { defineAction, defineGame } from '@orrery/engine'
import { countdown, dashing } from '@orrery/engine/mechanics'
import {
  ARRIVAL_LINE,
  COMBO_WINDOW,
  CROC_SPEED,
  HURRY,
  HURRY_AT,
  MONSTER_START,
  MONSTERS,
  PATH_X,
  ROUND_SECONDS,
} from './field.ts'
import { monsters } from './systems/monsters.ts'
import { pincers } from './systems/pincers.ts'
import { tallying } from './systems/tally.ts'

export const Lunge = defineAction('lunge', { keys: ['Space'], buttons: [0] })

const MARSHMALLOW_START = 560
const WALK_SECONDS = 12
const WALK_SPEED = (MARSHMALLOW_START - ARRIVAL_LINE) / WALK_SECONDS
const FRONT = { x: MONSTER_START, y: [170, 490] } as const

export const game = defineGame({
  id: 'croc-saves-marshland',
  arena: { width: 960, height: 540 },
  players: { max: 2, together: true, share: ['score'] },
  timeLimit: ROUND_SECONDS,
  score: { comboWindow: COMBO_WINDOW, comboStep: 0.25, comboLimit: 3 },
  actions: [Lunge],
  mechanics: [dashing, countdown, pincers, monsters, tallying],

  statuses: {
    hurry: { affects: 'monster', multiply: { pace: HURRY } },
    slow: { affects: 'monster', multiply: { pace: 0.5 }, duration: 5 },
  },

  prefabs: {
    croc: {
      collider: { shape: 'circle', radius: 30, sensor: true },
      control: { speed: CROC_SPEED, thrust: 2800 },
      dash: { action: 'lunge', speed: 900, duration: 0.15, cooldown: 0.9 },
      edges: 'stop',
    },
    toffee: { extends: 'croc' },
    marshmallow: {
      collider: { shape: 'circle', radius: 17, sensor: true },
      velocity: { y: -WALK_SPEED },
    },
    door: { collider: { shape: 'segment', x1: -30, x2: 30, sensor: true } },
    monster: { collider: { shape: 'circle', radius: 22, sensor: true }, edges: 'despawn' },
    plodder: { extends: 'monster', monster: { gait: 'plod' } },
    weaver: { extends: 'monster', monster: { gait: 'weave' } },
    darter: { extends: 'monster', monster: { gait: 'dart' } },
    candy: { collider: { shape: 'circle', radius: 18, sensor: true }, lifetime: 4.5 },
    snail: { collider: { shape: 'circle', radius: 20, sensor: true }, lifetime: 6 },
  },

  levels: [
    {
      place: [
        { prefab: 'croc', player: 0, x: 480, y: 270 },
        { prefab: 'toffee', player: 1, x: 480, y: 390 },
        { prefab: 'door', x: PATH_X, y: ARRIVAL_LINE - 17 },
        { prefab: 'marshmallow', x: PATH_X, y: (MARSHMALLOW_START + ARRIVAL_LINE) / 2 },
      ],
      spawners: [
        // With the one already walking, the tenth gets home between 50.4 s and 58.4 s.
        { prefab: 'marshmallow', start: 0, every: [4.8, 5.8], x: PATH_X, y: MARSHMALLOW_START },
        { prefab: MONSTERS, start: 0, every: [0.8, 1.3], max: 8, ...FRONT },
        { prefab: MONSTERS, start: HURRY_AT, every: [1.6, 2.6], max: 3, ...FRONT },
        { prefab: 'candy', every: [4.5, 8], stop: 55, x: [480, 880], y: [90, 490] },
        { prefab: 'snail', start: [12, 22], every: [20, 28], x: [330, 760], y: [90, 490] },
      ],
    },
  ],

  rules: [
    { on: { touch: ['croc', 'monster'] }, do: [{ chomp: 100 }, { despawn: 'monster' }] },
    {
      on: { touch: ['monster', 'marshmallow'] },
      do: [{ catch: {} }, { end: { outcome: 'lost', reason: 'caught' } }],
    },
    { on: { touch: ['marshmallow', 'door'] }, do: [{ arrive: {} }, { despawn: 'marshmallow' }] },
    { on: { touch: ['croc', 'candy'] }, do: [{ despawn: 'candy' }, { score: 250 }] },
    { on: { touch: ['croc', 'snail'] }, do: [{ despawn: 'snail' }, { apply: 'slow' }] },
    { on: { time: HURRY_AT }, do: [{ apply: 'hurry' }] },
    { on: { event: 'timeUp' }, do: [{ judge: {} }] },
  ],
})
