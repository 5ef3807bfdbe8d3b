// Hawkins Wormhole as it ships, played by its bot.
import { Position, query, status } from '@orrery/engine'
import { play } from '@orrery/engine/browser'
import { createTape, type Tape } from '@orrery/engine/replay'
import { createBot } from '../../../../apps/hawkins-wormhole/src/bot.ts'
import { game } from '../../../../apps/hawkins-wormhole/src/game.ts'
import { look } from '../../../../apps/hawkins-wormhole/src/look.ts'
import { controls, shell } from '../../../../apps/hawkins-wormhole/src/shell.ts'
import { sound } from '../../../../apps/hawkins-wormhole/src/sound.ts'
import { captureFrames, timeFrames } from './frames.ts'

const TICKS = 3000
const TIMED_TICKS = 200

/** The bot's run on a map, and the tick at which it has the most entities. */
function fullestMoment(level: number): { tape: Tape; tick: number; count: number } {
  const [tape, bot] = [createTape(game, { seed: 1, level }), createBot(1)]
  let [tick, count] = [0, 0]
  while (tape.tick < TICKS && status(tape.world).outcome === 'playing') {
    tape.record(bot(tape.world))
    const now = query(tape.world, [Position]).length
    if (now > count && tape.tick > TIMED_TICKS && tape.tick < TICKS - TIMED_TICKS)
      [tick, count] = [tape.tick, now]
  }
  return { tape, tick, count }
}

/** Times the frames round the moment with the most entities in any map. */
export async function hawkins(): Promise<number> {
  const [{ tape, tick }] = game.levels
    .map((_, level) => fullestMoment(level))
    .sort((a, b) => b.count - a.count)
  const draw = captureFrames()
  const handle = await play(game, { parent: document.body, look, sound, shell, controls })
  handle.start()
  tape.seek(tick - 120)
  // Watching the recording keeps the bot's thinking out of the time.
  const driver = { tape, isLive: false, isWaiting: false, advance: () => tape.advance() }
  const session = { ...handle.app.session, tape, driver }
  Object.assign(handle.app, { phase: 'watching', session })
  const ms = await timeFrames(draw, handle.app.view.canvas)
  if (tape.tick < tick) throw new Error('The scene did not run.')
  return ms
}
