import { axes, get, Scored, the, Velocity, type World } from '@orrery/engine'
import { cue, defineSound, play } from '@orrery/engine/browser'
import { game } from './game'

function speedOf(world: World): number {
  const { x, y } = get(world, the(world, 'ship'), Velocity)
  return Math.hypot(x, y)
}

const sound = defineSound(game, {
  instruments: {
    engine: {
      waves: [{ type: 'noise' }, { type: 'sawtooth', volume: 0.3 }],
      envelope: [0.08, 0.2, 0.8, 0.3],
      filters: [{ type: 'lowpass', frequency: 420, q: 4 }],
      volume: 0.4,
    },
    crunch: { waves: [{ type: 'noise' }], filters: [{ type: 'lowpass', frequency: [2400, 200] }] },
  },
  held: [
    {
      instrument: 'engine',
      note: 'A1',
      when: (world) => axes(world).y < 0,
      transpose: (world) => speedOf(world) / 35,
    },
  ],
  cues: [cue(Scored, { instrument: 'crunch', seconds: 0.25 })],
})

await play(game, { parent: document.body, sound })
