import '@fontsource/cinzel/latin-700.css'
import '@fontsource/nunito/latin-600.css'
import './style.css'
import { type Plugin, play } from '@orrery/engine/browser'
import { createBot } from './bot.ts'
import { game } from './game.ts'
import { look } from './look.ts'
import { plugInHead } from './room/head.ts'
import { room } from './room/room.ts'
import { controls, shell } from './shell.ts'
import { sound } from './sound.ts'

const head: Plugin = (app, handle) => plugInHead(room, app, handle)

await play(game, {
  parent: document.body,
  look,
  sound,
  shell,
  controls,
  plugins: [head],
  createBot,
})
