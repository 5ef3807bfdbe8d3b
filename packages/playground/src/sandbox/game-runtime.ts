// Runs in the sandboxed frame. It shows each new edition of the game in the place of the last.
import * as browser from '@orrery/engine/browser'
import { type Inspector, inspect, takeOver } from '@orrery/engine/devtools'
import { LIBRARIES } from './libraries.ts'
import type { GameNews, GameOrder, Program } from './messages.ts'
import { link } from './modules.ts'
import { describeError, serve } from './port.ts'
import { keepSavesInMemory, neverTakeFocus, uncoverWhileAway } from './surroundings.ts'

/** The games on show, in the order of their calls of `play`. */
const shown: Inspector[] = []
let newest = 0

async function adopt(loading: browser.Loading, edition: number, index: number): Promise<void> {
  const old = shown[index]
  try {
    const handle = await loading
    if (edition !== newest) return handle.destroy()
    shown[index] = shown[index] ? takeOver(handle, shown[index]) : inspect(handle)
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return
    // A copy that failed would cover the one that still runs.
    if (old) loading.destroy()
    reportError(error)
  }
}

async function run(program: Program): Promise<void> {
  const adoptions: Promise<void>[] = []
  const play: typeof browser.play = (game, options) => {
    const loading = browser.play(game, options)
    adoptions.push(adopt(loading, program.edition, adoptions.length))
    return loading
  }
  newest = program.edition
  const libraries = { ...LIBRARIES, '@orrery/engine/browser': { ...browser, play } }
  await link(program, libraries)('main.ts')
  await Promise.all(adoptions)
  if (program.edition !== newest) return
  for (const { handle } of shown.splice(adoptions.length)) handle.destroy()
}

serve<GameOrder, GameNews>(async (order, tell) => {
  if (order.kind === 'inspect') return shown[0]?.toggle()
  const report = (error: unknown): void => tell({ kind: 'threw', thrown: describeError(error) })
  window.onerror = (message, _file, _line, _column, error) => report(error ?? message)
  window.onunhandledrejection = ({ reason }) => report(reason)
  await run(order.program).catch(reportError)
  tell({ kind: 'ran', isReplaceable: shown.length > 0 })
})

keepSavesInMemory()
uncoverWhileAway(() => shown[0]?.handle.resume())
neverTakeFocus()
