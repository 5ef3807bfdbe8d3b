import '@fontsource/press-start-2p/latin-400.css'
import '@fontsource/dotgothic16/latin-400.css'
import './style.css'
import { play } from '@orrery/engine/browser'
import { createBot } from './bot.ts'
import { game } from './game.ts'
import { look } from './look.ts'
import { controls, shell } from './shell.ts'
import { sound } from './sound.ts'

await play(game, { parent: document.body, look, sound, shell, controls, createBot, online: true })
