import '@fontsource/lilita-one/latin-400.css'
import '@fontsource/nunito/latin-600.css'
import { play } from '@orrery/engine/browser'
import { createBot } from './bot.ts'
import { game } from './game.ts'
import { look } from './look.ts'
import { shell } from './shell.ts'
import { sound } from './sound.ts'

await play(game, { parent: document.body, look, sound, shell, createBot, online: true })
