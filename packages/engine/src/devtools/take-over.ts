import type { Tape } from '../replay/tape.ts'
import type { App } from '../shell/app.ts'
import { pause, playTape } from '../shell/flow.ts'
import type { Handle } from '../shell/play.ts'
import { status } from '../systems/defaults.ts'
import { type Inspector, inspect } from './inspector.ts'
import { carryState } from './state.ts'

/** A run that now ends sooner is stopped this many ticks before that. */
const BEFORE_THE_END = 20

/** The old run under the new rules, at the same tick if it lasts that long. */
function replayUnder(app: App, old: Tape): { tape: Tape; endsAt: number | undefined } {
  const tape = old.forGame(app.game)
  tape.seek(old.tick)
  const hasEnded = status(tape.world).outcome !== 'playing'
  const endsAt =
    hasEnded && (tape.tick < old.tick || status(old.world).outcome === 'playing')
      ? tape.tick
      : undefined
  if (endsAt !== undefined) tape.seek(endsAt - BEFORE_THE_END)
  return { tape, endsAt }
}

function carryRun({ app }: Handle, old: Handle): void {
  const { phase, session } = old.app
  // Another id is another game, to which the old input means nothing.
  const hasRun = phase !== 'title' && app.game.id === old.app.game.id
  const { min, max } = app.game.players
  const { players } = session.tape.setup
  const hasRoom = players >= min && players <= max
  const carried = hasRun && hasRoom ? replayUnder(app, session.tape) : undefined
  old.destroy()
  if (hasRoom && app.game.id === old.app.game.id)
    Object.assign(app, { seats: old.app.seats.slice(0, max), players })
  if (!carried) {
    if (hasRun) app.page.toast(`The game is no longer for ${players}, so the run has ended.`)
    app.menus.refresh()
    return
  }
  playTape(app, carried.tape, { speed: session.speed })
  if (session.speed > 0 && (phase !== 'playing' || carried.endsAt !== undefined)) pause(app)
  if (carried.endsAt !== undefined)
    app.page.toast(
      `The run now ends sooner, at tick ${carried.endsAt}. It is paused just before that.`,
    )
  if (session.tape.edited)
    app.page.toast('Changes made in the inspector are not replayed under new rules.')
}

/**
 * Puts a loaded game in the place of an older copy, and returns its inspector. The old run is played
 * again under the new rules, up to the same tick. If that throws, the old copy stays.
 */
export function takeOver(handle: Handle, old: Inspector): Inspector {
  carryRun(handle, old.handle)
  return inspect(handle, carryState(old.state, old.handle.world, handle.world))
}
