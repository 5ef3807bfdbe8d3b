import { LifeLost, Scored, the } from '@orrery/engine'
import { cue, defineLook, defineShell, defineSound, on, play } from '@orrery/engine/browser'
import firefly from '../art/firefly.svg'
import { game } from './game.ts'

const look = defineLook(game, {
  background: '#14122e',
  sheets: { firefly },
  sprites: { firefly: { sheet: 'firefly', face: 'flip' }, spark: '#ffd84a', raindrop: '#58b8f0' },
  reactions: [
    on(LifeLost, (_, effects, world) => {
      effects.flash(the(world, 'firefly'))
      effects.shake(8)
    }),
  ],
})

const sound = defineSound(game, {
  instruments: { bell: { waves: [{ type: 'triangle' }], envelope: [0.005, 0.3, 0, 0.1] } },
  cues: [
    cue(Scored, { instrument: 'bell', notes: 'E5 B5' }),
    cue(LifeLost, { instrument: 'bell', notes: 'E3 C3' }),
  ],
})

const shell = defineShell(game, {
  title: 'Firefly',
  tagline: 'Gather 15 sparks, and keep out of the rain.',
})

await play(game, { parent: document.body, look, sound, shell })
