import '@fontsource/limelight/latin-400.css'
import '@fontsource/nunito/latin-600.css'
import { play } from '@orrery/engine/browser'
import { createBot } from './bot.ts'
import { game } from './game.ts'
import { look } from './look.ts'
import { slackenCord } from './shell/slack.ts'
import { controls, shell } from './shell.ts'
import { sound } from './sound.ts'

await play(game, {
  parent: document.body,
  look,
  sound,
  shell,
  controls,
  plugins: [slackenCord],
  createBot,
  online: true,
})
