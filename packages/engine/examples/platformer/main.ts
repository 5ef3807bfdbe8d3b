import {
  findAll,
  get,
  LifeLost,
  Position,
  Scored,
  status,
  Touched,
  type World,
} from '@orrery/engine'
import { cue, defineLook, defineSound, followCamera, on, play } from '@orrery/engine/browser'
import { activityOf, Jumped, Landed, mapOf, TileCleared } from '@orrery/engine/mechanics'
import atlas from './art/sprites.json'
import { game } from './game'

const sparks = { color: '#ffd04d', style: 'dot', size: 3, speed: 60, count: 10 } as const

const look = defineLook(game, {
  pixelArt: 1,
  // An upright phone shows less of the room, and shows it larger.
  narrowest: 180,
  camera: () =>
    followCamera({
      target: 'hero',
      width: 320,
      height: 192,
      deadZone: { width: 16, height: 40 },
      lookAhead: { x: 0.45 },
    }),
  ghost: 'hero',
  sheets: { art: { src: new URL('art/sprites.png', import.meta.url).href, atlas } },
  sprites: {
    // The atlas has a tag for each activity: stand, walk, rise, fall, slide and climb.
    hero: { sheet: 'art', state: activityOf, face: 'flip', z: 1 },
    hedgehog: { sheet: 'art', frames: 'hedgehog', face: 'flip' },
    crate: { sheet: 'art', frames: 'crate' },
    lift: { sheet: 'art', frames: 'lift' },
    press: { sheet: 'art', frames: 'press' },
    coin: { sheet: 'art', frames: 'coin' },
    door: { sheet: 'art', frames: 'door' },
    nest: { sheet: 'art', frames: 'nest' },
    boulder: [],
    abyss: [],
  },
  reactions: [
    on(Landed, ({ entity, speed }, effects) => speed > 180 && effects.squash(entity)),
    on(Scored, ({ x = 0, y = 0 }, effects) => effects.burst({ x, y }, sparks)),
    on(Touched, ({ prefabA, prefabB, speed }, effects) => {
      const isThud = speed > 300 && [prefabA, prefabB].includes('rock')
      if (isThud) effects.shake(speed / 200)
    }),
    on(LifeLost, (_, effects) => effects.wash('#e5505a')),
  ],
})

const sound = defineSound(game, {
  instruments: {
    chirp: { waves: [{ type: 'triangle' }], bend: [0, 7], volume: 0.4 },
    bell: { waves: [{ type: 'square' }], volume: 0.15 },
    crunch: { waves: [{ type: 'noise' }], filters: [{ type: 'lowpass', frequency: [2400, 200] }] },
  },
  cues: [
    cue(Jumped, { instrument: 'chirp', notes: 'A4', seconds: 0.1 }),
    cue(Scored, { instrument: 'bell', notes: 'E5 A5', seconds: 0.14 }),
    cue(TileCleared, { instrument: 'crunch', notes: 'x', seconds: 0.15 }),
    cue(LifeLost, { instrument: 'bell', notes: 'E4 C4 A3', seconds: 0.4 }),
  ],
})

/** The `hint` of the rectangle, drawn in Tiled, that the hero is in. */
function readSign(world: World): string | undefined {
  const [hero] = findAll(world, 'hero').map((each) => get(world, each, Position))
  const sign = mapOf(world)?.objects.find(
    ({ x, y, width, height, properties }) =>
      properties.hint && Math.abs(hero.x - x) < width / 2 && Math.abs(hero.y - y) < height / 2,
  )
  return sign && String(sign.properties.hint)
}

await play(game, {
  parent: document.body,
  look,
  sound,
  shell: {
    title: 'Owlet',
    tagline: 'Too small to fly, and a long way from home.',
    theme: { accent: '#ffd04d' },
    banner: readSign,
    ending: (world) => ({
      heading: status(world).outcome === 'won' ? 'Home at last' : 'Too tired to go on',
    }),
  },
})
