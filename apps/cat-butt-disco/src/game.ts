import { defineAction, defineGame } from '@orrery/engine'
import { laneChanging, rowSpawning } from '@orrery/engine/mechanics'
import { BEAT, CAT_Y, DEPTH, LANE_WIDTH, LANES } from './road.ts'
import { groove } from './systems/groove.ts'
import { collecting } from './systems/playlist.ts'
import { strutting } from './systems/style.ts'

const WIDTH = LANES * LANE_WIDTH
const SHAPE = { shape: 'box', width: 70, height: DEPTH, sensor: true } as const

export const game = defineGame({
  id: 'cat-butt-disco',
  version: 2,
  arena: { width: WIDTH, height: 1400 },
  lives: { count: 3, safeTime: 0 },
  // Any key, button or tap presses this.
  actions: [defineAction('go', { keys: [], buttons: [] })],
  mechanics: [laneChanging, groove, collecting, strutting, rowSpawning],

  lanes: LANES,
  rows: {
    on: false,
    spacing: 2 * BEAT,
    obstacles: ['cucumber', 'puddle', 'vacuum', 'dog'],
    reach: 2,
    prize: 'record',
    prizeEvery: 8,
  },

  statuses: { ruffled: {}, encore: {} },

  prefabs: {
    cat: { collider: SHAPE, lane: { index: 2, seconds: 0.1 } },
    obstacle: { collider: SHAPE, edges: 'despawn' },
    cucumber: { extends: 'obstacle' },
    puddle: { extends: 'obstacle' },
    vacuum: { extends: 'obstacle' },
    dog: { extends: 'obstacle' },
    record: {
      collider: SHAPE,
      edges: 'despawn',
      emitter: { color: '#ffd23f', style: 'spark', rate: 14, size: 26, speed: 150 },
    },
  },

  levels: [{ place: [{ prefab: 'cat', x: WIDTH / 2, y: CAT_Y }] }],

  rules: [
    { on: { touch: ['cat', 'record'] }, do: [{ despawn: 'record' }, { collect: {} }] },
    {
      on: { touch: ['cat', 'obstacle'] },
      unless: { cat: 'ruffled' },
      do: [{ lives: -1 }, { apply: { status: 'ruffled', to: 'cat' } }],
    },
    { on: { event: 'playlistFull' }, unless: 'encore', do: [{ end: 'won' }] },
  ],
})
