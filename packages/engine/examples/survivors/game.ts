import { defineAction, defineGame } from '@orrery/engine'
import * as use from '@orrery/engine/mechanics'

export const Lance = defineAction('lance', { keys: ['MouseLeft', 'Space'], buttons: [7, 0] })

const sensor = { shape: 'circle', sensor: true } as const
const LEVEL_UPS = [4, 10, 20, 35, 55, 80, 115, 160, 220, 300, 400, 520, 680, 880, 1150, 1500]
const UPGRADES = {
  'faster-fire': { affects: 'armed', multiply: { weapon: { every: 0.8 } } },
  'more-shots': { affects: 'armed', add: { weapon: { count: 1, spread: 0.16 } } },
  piercing: { affects: 'bolt', add: { projectile: { pierce: 1, damage: 1 } } },
  speed: { affects: 'hero', multiply: { control: { speed: 1.15 } } },
  magnet: { affects: 'pickup', multiply: { magnetic: { range: 1.6 } } },
} as const
export const GIFTS = [
  { name: 'faster-fire', label: 'Quick wick', note: 'Everything fires sooner', most: 5 },
  { name: 'more-shots', label: 'Split flame', note: 'One more shot at a time', most: 4 },
  { name: 'piercing', label: 'White heat', note: 'Shots hurt more, and pierce', most: 4 },
  { name: 'speed', label: 'Light boots', note: 'You walk faster', most: 3 },
  { name: 'magnet', label: 'Long reach', note: 'Gems come from further away', most: 3 },
  { name: 'turret', label: 'Lamp turret', note: 'It aims by itself', most: 1, weight: 2 },
]

export const game = defineGame({
  id: 'survivors',
  arena: { width: 1280, height: 960 },
  actions: [Lance],
  mechanics: [
    use.asking,
    use.upgrading,
    use.attaching,
    use.shooting,
    use.striking,
    use.magnetism,
    use.chasing,
    use.entering,
    use.countdown,
  ],
  timeLimit: 180,
  layers: ['foe', 'light'],
  choices: { gift: { text: 'The lamp burns brighter', options: GIFTS, draw: 3 } },
  upgrades: UPGRADES,
  prefabs: {
    armed: { weapon: { shot: 'bolt', target: 'foe', every: 0.5, range: 320, speed: 520 } },
    hero: {
      extends: 'armed',
      collider: { shape: 'circle', radius: 11 },
      body: { mass: 6 },
      control: { speed: 150 },
      edges: 'stop',
      health: 100,
      weapon: { toward: 'aim' },
      emitter: { color: '#ffb340', angle: Math.PI, spread: 0.9, turns: true, speed: 70, size: 7 },
      children: ['staff', { prefab: 'wisp', x: 45, spin: 3 }],
    },
    staff: {
      extends: 'armed',
      weapon: { shot: 'lance', toward: 'aim', action: 'lance', every: 1 },
    },
    turret: { extends: 'armed', weapon: { turns: true, muzzle: 14, every: 0.3 } },
    light: { collider: { ...sensor, radius: 4, layer: 'light', touches: ['foe'] } },
    bolt: { extends: 'light', projectile: { hits: 'foe', damage: 3 }, lifetime: 0.9 },
    lance: { extends: 'bolt', projectile: { damage: 6, pierce: 5 } },
    wisp: { extends: 'light', collider: { radius: 12 }, hazard: { perSecond: 20, hurts: 'foe' } },
    foe: {
      collider: { shape: 'circle', radius: 7, layer: 'foe', touches: ['default', 'light'] },
      body: {},
      health: 5,
      hazard: { perSecond: 20, hurts: 'hero' },
      chase: { target: 'hero', speed: 55 },
      entrance: { margin: 30 },
    },
    moth: { extends: 'foe' },
    elder: { extends: 'moth', health: 40 },
    bat: { extends: 'foe', collider: { radius: 9 }, health: 15, chase: { speed: 125, turn: 2 } },
    toad: { extends: 'foe', collider: { radius: 17 }, health: 150, body: { mass: 5 }, hazard: 30 },
    pickup: { collider: { ...sensor, radius: 7, touches: ['default'] }, magnetic: 'hero' },
    gem: { extends: 'pickup', lifetime: 30 },
    heart: { extends: 'pickup' },
    post: { collider: { ...sensor, radius: 14 }, sign: 'Keep the lamp lit until dawn.' },
  },
  levels: [
    {
      place: [
        { prefab: 'hero', x: 640, y: 480 },
        { prefab: 'post', x: 720, y: 430 },
        { prefab: 'post', x: 420, y: 620, sign: 'A toad always leaves a heart behind.' },
      ],
      spawners: [
        { prefab: 'moth', every: 0.6, start: 0 },
        { prefab: ['moth', 'moth', 'bat'], every: 0.3, start: 25 },
        { prefab: 'toad', every: 7, start: 45 },
        { prefab: ['moth', 'elder', 'bat'], every: 0.12, start: 90 },
        { prefab: 'elder', every: 0.006, start: 158, max: 2000 },
      ],
    },
  ],
  rules: [
    { on: { touch: ['hero', 'post'] }, do: [{ read: 'post' }, { despawn: 'post' }] },
    { on: { touch: ['hero', 'gem'] }, do: [{ score: 1 }, { despawn: 'gem' }] },
    { on: { touch: ['hero', 'heart'] }, do: [{ repair: { to: 'hero', amount: 20 } }] },
    { on: { touch: ['hero', 'heart'] }, do: [{ despawn: 'heart' }] },
    { on: { event: 'death', of: 'toad' }, do: [{ spawn: 'heart' }] },
    { on: { event: 'death', of: 'foe' }, do: [{ spawn: 'gem' }, { despawn: 'foe' }] },
    { on: { event: 'death', of: 'hero' }, do: [{ end: 'lost' }] },
    { on: { event: 'timeUp' }, do: [{ end: 'won' }] },
    { on: { answer: 'turret' }, do: [{ attach: { prefab: 'turret', to: 'hero', x: -9, y: -16 } }] },
    ...Object.keys(UPGRADES).map((answer) => ({ on: { answer }, do: [{ upgrade: answer }] })),
    ...LEVEL_UPS.map((score) => ({ on: { score }, do: [{ ask: 'gift' }] })),
  ],
})
