import {
  axes,
  type Entity,
  get,
  Heading,
  hasStatus,
  LifeLost,
  Spawned,
  StatusBegan,
  status,
  the,
  type World,
} from '@orrery/engine'
import * as show from '@orrery/engine/browser'
import { Damaged, Died, healthOf, Repaired } from '@orrery/engine/mechanics'
import { game, HEARTS } from './game'

const art = (name: string): string => new URL(`./art/${name}.png`, import.meta.url).href
const thing = (frames: number[], fps = 3) => ({ sheet: 'things', frames, fps }) as const
const halo = { sheet: 'halo', glow: true, z: 1 } as const

/** The hero's sheet has a row for each way, clockwise from the right, which begins with a stand. */
const poses = Object.fromEntries(
  [0, 1, 2, 3].flatMap((way) => [
    [`stand ${way}`, { frames: [4 * way] }],
    [`walk ${way}`, show.row(way, 9)],
  ]),
)

function poseOf(world: World, hero: Entity): string {
  const way = (Math.round(get(world, hero, Heading).angle / (Math.PI / 2)) + 4) % 4
  return `${axes(world).x || axes(world).y ? 'walk' : 'stand'} ${way}`
}

const look = show.defineLook(game, {
  pixelArt: 1,
  depthSort: true,
  narrowest: 180,
  camera: () => show.followCamera({ target: 'hero', width: 320, height: 192 }),
  sheets: {
    hero: { src: art('hero'), cell: [16, 20] },
    things: { src: art('things'), cell: [16, 20] },
    warden: { src: art('warden'), cell: [32, 32] },
    gate: art('gate'),
    halo: art('halo'),
  },
  sprites: {
    hero: { sheet: 'hero', anchor: { x: 0.5, y: 0.7 }, animations: poses, state: poseOf },
    sword: { ...thing([15]), face: 'turn' },
    slime: thing([0, 1]),
    bat: thing([2, 3], 8),
    warden: { sheet: 'warden', fps: 4, anchor: { x: 0.5, y: 0.625 } },
    keeper: thing([4, 5], 1.5),
    earshot: [],
    gate: { sheet: 'gate' },
    key: [thing([6, 7]), halo],
    heart: thing([8, 9]),
    sunstone: [thing([10, 11]), halo],
    torch: [thing([12, 13, 14], 7), halo],
  },
  overlays: [show.bar('warden'), show.label('near', 'Talk', { above: 18 })],
  reactions: [
    show.on(Damaged, ({ entity }, effects) => effects.flash(entity)),
    show.on(Damaged, ({ prefab }, effects) => prefab === 'hero' && effects.shake(3)),
    show.on(Died, (at, effects) =>
      effects.burst(at, { color: '#fff6e0', style: 'dot', size: 3, speed: 60 }),
    ),
    show.on(LifeLost, (_, effects) => effects.wash('#e5484d')),
  ],
})

const sound = show.defineSound(game, {
  instruments: {
    swish: { waves: [{ type: 'noise' }], filters: [{ type: 'bandpass', frequency: [900, 4000] }] },
    thud: { waves: [{ type: 'square' }], bend: [0, -12], volume: 0.2 },
    bell: { waves: [{ type: 'triangle' }], envelope: [0.005, 0.5, 0, 0.2], room: 0.5, volume: 0.3 },
  },
  songs: {
    halls: {
      tempo: 66,
      tracks: [
        { instrument: 'bell', notes: 'D3 A3 F4 . | C3 G3 E4 . | Bb2 F3 D4 . | A2 E3 C#4 .' },
      ],
    },
  },
  music: (scene) => (scene === 'playing' ? 'halls' : undefined),
  cues: [
    show.cue(Spawned, {
      instrument: 'swish',
      notes: 'x',
      seconds: 0.12,
      when: ({ prefab }) => prefab === 'sword',
    }),
    show.cue(Damaged, { instrument: 'thud', notes: 'A3', seconds: 0.1 }),
    show.cue(Repaired, { instrument: 'bell', notes: 'A5 D6', seconds: 0.15 }),
    show.cue(LifeLost, { instrument: 'thud', notes: 'F4 D4 A3', seconds: 0.5 }),
    show.cue(StatusBegan, {
      instrument: 'bell',
      notes: 'D5 F5 A5 D6',
      seconds: 0.5,
      when: (began) => ['keyFound', 'unlocked'].includes(began.status),
    }),
  ],
})

function hint(world: World): string {
  if (hasStatus(world, 'unlocked')) return 'Take the sunstone from the Warden.'
  if (hasStatus(world, 'keyFound')) return 'You have the key. Go back to the gate.'
  return status(world).level === 0 ? 'Go up to the Keeper, and talk.' : 'Find the key.'
}

await show.play(game, {
  parent: document.body,
  look,
  sound,
  shell: {
    title: 'Sunstone',
    tagline: 'Four rooms, one key, and a borrowed sword.',
    theme: { accent: '#ffd45a' },
    banner: hint,
    hud: [
      {
        label: 'Hearts',
        icon: art('heart'),
        announce: true,
        pips: (world) => [healthOf(world, the(world, 'hero')), HEARTS],
      },
      { label: 'Lives', announce: true, text: (world) => status(world).lives },
      {
        label: 'Key',
        icon: art('key'),
        pips: (world) => [Number(hasStatus(world, 'keyFound')), 1],
      },
    ],
    ending: (world) => ({
      heading: status(world).outcome === 'won' ? 'Daylight again' : 'Lost in the dark',
    }),
  },
})
