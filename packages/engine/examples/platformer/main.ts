import { defineLook, followCamera, play } from '@orrery/engine/browser'
import { game } from './game'

const look = defineLook(game, {
  camera: () => followCamera({ target: 'hero', width: 960, height: 540 }),
})

await play(game, { parent: document.body, look, controls: { move: 'sides' } })
