import { followCamera, play } from '@orrery/engine/browser'
import { game } from './game'

const camera = () => followCamera({ target: 'hero', width: 960, height: 540 })

await play(game, { parent: document.body, look: { camera }, controls: { move: 'sides' } })
