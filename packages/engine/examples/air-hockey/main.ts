import { ownerOf, Scored, Touched } from '@orrery/engine'
import { cue, defineLook, defineSound, on, play, scoreItem, stills } from '@orrery/engine/browser'
import { createBot } from './bot'
import { game } from './game'

const art = (name: string): string => new URL(`./art/${name}.svg`, import.meta.url).href

const look = defineLook(game, {
  turnToFit: true,
  sheets: {
    rink: art('rink'),
    puck: art('puck'),
    mallets: { src: art('mallets'), cell: [76, 76] },
  },
  layers: [{ sheet: 'rink' }],
  sprites: {
    mallet: {
      sheet: 'mallets',
      animations: stills(2),
      state: (world, it) => `${ownerOf(world, it) ?? 0}`,
    },
    puck: { sheet: 'puck' },
    corner: [],
    halfway: [],
    goal: [],
  },
  reactions: [on(Scored, (_, effects) => effects.shake(10))],
})

const sound = defineSound(game, {
  instruments: { tock: { waves: [{ type: 'triangle' }], envelope: [0.002, 0.12, 0, 0.05] } },
  cues: [
    cue(Touched, { instrument: 'tock', notes: 'G4', transpose: ({ speed }) => speed / 100 }),
    cue(Scored, { instrument: 'tock', notes: 'C5 E5 G5 C6', seconds: 0.4 }),
  ],
})

const shell = {
  tagline: 'First to three goals, or ahead after three minutes.',
  hud: [{ ...scoreItem, label: 'Goals' }],
}

await play(game, { parent: document.body, look, sound, shell, createBot, online: true })
