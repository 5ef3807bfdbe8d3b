// Runs in the sandboxed frame. It shows each new edition of the game in the place of the last.
import * as browser from '@orrery/engine/browser'
import * as devtools from '@orrery/engine/devtools'
import { LIBRARIES } from './libraries.ts'
import type { GameNews, GameOrder, Program } from './messages.ts'
import { link } from './modules.ts'
import { describeError, serve } from './port.ts'
import { keepSavesInMemory, neverTakeFocus, uncoverWhileAway } from './surroundings.ts'

/** The games on show, in the order of their calls of `play`. */
const shown: devtools.Inspector[] = []
let newest = 0

async function adopt(loading: browser.Loading, edition: number, index: number): Promise<void> {
  const old = shown[index]
  try {
    const handle = await loading
    if (edition !== newest) return handle.destroy()
    shown[index] = shown[index] ? devtools.takeOver(handle, shown[index]) : devtools.inspect(handle)
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return
    // A copy that failed would cover the one that still runs.
    if (old) loading.destroy()
    reportError(error)
  }
}

/** A program may call `play` a little after its module has run. The old game waits this long for that. */
const LATE_PLAY_MS = 1500

async function run(program: Program, onShown: () => void): Promise<void> {
  const adoptions: Promise<void>[] = []
  const play: typeof browser.play = (game, options) => {
    const loading = browser.play(game, options)
    adoptions.push(adopt(loading, program.edition, adoptions.length).then(onShown))
    return loading
  }
  newest = program.edition
  const own = {
    '@orrery/engine/browser': { ...browser, play },
    '@orrery/engine/devtools': devtools,
  }
  await link(program, { ...LIBRARIES, ...own })('main.ts')
  if (adoptions.length < shown.length) await new Promise((go) => setTimeout(go, LATE_PLAY_MS))
  await Promise.all(adoptions)
  if (program.edition !== newest) return
  for (const { handle } of shown.splice(adoptions.length)) handle.destroy()
}

serve<GameOrder, GameNews>(async (order, tell) => {
  if (order.kind === 'inspect') return shown[0]?.toggle()
  const report = (error: unknown): void => tell({ kind: 'threw', thrown: describeError(error) })
  const tellState = (): void => tell({ kind: 'ran', isReplaceable: shown.length > 0 })
  window.onerror = (message, _file, _line, _column, error) => report(error ?? message)
  window.onunhandledrejection = ({ reason }) => report(reason)
  await run(order.program, tellState).catch(reportError)
  tellState()
})

keepSavesInMemory()
uncoverWhileAway(() => shown[0]?.handle.resume())
neverTakeFocus()
