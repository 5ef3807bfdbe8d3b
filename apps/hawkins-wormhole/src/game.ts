import { defineAction, defineGame } from '@orrery/engine'
import {
  chasing,
  contactTiming,
  cruising,
  cursorControl,
  facing,
  healthKeeping,
  hunting,
  lineDrawing,
  shooting,
  splitting,
  tethering,
} from '@orrery/engine/mechanics'
import { maps } from './maps.ts'
import { arrivals } from './systems/arrivals.ts'
import { attractors } from './systems/attractor.ts'
import { crew } from './systems/crew.ts'
import { orbKeeping } from './systems/orb.ts'
import { powers } from './systems/powers.ts'
import { smashing } from './systems/smashing.ts'
import { voyage } from './systems/voyage.ts'
import { worms } from './systems/worm.ts'

/** A round thing that stops nothing, and notices only the layers named. */
const ghost = <const Layer extends string>(radius: number, layer: Layer, ...touches: Layer[]) =>
  ({ shape: 'circle', radius, sensor: true, layer, touches }) as const

const POWER = { duration: 10, keep: true, affects: 'orb' } as const

export const game = defineGame({
  id: 'hawkins-wormhole',
  version: 2,
  arena: { width: 1280, height: 720 },
  players: { max: 2, together: true, share: ['score'] },
  actions: [defineAction('pen', { label: 'Draw', keys: ['Space'], buttons: [0, 7] })],
  mechanics: [
    ...[cursorControl, tethering, lineDrawing, cruising, chasing, hunting, shooting, facing],
    ...[healthKeeping, contactTiming, splitting],
    ...[arrivals, worms, attractors, smashing, powers, crew, orbKeeping, voyage],
  ],
  layers: ['orb', 'atom', 'item', 'enemy', 'energy', 'solid', 'planet', 'shield'],
  cursor: { action: 'pen', speed: 760, x: 640, y: 360 },
  pen: { prefab: 'line', threshold: 24, max: 30 },

  statuses: {
    charged: {
      duration: 8,
      stack: 'extend',
      limit: 16,
      keep: true,
      affects: 'orb',
      tags: ['mighty'],
      multiply: { body: { maxSpeed: 1.35 }, cruise: 1.35 },
    },
    damaged: { keep: true },
    burning: { duration: 12, stack: 'ignore', keep: true },
    arriving: { duration: 0.7, keep: true, affects: 'orb', multiply: { pace: 0 } },
    crew: { keep: true },
    trapped: { affects: 'orb', multiply: { pace: 0 } },

    defense: { ...POWER, tags: ['mighty'], multiply: { health: { vulnerability: 0 } } },
    acceleration: POWER,
    pulsation: POWER,
    cascade: POWER,
    bonus: { keep: true },
    freeze: { ...POWER, affects: ['alien', 'large'], multiply: { pace: 0 } },
    multiply: { ...POWER, multiplyScore: 2 },
    mirage: POWER,
    maximize: { ...POWER, multiply: { collider: { radius: 2.6 } } },
    magnet: { ...POWER, multiply: { well: { strength: 6e7 } } },
  },

  prefabs: {
    orb: {
      keep: true,
      collider: { shape: 'circle', radius: 22, layer: 'orb' },
      body: { bounce: 1, maxSpeed: 460 },
      edges: 'bounce',
      facesTravel: {},
      health: { max: 100, safeTime: 1 },
      // Too weak to matter, until the magnet multiplies it.
      well: { strength: 1, core: 90, affects: ['atom'] },
      trail: { spacing: 6 },
    },
    line: {
      collider: { shape: 'segment', layer: 'solid', blocks: ['orb'], touches: ['orb'] },
      lifetime: 3,
      contactTimer: { with: 'orb', seconds: 0.25 },
      emitter: {
        color: '#9dffe4',
        endColor: '#14a0c8',
        style: 'spark',
        rate: 10,
        size: 11,
        speed: 50,
      },
    },
    // What the pen draws when two play.
    shield: { extends: 'line', collider: { layer: 'shield', touches: ['orb', 'enemy'] } },

    atom: {
      collider: ghost(17, 'atom', 'orb', 'enemy'),
      body: {},
      cruise: { speed: 55, wander: 1.5 },
      edges: 'wrap',
    },
    charge: { collider: ghost(19, 'item', 'orb'), lifetime: 12 },
    wrench: { collider: ghost(19, 'item', 'orb') },
    capsule: {
      collider: ghost(16, 'item', 'orb'),
      chase: { target: 'orb', speed: 150, ramp: 900, topSpeed: 900, turn: 400 },
    },

    enemy: { collider: ghost(10, 'enemy', 'orb', 'energy'), edges: 'despawn' },
    large: { extends: 'enemy', health: 1 },
    rock: { extends: 'large', collider: { touches: ['orb', 'energy', 'shield'] } },
    asteroid: {
      extends: 'rock',
      collider: { radius: 40 },
      entrance: 190,
      bounty: 2000,
      splits: { into: 'shard', count: 6, speed: 75, spread: 55 },
      trail: { color: '#ff5a1f', endColor: '#3a1020', size: 44, spacing: 12, life: 0.45 },
    },
    shard: { extends: 'rock', collider: { radius: 14 }, bounty: 500 },
    driftingShard: { extends: 'shard', entrance: { speed: 75, spread: 0.1 } },
    worm: { extends: 'large', bounty: 10_000, edges: null },
    wormHead: {
      extends: 'worm',
      collider: { radius: 27, touches: ['orb', 'energy', 'atom'] },
      wormHead: {},
    },
    wormRing: { extends: 'worm', collider: { radius: 19 }, wormRing: {} },
    alien: {
      extends: 'enemy',
      collider: { radius: 20, touches: ['orb'] },
      edges: null,
      health: 1,
      bounty: 3000,
      chase: { target: 'orb', speed: 95, turn: 2 },
      weapon: { shot: 'shot', target: 'orb', every: 2, range: 460, speed: 230 },
    },
    shot: {
      extends: 'enemy',
      collider: { radius: 7, touches: ['orb', 'shield'] },
      trail: { color: '#ff2fa8', size: 9, life: 0.2 },
    },
    chargedEnemy: {
      extends: 'enemy',
      collider: { radius: 17, touches: ['orb'] },
      edges: null,
      entrance: 0,
      // It starts slowly, which is the player's warning.
      chase: { target: 'orb', speed: 120, ramp: 600, topSpeed: 720, turn: 0.45 },
      lifetime: 3,
      trail: {
        color: '#ffe83d',
        endColor: '#ff5a1f',
        style: 'spark',
        size: 20,
        spacing: 9,
        speed: 50,
      },
    },

    energy: { collider: ghost(12, 'energy', 'enemy'), lifetime: 0.5 },
    ray: {
      extends: 'energy',
      trail: { color: '#ffffff', endColor: '#4dffd5', size: 15, spacing: 9, life: 0.22 },
    },
    wideRay: {
      extends: 'ray',
      collider: { radius: 36 },
      trail: { color: '#9fe0ff', endColor: '#2050ff', spacing: 16, size: 22, life: 0.1 },
    },
    stream: {
      extends: 'energy',
      collider: { radius: 20 },
      trail: {
        color: '#fff3bd',
        endColor: '#a65cff',
        size: 26,
        spacing: 13,
        life: 0.18,
        speed: 110,
      },
    },
    twin: {
      keep: true,
      lifetime: 10,
      cruise: { speed: 200, wander: 2.2 },
      edges: 'bounce',
      trail: { color: '#ff3040', size: 26, spacing: 5, life: 0.8 },
    },

    radiation: { collider: ghost(90, 'item', 'orb'), hazard: 10 },
    attractor: {
      well: { strength: 0, range: 340, core: 70, affects: ['orb', 'planet'] },
      attractor: {},
    },
    planet: {
      collider: {
        shape: 'circle',
        radius: 60,
        layer: 'planet',
        blocks: ['orb', 'planet'],
        touches: ['orb'],
      },
      body: { mass: 500, bounce: 1, maxSpeed: 45, gravity: 0.06 },
      cruise: { speed: 9, ease: 0.4 },
      edges: 'bounce',
      planet: {},
      face: 0,
    },
    base: {
      extends: 'planet',
      hangar: { hunter: 'alien', target: 'orb', range: 300, stock: 3, every: 3.5, hunt: 7 },
    },
    container: {
      collider: {
        shape: 'box',
        width: 120,
        height: 40,
        layer: 'solid',
        blocks: ['orb'],
        touches: ['orb'],
      },
      health: { max: 3, safeTime: 0.25 },
      // Pressing on the orb wears it too, so it breaks up before it can crush the orb on an edge.
      contactTimer: { with: 'orb', seconds: 0.3, repeats: true },
      edges: 'despawn',
    },
    convoy: { extends: 'container', entrance: 70, leads: { count: 3, prefab: 'container' } },
    wormhole: {
      collider: ghost(62, 'item', 'orb'),
      lifetime: 20,
      well: { strength: 2e6, range: 200, affects: ['orb'] },
    },
  },

  levels: maps,

  rules: [
    { on: { touch: ['orb', 'atom'] }, do: [{ gather: 2500 }, { despawn: 'atom' }] },
    { on: { touch: ['orb', 'charge'] }, do: [{ despawn: 'charge' }, { apply: 'charged' }] },
    {
      on: { touch: ['orb', 'wrench'] },
      if: 'damaged',
      do: [{ despawn: 'wrench' }, { repair: { to: 'orb', amount: 30 } }],
    },
    { on: { touch: ['orb', 'capsule'] }, do: [{ despawn: 'capsule' }, { powerUp: {} }] },
    { on: { touch: ['wormHead', 'atom'] }, do: [{ despawn: 'atom' }] },

    { on: { event: 'edge', of: 'orb' }, do: [{ damage: { to: 'orb', amount: 5, cause: 'edge' } }] },
    {
      on: { touch: ['orb', 'shard'] },
      unless: { orb: 'mighty' },
      do: [{ damage: { to: 'orb', amount: 8, cause: 'shard' } }],
    },
    {
      on: { touch: ['orb', 'shot'] },
      do: [{ despawn: 'shot' }, { damage: { to: 'orb', amount: 10, cause: 'shot' } }],
    },
    {
      on: { touch: ['orb', 'asteroid'] },
      unless: { orb: 'mighty' },
      do: [{ damage: { to: 'orb', amount: 20, cause: 'asteroid' } }],
    },
    {
      on: { touch: ['orb', 'chargedEnemy'] },
      do: [
        { despawn: 'chargedEnemy' },
        { damage: { to: 'orb', amount: 25, cause: 'charged enemy' } },
      ],
    },
    {
      on: { touch: ['orb', 'worm'] },
      unless: { orb: 'mighty' },
      do: [{ damage: { to: 'orb', amount: 30, cause: 'worm' } }],
    },

    { on: { touch: ['orb', 'large'] }, if: { orb: 'mighty' }, do: [{ smash: 'large' }] },
    { on: { touch: ['energy', 'large'] }, do: [{ smash: { target: 'large', share: 0.4 } }] },
    {
      on: { touch: ['orb', 'alien'] },
      do: [{ smash: 'alien' }, { spawn: { prefab: 'capsule', at: 'alien' } }],
    },
    { on: { every: 17 }, if: 'charged', do: [{ spawn: 'chargedEnemy' }] },
    // Work for the one who draws.
    { on: { every: 3 }, if: 'crew', do: [{ spawn: 'asteroid' }] },

    { on: { touch: ['orb', 'container'] }, do: [{ damage: { to: 'container', amount: 1 } }] },
    {
      on: { event: 'contactTimeUp', of: 'container' },
      do: [{ damage: { to: 'container', amount: 1 } }],
    },
    { on: { event: 'death', of: 'container' }, do: [{ despawn: 'container' }, { score: -5000 }] },
    { on: { event: 'contactTimeUp', of: 'line' }, do: [{ despawn: 'line' }] },

    { on: { event: 'spawn', of: 'wormhole' }, do: [{ apply: { status: 'charged', seconds: 2 } }] },
    {
      on: { every: 0.8 },
      if: 'pulsation',
      do: [{ spawn: { prefab: 'ray', at: 'orb', count: 8, speed: 640 } }],
    },
    {
      on: { every: 0.8 },
      if: ['pulsation', 'charged'],
      do: [{ spawn: { prefab: 'wideRay', at: 'orb', count: 28, speed: 640 } }],
    },
    {
      on: { every: 1 / 15 },
      if: 'cascade',
      do: [{ spawn: { prefab: 'stream', at: 'orb', speed: 1050 } }],
    },
  ],
})
