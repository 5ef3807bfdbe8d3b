import { defineAction, defineGame } from '@orrery/engine'
import {
  asking,
  attaching,
  chasing,
  contactTiming,
  facing,
  healthKeeping,
  knocking,
  tileMaps,
} from '@orrery/engine/mechanics'
import maps from './rooms/dungeon.world'

export const HEARTS = 4

const circle = (radius: number) => ({ shape: 'circle', radius }) as const
const sensor = (radius: number) => ({ ...circle(radius), sensor: true })

export const game = defineGame({
  id: 'dungeon',
  lives: 3,
  mechanics: [tileMaps, healthKeeping, knocking, chasing, facing, attaching, contactTiming, asking],
  actions: [defineAction('act', { label: 'Sword or talk', keys: ['Space', 'KeyX'] })],
  statuses: {
    wading: { multiply: { control: { speed: 0.5 } } },
    near: {},
    swinging: { duration: 0.3 },
    // A room starts afresh each time, so the run remembers what was done in it.
    keyFound: { keep: true },
    unlocked: { keep: true },
  },
  prefabs: {
    wall: { tiles: 'solid' },
    water: { tiles: 'sensor' },
    spikes: { tiles: 'sensor', hazard: { damage: 1, hurts: 'hero' } },
    torch: {},
    hero: {
      collider: circle(5),
      body: {},
      control: { speed: 85 },
      facesTravel: {},
      heading: { angle: -Math.PI / 2 },
      health: { max: HEARTS, safeTime: 1 },
      contactTimer: { with: 'water', status: 'wading' },
      roams: {},
      keep: true,
    },
    // It sweeps from one side to the other of the way that the hero faces.
    sword: {
      collider: { shape: 'box', width: 18, height: 6, sensor: true },
      attachment: { x: 14, turns: true, angle: -1.2, spin: 13 },
      heading: {},
      hazard: { damage: 1, hurts: 'foe' },
      lifetime: 0.2,
    },
    keeper: { collider: circle(6), children: ['earshot'] },
    earshot: {
      collider: sensor(28),
      contactTimer: { with: 'hero', status: 'near' },
      sign: { speaker: 'Keeper', text: 'The Warden has our sunstone. His key lies to the east.' },
    },
    foe: {
      collider: circle(6),
      body: {},
      // The safe time outlasts a swing, so that each counts once.
      health: { max: 2, safeTime: 0.25 },
      hazard: { damage: 1, hurts: 'hero' },
      chase: { target: 'hero', speed: 28, range: 80, avoidsWalls: true },
    },
    slime: { extends: 'foe' },
    bat: { extends: 'foe', health: { max: 1 }, chase: { speed: 52 } },
    warden: { extends: 'foe', collider: circle(10), health: { max: 8 }, chase: { speed: 44 } },
    gate: { collider: { shape: 'box', width: 32, height: 16 } },
    key: { collider: sensor(6) },
    heart: { collider: sensor(5) },
    sunstone: { collider: sensor(6) },
  },
  levels: maps.map((map) => ({ map })),
  rules: [
    { on: { press: 'act' }, do: [{ read: 'near' }] },
    {
      on: { press: 'act' },
      unless: { earshot: 'near', hero: 'swinging' },
      do: [{ attach: { prefab: 'sword', to: 'hero' } }],
    },
    { on: { event: 'spawn', of: 'sword' }, do: [{ apply: { status: 'swinging', to: 'hero' } }] },
    { on: { touch: ['sword', 'foe'] }, do: [{ knock: { target: 'foe', from: 'hero' } }] },
    { on: { touch: ['hero', 'foe'] }, do: [{ knock: { target: 'hero', from: 'foe' } }] },
    { on: { event: 'death', of: 'bat' }, do: [{ spawn: 'heart' }] },
    { on: { event: 'death', of: 'warden' }, do: [{ spawn: 'sunstone' }] },
    { on: { event: 'death', of: 'foe' }, do: [{ despawn: 'foe' }, { score: 100 }] },
    { on: { event: 'death', of: 'hero' }, do: [{ lives: -1 }, { respawn: 'hero' }] },
    { on: { event: 'respawn', of: 'hero' }, do: [{ respawn: 'foe' }] },
    {
      on: { touch: ['hero', 'heart'] },
      do: [{ repair: { to: 'hero', amount: 1 } }, { despawn: 'heart' }],
    },
    { on: { touch: ['hero', 'key'] }, do: [{ apply: 'keyFound' }, { despawn: 'key' }] },
    { on: { touch: ['hero', 'gate'] }, unless: 'keyFound', do: [{ say: 'The gate is locked.' }] },
    { on: { touch: ['hero', 'gate'] }, if: 'keyFound', do: [{ apply: 'unlocked' }] },
    { on: { event: 'statusBegin', of: 'unlocked' }, do: [{ despawn: 'gate' }] },
    { on: { event: 'level' }, if: 'keyFound', do: [{ despawn: 'key' }] },
    { on: { event: 'level' }, if: 'unlocked', do: [{ despawn: 'gate' }] },
    { on: { touch: ['hero', 'sunstone'] }, do: [{ end: 'won' }] },
  ],
})
