import { is, resource } from '@orrery/engine'
import { type App, chosenOptions, type Handle, MenuPressed } from '@orrery/engine/browser'
import { hovered } from '@orrery/engine/mechanics'
import { faceAt } from '../box.ts'
import { Round } from '../systems/round.ts'
import { itemUnderGaze, menuFor } from './menu.ts'
import { VIEWERS } from './optics.ts'
import { gazeOf, type Room, recentre } from './room.ts'

/** Cardboard mode on one page. */
export interface Cardboard {
  enter(): void
  /** Presses whatever is under the reticle. */
  trigger(): void
}

/** A held gaze presses after this many seconds, and then rests for this share of that. */
const DWELL_SECONDS = 1
const DWELL_REST = 0.6

export function createCardboard(room: Room, app: App, handle: Handle): Cardboard {
  const { root } = app.page
  const preferences = (): Record<string, unknown> => chosenOptions(app.shell, app.save.current)
  let wakeLock: WakeLockSentinel | undefined
  let shownPhase: string | undefined
  let dwellTarget: unknown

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

  /** What a held gaze would press. */
  function dwellable(): unknown {
    if (room.menu) return itemUnderGaze(room)
    if (app.phase !== 'playing') return undefined
    if (faceAt(gazeOf(room)) === 'floor') return 'floor'
    // The gaze rests on the seal while a pattern is shown, so at first that does not count.
    const { phase, answered, ticks } = resource(handle.world, Round)
    const target = phase === 'answering' ? hovered(handle.world) : undefined
    const restingOnSeal =
      target !== undefined && is(handle.world, target, 'seal') && answered === 0 && ticks < 180
    return restingOnSeal ? undefined : target
  }

  function dwell(elapsed: number): void {
    const target = preferences().dwell ? dwellable() : undefined
    room.dwell =
      target !== undefined && target === dwellTarget ? room.dwell + elapsed / DWELL_SECONDS : 0
    dwellTarget = target
    if (room.dwell < 1) return
    room.dwell = -DWELL_REST
    trigger()
  }

  app.everyFrame.add((elapsed) => {
    if (!room.viewer) return
    if (app.phase !== shownPhase) room.menu = menuFor(room, app, handle, leave)
    shownPhase = app.phase
    app.stale = true
    dwell(elapsed)
  })
  document.addEventListener('visibilitychange', stayAwake, { signal: app.signal })
  root.addEventListener('keydown', ({ code }) => code === 'Escape' && room.viewer && leave(), {
    signal: app.signal,
  })
  app.signal.addEventListener('abort', () => void wakeLock?.release())

  return {
    trigger,
    enter() {
      setViewer(preferences().viewer === 2014 ? VIEWERS[2014] : VIEWERS[2015])
      recentre(room)
      void takeScreen()
      void stayAwake()
    },
  }
}
