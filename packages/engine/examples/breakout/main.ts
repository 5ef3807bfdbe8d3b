import { Touched } from '@orrery/engine'
import { cue, defineSound, play } from '@orrery/engine/browser'
import { game } from './game'

const src = new URL('knock.wav', import.meta.url).href
const sound = defineSound(game, { cues: [cue(Touched, { src })] })

await play(game, { parent: document.body, sound, controls: { move: 'sides' } })
