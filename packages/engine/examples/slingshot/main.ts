import { play } from '@orrery/engine/browser'
import { game } from './game'

await play(game, { parent: document.body })
