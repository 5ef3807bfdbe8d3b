// Connects a game to its devices and to what happens to the page.

import type { Device } from '../input/controls.ts'
import type { DeviceSetting, MenuCommand } from '../input/devices.ts'
import { focusNear } from '../input/devices.ts'
import { listenToGamepads } from '../input/gamepad.ts'
import { bindingsOf, listenToKeyboard } from '../input/keyboard.ts'
import { listenToPointer, listenToSwipes } from '../input/pointer.ts'
import { createTouchControls } from '../input/touch.ts'
import type { App } from './app.ts'
import { pause, resume, showTitle, stopWatching } from './flow.ts'
import { MenuPressed } from './shell.ts'

function goBack(app: App): void {
  if (app.menus.back()) return
  if (app.phase === 'watching') stopWatching(app)
  else if (app.phase === 'results') showTitle(app)
  else resume(app)
}

function obey(app: App, command: MenuCommand): void {
  if (command === 'back') goBack(app)
  else if (command !== 'pause') app.menus.command(command)
  else if (app.phase === 'playing') pause(app)
  else if (app.phase === 'paused') resume(app)
  else app.menus.command('accept')
}

function useDevice(app: App, device: Device): void {
  app.audio.wake()
  app.device = device
  app.page.root.dataset.device = device
}

export function connectDevices(app: App): void {
  const { game, controls, hub, signal, page } = app
  const { root, room } = page
  const setting: DeviceSetting = {
    game,
    controls,
    hub,
    root,
    signal,
    isPlaying: () => app.phase === 'playing',
    command: (command) => obey(app, command),
    used: (device) => useDevice(app, device),
  }
  listenToKeyboard(setting, () => bindingsOf(game, app.save.current.keys))
  app.everyFrame.add(listenToGamepads(setting))
  if (controls.pointer) listenToPointer(setting, room, app.view.toPicture)
  if (controls.swipes) listenToSwipes(setting, room)
  room.after(...createTouchControls(setting))
  root.dataset.device = app.device

  const onPointerDown = ({ pointerType }: PointerEvent): void => {
    useDevice(app, pointerType === 'mouse' ? 'keyboard' : 'touch')
    if (app.phase !== 'playing') return
    root.focus({ preventScroll: true })
    if (controls.any) hub.press(controls.any)
  }
  root.addEventListener('pointerdown', onPointerDown, { signal })
  // A touch counts as a gesture only when it ends.
  root.addEventListener('pointerup', () => app.audio.wake(), { signal })
  page.table.addEventListener('contextmenu', (event) => event.preventDefault(), { signal })
  const onClick = ({ target }: Event): void => {
    if ((target as Element).closest('button'))
      app.audio.hear({ type: MenuPressed.name }, app.session.tape.world, 0)
  }
  page.overlay.addEventListener('click', onClick, { signal, capture: true })
}

export function pauseWhenAway(app: App): void {
  const { signal, page } = app
  const leave = (): void => {
    app.hub.releaseAll()
    // A tool that has stopped time needs the focus, and the field uncovered.
    if (app.session.speed > 0) pause(app)
  }
  window.addEventListener('blur', leave, { signal })
  document.addEventListener('visibilitychange', () => document.hidden && leave(), { signal })
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || leave(), {
    signal,
  })
  // The focus is between two elements during the event, and moving it then would cut that move short.
  const onFocusOut = ({ relatedTarget }: FocusEvent): void => {
    if (page.root.contains(relatedTarget as Node | null)) return
    app.hub.releaseAll()
    lostFocus = true
  }
  let lostFocus = false
  page.root.addEventListener('focusout', onFocusOut, { signal })
  app.everyFrame.add(() => {
    if (lostFocus && !page.root.contains(focusNear(page.root))) leave()
    lostFocus = false
  })
}

/** Keeps the canvas as large as fits, and as sharp as the display is. */
export function fitToRoom(app: App): void {
  const { page, view, signal } = app
  let ratio = 0
  const fit = (): void => {
    const { width, height } = view.fit(page.room.clientWidth, page.room.clientHeight)
    page.field.style.width = `${width}px`
    page.field.style.height = `${height}px`
    page.root.style.setProperty('--orrery-field-width', `${width}px`)
    const spare = (page.room.clientHeight - height) / 2
    page.root.style.setProperty('--orrery-spare-height', `${Math.floor(spare)}px`)
    ratio = devicePixelRatio
    app.stale = true
  }
  const observer = new ResizeObserver(fit)
  observer.observe(page.room)
  signal.addEventListener('abort', () => observer.disconnect())
  app.everyFrame.add(() => ratio === devicePixelRatio || fit())
  view.canvas.addEventListener('webglcontextlost', () => pause(app), { signal })
  view.canvas.addEventListener('webglcontextrestored', fit, { signal })
  fit()
}
