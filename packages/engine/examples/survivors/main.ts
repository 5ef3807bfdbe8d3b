import { axes, isHeld, Scored, status } from '@orrery/engine'
import * as show from '@orrery/engine/browser'
import { Answered, Died, timeLeft } from '@orrery/engine/mechanics'
import { GIFTS, game, Lance } from './game'

const art = (name: string): string => new URL(`./art/${name}.svg`, import.meta.url).href
const icon = (name: string): string => new URL(`./icons/${name}.svg`, import.meta.url).href

const look = show.defineLook(game, {
  background: '#111f26',
  narrowest: 400,
  camera: () => show.followCamera({ target: 'hero', width: 960, height: 540 }),
  sheets: {
    hero: { src: art('hero'), cell: [36, 36] },
    moth: { src: art('moth'), cell: [20, 20] },
    bat: { src: art('bat'), cell: [28, 22] },
    toad: { src: art('toad'), cell: [44, 44] },
    wisp: { src: art('wisp'), cell: [28, 28] },
    turret: art('turret'),
    bolt: art('bolt'),
    lance: art('lance'),
    gem: art('gem'),
    heart: art('heart'),
    sign: art('sign'),
    ground: art('ground'),
  },
  layers: [{ sheet: 'ground', repeat: 'both' }],
  sprites: {
    hero: {
      sheet: 'hero',
      face: 'flip',
      z: 1001, // Over the horde's bars and numbers.
      animations: { idle: { frames: [0, 1], fps: 2 }, walk: { frames: [2, 3, 4, 5] } },
      state: (world) => (axes(world).x || axes(world).y ? 'walk' : 'idle'),
    },
    staff: [],
    moth: { sheet: 'moth', fps: 8, z: 1 },
    bat: { sheet: 'bat', z: 1 },
    toad: { sheet: 'toad', fps: 3, z: 2 },
    turret: { sheet: 'turret', face: 'turn', anchor: { x: 1 / 3, y: 0.5 }, z: 1002 },
    wisp: { sheet: 'wisp', fps: 12, z: 4 },
    bolt: { sheet: 'bolt', face: 'turn', z: 4 },
    lance: { sheet: 'lance', face: 'turn', z: 4 },
    gem: { sheet: 'gem' },
    heart: { sheet: 'heart' },
    post: { sheet: 'sign' },
  },
  overlays: [
    show.bar('foe'),
    show.bar('hero', { always: true, width: 32, color: '#ffd45a' }),
    show.label('post', 'Read me'),
    show.damageNumbers('foe', { size: 14, most: 16 }),
    show.damageNumbers('hero', { color: '#ff6b6b' }),
  ],
  reactions: [show.on(Died, (at, effects) => effects.burst(at, { color: '#ffb340', count: 5 }))],
})

const sound = show.defineSound(game, {
  instruments: {
    bell: { waves: [{ type: 'sine' }], envelope: [0.003, 0.25, 0, 0.1], volume: 0.2 },
    hum: { waves: [{ type: 'triangle' }], vibrato: [6, 20], volume: 0.1 },
  },
  songs: { night: { src: new URL('music/lamplight.mp3', import.meta.url).href, loop: [4, 23.2] } },
  music: (scene) => (scene === 'playing' ? 'night' : undefined),
  held: [{ instrument: 'hum', note: 'D3', when: (world) => isHeld(world, Lance) }],
  cues: [
    show.cue(Scored, { instrument: 'bell', notes: 'A5', seconds: 0.08 }),
    show.cue(Answered, { instrument: 'bell', notes: 'D5 F5 A5 D6', seconds: 0.4 }),
  ],
})

await show.play(game, {
  parent: document.body,
  look,
  sound,
  controls: { aim: 'hero' },
  shell: {
    title: 'Lamplight',
    tagline: 'Everything in the garden wants your lamp.',
    icons: Object.fromEntries(GIFTS.map(({ name }) => [name, icon(name)])),
    help: [
      { icon: art('bolt'), text: 'Last until dawn. The lamp fires by itself, or where you aim.' },
      { icon: art('gem'), text: 'Gems earn gifts, which you will need. Keep moving.' },
    ],
    ending: (world) => ({ heading: status(world).outcome === 'won' ? 'Dawn!' : 'Snuffed out' }),
    hud: [show.scoreItem, { label: 'Dawn in', text: (world) => `${Math.ceil(timeLeft(world))}` }],
  },
})
