// A changed module makes the game's entry run again, which mounts a second copy of the game. That
// copy replays the first one's input, takes its place, and only then is the first destroyed.
import { pause } from '../shell/flow.ts'
import type { Loading } from '../shell/play.ts'
import { LOADING_EVENT } from '../shell/starting.ts'
import { faultOf, hideFault, type SourceFault, showFault } from './fault-panel.ts'
import { mount, mountedGames, type Origin } from './mounted.ts'

/** As much of Vite's `import.meta.hot` as is used here. */
export interface HotContext {
  on(
    event: 'vite:beforeUpdate' | 'vite:afterUpdate',
    callback: (payload: {
      updates: { type: string; acceptedPath: string; timestamp: number }[]
    }) => void,
  ): void
  on(
    event: 'vite:error',
    callback: (payload: { err: { message: string; id?: string } }) => void,
  ): void
}

/** What has happened to the page since it was opened. */
interface PageState {
  readonly base: string
  saves: number
  isUpdating: boolean
  hasStarted: boolean
  isFaulty: boolean
  /** Why the server refused a file. The browser knows only that it could not be fetched. */
  refusal: SourceFault | undefined
}

function report(page: PageState, error: unknown, reportedAt?: string): void {
  page.isFaulty = true
  // Time that the inspector has stopped needs no pause screen.
  for (const { app } of mountedGames()) if (app.session.speed > 0) pause(app)
  const advice = `${page.hasStarted ? 'Your run is kept. ' : ''}Mend this and save again.`
  showFault(page.refusal ?? faultOf(error, page.base, reportedAt), advice)
}

function clearFault(page: PageState): void {
  page.isFaulty = false
  page.refusal = undefined
  hideFault()
}

async function adopt(page: PageState, loading: Loading): Promise<void> {
  const origin: Origin = { saves: page.saves, isUpdating: page.isUpdating }
  try {
    mount(await loading, origin)
    if (!page.hasStarted) clearFault(page)
    page.hasStarted = true
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return
    // A copy that failed would cover the one that still runs.
    if (mountedGames().length > 0) loading.destroy()
    report(page, error)
  }
}

/** Until a game has started, any error is taken for the reason why none has. */
function watchFirstLoad(page: PageState): void {
  const onError = (event: Event): void => {
    const { target } = event
    if (page.hasStarted) return
    if (event instanceof ErrorEvent) report(page, event.error ?? event.message, event.filename)
    else if (target instanceof HTMLScriptElement && target.type === 'module')
      report(page, 'This script, or one that it imports, could not be loaded.', target.src)
  }
  window.addEventListener('error', onError, { capture: true })
}

function watchSaves(page: PageState, hot: HotContext): void {
  const isScript = (update: { type: string; acceptedPath: string }): boolean =>
    update.type === 'js-update' && !/\.css$|\?/.test(update.acceptedPath)

  hot.on('vite:beforeUpdate', ({ updates }) => {
    if (!updates.some(isScript)) return
    // An entry that has never run accepts no update, and there is no run to lose.
    if (page.isFaulty && !page.hasStarted) return location.reload()
    clearFault(page)
    page.saves++
    page.isUpdating = true
  })
  hot.on('vite:error', ({ err }) => {
    page.refusal = { message: err.message, file: err.id }
    if (page.isFaulty) report(page, err.message)
  })
  hot.on('vite:afterUpdate', ({ updates }) => {
    if (!page.isUpdating) return
    page.isUpdating = false
    // Vite only logs why an update failed. Importing the same address again gives the same error.
    for (const { acceptedPath, timestamp } of updates.filter(isScript)) {
      // Vite adds a query to an address with no origin, which would run the entry a second time.
      const address = `${location.origin}${page.base}${acceptedPath.slice(1)}?t=${timestamp}`
      import(/* @vite-ignore */ address).catch((error) => report(page, error))
    }
  })
}

/** Gives every game on the page an inspector, and keeps its run through hot reloads. */
export function inspectGames(hot?: HotContext, base = '/'): void {
  const page: PageState = {
    base,
    saves: 0,
    isUpdating: false,
    hasStarted: false,
    isFaulty: false,
    refusal: undefined,
  }
  window.addEventListener(LOADING_EVENT, (event) =>
    adopt(page, (event as CustomEvent<Loading>).detail),
  )
  watchFirstLoad(page)
  if (hot) watchSaves(page, hot)
}
