// A changed module makes the game's entry run again, which mounts a second copy of the game. That
// copy replays the first one's input, takes its place, and only then is the first destroyed.
import { status } from '../game/run.ts'
import type { Tape } from '../replay/tape.ts'
import type { App } from '../shell/app.ts'
import { element } from '../shell/dom.ts'
import { pause, playTape } from '../shell/flow.ts'
import { type Handle, READY_EVENT } from '../shell/play.ts'
import { messageOf } from '../shell/screens/message.ts'
import { type Inspector, inspect } from './inspector.ts'
import { adoptStyles } from './styles.ts'

/** As much of Vite's `import.meta.hot` as is used here. */
export interface HotContext {
  on(
    event: 'vite:afterUpdate',
    callback: (payload: {
      updates: { type: string; acceptedPath: string; timestamp: number }[]
    }) => void,
  ): void
}

/** A run that now ends sooner is stopped this many ticks before that. */
const BEFORE_THE_END = 20

const mounted = new Map<string, { readonly handle: Handle; readonly inspector: Inspector }>()
const errorPanel = element('pre', { className: 'orrery-fault', role: 'alert' })

function showFault(error: unknown): void {
  adoptStyles()
  // A copy that failed to load would otherwise cover the one that still runs.
  if (mounted.size > 0)
    for (const failed of document.querySelectorAll('.orrery:not([data-phase])')) failed.remove()
  errorPanel.textContent = `${messageOf(error)}\n\nThe game goes on as it was. Mend this and save again.`
  document.body.append(errorPanel)
}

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

function takeOver({ app }: Handle, old: Handle): void {
  const { phase, session } = old.app
  const carried = phase === 'title' ? undefined : replayUnder(app, session.tape)
  old.destroy()
  if (!carried) {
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

function onReady(event: Event): void {
  const handle = (event as CustomEvent<Handle>).detail
  const { id } = handle.app.game
  const old = mounted.get(id)
  try {
    if (old && !old.handle.app.signal.aborted) takeOver(handle, old.handle)
  } catch (error) {
    handle.destroy()
    showFault(error)
    return
  }
  errorPanel.remove()
  mounted.set(id, { handle, inspector: inspect(handle, old?.inspector.isOpen) })
}

/** Gives every game on the page an inspector, and keeps its run through hot reloads. */
export function inspectGames(hot?: HotContext): void {
  window.addEventListener(READY_EVENT, onReady)
  hot?.on('vite:afterUpdate', ({ updates }) => {
    // Vite only logs why an update failed. Importing the same address again gives the same error.
    for (const { type, acceptedPath, timestamp } of updates) {
      if (type === 'js-update' && !acceptedPath.endsWith('.css'))
        import(/* @vite-ignore */ `${acceptedPath}?t=${timestamp}`).catch(showFault)
    }
  })
}
