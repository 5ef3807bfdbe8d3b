import { runOf } from '../game/run.ts'
import { createTape } from '../replay/tape.ts'
import type { CreateBot } from '../testing/drive.ts'
import type { App } from './app.ts'
import { createRecorder } from './driver.ts'
import { drive, setupFor } from './flow.ts'
import { openProgress, type Progress } from './saves/progress.ts'
import type { Store } from './saves/store.ts'

/** Whether the page was opened as `?demo`, to show the game playing itself. */
export function isDemo(): boolean {
  return new URLSearchParams(location.search).has('demo')
}

/** The player's save, for its settings. It tells of nothing, and keeps any change in memory. */
export function openDemoProgress(id: string): Store<Progress> {
  const { current } = openProgress(id)
  return { current, read: () => current, update: (change) => change(current) }
}

/** Has a bot play one run after another. It takes no input, makes no sound and changes no save. */
export function runDemo(app: App, createBot: CreateBot): void {
  const next = (): void => {
    const { seed = 0, players } = setupFor(app)
    const inTurn = app.shell.levels === 'separate' ? seed % app.game.levels.length : 0
    const { level = inTurn, options } = app.setup
    const tape = createTape(app.game, { seed, level, options, players })
    const bots = Array.from({ length: players }, (_, player) => createBot(seed, player))
    drive(
      app,
      createRecorder(
        tape,
        (world) =>
          bots.map((bot, player) => (runOf(world).players.includes(player) ? bot(world) : {})),
        false,
      ),
    )
  }
  app.page.root.inert = true
  app.everyFrame.add(() => app.phase === 'results' && next())
  next()
}
