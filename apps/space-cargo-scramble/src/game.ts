import { defineAction, defineGame } from '@orrery/engine'
import {
  chasing,
  contactTiming,
  countdown,
  dashing,
  facing,
  levelsFromFiles,
  patrolling,
  portals,
} from '@orrery/engine/mechanics'
import { checkLevels } from './check-levels.ts'
import { files } from './levels/index.ts'
import { hauling } from './systems/cargo.ts'
import { BOOST, piloting } from './systems/pilot.ts'
import { AIR, rescuing } from './systems/rescue.ts'
import { signalling } from './systems/signals.ts'

export const FIELD = { width: 960, height: 512 }
export const SHIP_SPEED = 230

export const game = defineGame({
  id: 'space-cargo-scramble',
  arena: FIELD,
  players: { max: 2, together: true, share: ['score'] },
  actions: [
    defineAction('dashLeft', { label: 'Dash left', keys: ['KeyO'], buttons: [2, 4] }),
    defineAction('dashRight', { label: 'Dash right', keys: ['KeyP'], buttons: [1, 5] }),
  ],
  mechanics: [
    piloting,
    dashing,
    chasing,
    patrolling,
    facing,
    portals,
    contactTiming,
    countdown,
    rescuing,
    hauling,
    signalling,
  ],
  layers: ['wall', 'ship', 'pirate', 'rock'],

  statuses: {
    dragged: { multiply: { pilot: { speed: 0.75 } } },
    laden: {},
    escaping: {},
    // The guard is the shorter, or two ships could sit on one spot and save each other for ever.
    tumbling: { duration: 1.5 },
    guarded: { duration: 1.25 },
  },

  prefabs: {
    craft: { body: {}, edges: 'stop', facesTravel: {} },
    ship: {
      extends: 'craft',
      tags: ['crewed'],
      player: 0,
      // Two ships bump, so that neither can hide the other.
      collider: { shape: 'circle', radius: 15, layer: 'ship', blocks: ['wall', 'ship'] },
      pilot: { speed: SHIP_SPEED },
      dash: { left: 'dashLeft', right: 'dashRight', speed: 1150, duration: 0.15, cooldown: 5 },
      contactTimer: { with: 'pirate', seconds: 4, status: 'dragged' },
      trail: {
        color: '#6cb4ff',
        endColor: '#2440a0',
        style: 'dot',
        size: 9,
        spacing: 7,
        life: 0.7,
        speed: 20,
      },
    },
    tug: { extends: 'ship', player: 1, trail: { color: '#ffdcb0', endColor: '#5c3685' } },
    lifeboat: {
      extends: 'craft',
      tags: ['crewed'],
      collider: { shape: 'circle', radius: 15, layer: 'ship', blocks: ['wall'] },
      pilot: { speed: 50 },
      lifetime: AIR,
    },

    // Pirates block one another, which keeps them from merging into one.
    pirate: {
      extends: 'craft',
      collider: { shape: 'circle', radius: 18, layer: 'pirate', blocks: ['wall', 'pirate'] },
      chase: { target: 'ship', speed: 130, avoidsWalls: true },
      trail: {
        color: '#ff7d70',
        endColor: '#861c3c',
        style: 'dot',
        size: 7,
        spacing: 7,
        life: 0.7,
      },
    },
    basic: { extends: 'pirate' },
    sluggish: {
      extends: 'pirate',
      chase: { speed: 70, ramp: 16, topSpeed: 1.1 * BOOST * SHIP_SPEED, asleep: true },
      contactTimer: { with: 'ship', seconds: 1, repeats: true },
      trail: { color: '#9cf7ec', endColor: '#11707f' },
    },
    phaser: {
      extends: 'pirate',
      collider: { blocks: ['pirate'] },
      chase: { avoidsWalls: false },
      trail: { color: '#bdf76a', endColor: '#1b6b45' },
    },
    asteroid: {
      collider: { shape: 'circle', radius: 28, sensor: true, layer: 'rock' },
      patrol: { from: 48, to: 464, speed: 120 },
    },

    wall: { collider: { shape: 'box', width: 32, height: 32, layer: 'wall' } },
    plate: { extends: 'wall' },
    vent: { extends: 'wall' },
    hazard: { extends: 'wall' },
    pipes: { extends: 'wall' },
    cyanPortal: { collider: { shape: 'box', width: 40, height: 128, sensor: true }, portal: 'x' },
    orangePortal: { extends: 'cyanPortal' },

    crate: { collider: { shape: 'circle', radius: 18, sensor: true } },
    marker: { lifetime: 10 },
    podSite: {},
    pod: { collider: { shape: 'circle', radius: 26, sensor: true } },
  },

  levels: levelsFromFiles(files),

  rules: [
    { on: { touch: ['ship', 'asteroid'] }, do: [{ wreck: 'asteroid' }] },
    { on: { event: 'contactTimeUp', of: 'ship' }, do: [{ wreck: 'shield' }] },
    {
      on: { event: 'expire', of: 'lifeboat' },
      do: [{ end: { outcome: 'lost', reason: 'air', player: 'all' } }],
    },

    { on: { event: 'expire', of: 'marker' }, do: [{ spawn: { prefab: 'crate', at: 'marker' } }] },
    { on: { touch: ['ship', 'crate'] }, do: [{ despawn: 'crate' }, { score: 500 }, { stow: {} }] },
    {
      on: { event: 'timeUp' },
      unless: 'laden',
      do: [{ end: { outcome: 'lost', reason: 'time' } }],
    },
    { on: { event: 'timeUp' }, if: 'laden', do: [{ apply: 'escaping' }] },
    { on: { touch: ['ship', 'pod'] }, do: [{ shieldBonus: 1000 }, { end: 'won' }] },

    { on: { event: 'dash' }, do: [{ shakeOff: 'sluggish' }] },
    { on: { event: 'teleport', of: 'ship' }, do: [{ shakeOff: 'sluggish' }] },
    { on: { event: 'teleport', of: 'sluggish' }, do: [{ shakeOff: 'sluggish' }] },
    { on: { event: 'contactTimeUp', of: 'sluggish' }, do: [{ shakeOff: 'sluggish' }] },
  ],
})

checkLevels(game, Object.keys(files))
