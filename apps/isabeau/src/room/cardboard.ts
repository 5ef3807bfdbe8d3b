import { type App, chosenOptions, type Handle, MenuPressed } from '@orrery/engine/browser'
import { faceAt } from '../box.ts'
import { createDwell } from './dwell.ts'
import { itemUnderGaze, menuFor } from './menu.ts'
import { VIEWERS } from './optics.ts'
import { gazeOf, isUpright, type Room, recentre } from './room.ts'

/** Cardboard mode on one page. */
export interface Cardboard {
  enter(): void
  leave(): void
  /** Presses whatever is under the reticle. */
  trigger(): void
}

/** The page's screens send these to ask for Cardboard mode, and to end it. */
export const ENTER_CARDBOARD = 'isabeau:cardboard'
export const LEAVE_CARDBOARD = 'isabeau:leave-cardboard'

export function createCardboard(room: Room, app: App, handle: Handle): Cardboard {
  const { root } = app.page
  let wakeLock: WakeLockSentinel | undefined
  let shownPhase: string | undefined
  let wasUpright = false

  // Each of these is a comfort that a browser may refuse, and the game works without.
  async function takeScreen(): Promise<void> {
    await root.requestFullscreen?.().catch(() => {})
    await (screen.orientation as { lock?(to: string): Promise<void> })
      .lock?.('landscape')
      .catch(() => {})
  }
  async function stayAwake(): Promise<void> {
    if (room.viewer && !document.hidden)
      wakeLock = await navigator.wakeLock?.request('screen').catch(() => undefined)
  }

  function setViewer(viewer: Room['viewer']): void {
    Object.assign(room, { viewer, menu: undefined, dwell: 0 })
    shownPhase = undefined
    wasUpright = isUpright(room)
    root.classList.toggle('is-cardboard', Boolean(viewer))
    app.menus.refresh()
    app.stale = true
  }

  function leave(): void {
    setViewer(undefined)
    void wakeLock?.release()
    if (document.fullscreenElement) void document.exitFullscreen()
  }

  function trigger(): void {
    const item = itemUnderGaze(room)
    if (item) app.audio.hear({ type: MenuPressed.name }, handle.world, 0)
    if (room.menu) item?.choose()
    else if (faceAt(gazeOf(room)) === 'floor') handle.pause()
    else app.hub.press('trigger')
  }

  /** The eyes cannot be side by side on an upright phone, so all waits while the page asks for a turn. */
  function followTurning(): void {
    if (isUpright(room)) handle.pause()
    if (isUpright(room) !== wasUpright) app.menus.refresh()
    wasUpright = isUpright(room)
  }

  const dwell = createDwell(room, app, trigger)
  app.everyFrame.add((elapsed) => {
    if (!room.viewer) return
    followTurning()
    if (app.phase !== shownPhase) room.menu = menuFor(room, app, handle, leave)
    shownPhase = app.phase
    app.stale = true
    if (!wasUpright) dwell(elapsed)
  })
  document.addEventListener('visibilitychange', stayAwake, { signal: app.signal })
  root.addEventListener('keydown', ({ code }) => code === 'Escape' && room.viewer && leave(), {
    signal: app.signal,
  })
  root.addEventListener(LEAVE_CARDBOARD, leave, { signal: app.signal })
  app.signal.addEventListener('abort', () => void wakeLock?.release())

  return {
    leave,
    trigger,
    enter() {
      const { viewer } = chosenOptions(app.shell, app.save.current)
      setViewer(viewer === 2014 ? VIEWERS[2014] : VIEWERS[2015])
      recentre(room)
      void takeScreen()
      void stayAwake()
    },
  }
}
