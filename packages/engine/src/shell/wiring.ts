// Connects a game to its devices.

import { type Bindings, type Device, isDirection } from '../input/controls.ts'
import type { DeviceSetting, MenuCommand } from '../input/devices.ts'
import { listenToGamepads } from '../input/gamepad.ts'
import { bindingsOf, listenToKeyboard } from '../input/keyboard.ts'
import { listenToMouseAim, listenToMouseButtons } from '../input/mouse.ts'
import { listenToPointer, listenToSwipes } from '../input/pointer.ts'
import { clickWithAnyFinger } from '../input/taps.ts'
import { createTouchControls } from '../input/touch.ts'
import type { App } from './app.ts'
import { pause, resume, showTitle, stopWatching } from './flow.ts'
import { MenuPressed } from './shell.ts'
import { type StrayPresses, watchForStrayPresses } from './stray-presses.ts'

/** Whether input goes to the run, and not to a menu or a question. */
const isPlaying = (app: App): boolean => app.phase === 'playing' && !app.question

function goBack(app: App): void {
  if (app.menus.back()) return
  if (app.phase === 'watching') stopWatching(app)
  else if (app.phase === 'results') showTitle(app)
  // Escape pauses over a question. A gamepad's B may be a fire button, and does not.
  else if (app.phase === 'playing' && app.device === 'keyboard') pause(app)
  else resume(app)
}

function obey(app: App, command: MenuCommand): void {
  if (command === 'back') goBack(app)
  else if (command !== 'pause') app.menus.command(command)
  else if (app.phase === 'playing') pause(app)
  else if (app.phase === 'paused') resume(app)
  else app.menus.command('accept')
}

/** The action that began a talk also goes on with it. Among several at one screen, it may be another's. */
function closeLine({ phase, question, session }: App, actions: readonly string[]): void {
  const isLine = phase === 'playing' && question?.options.length === 0
  if (isLine && !session.driver.isSeated && !actions.every(isDirection)) question.answer()
}

function useDevice(app: App, device: Device): void {
  app.audio.wake()
  // The mouse has been put aside, unless this was another player.
  if (device !== 'keyboard' && !app.session.driver.isSeated) app.hub.release('cursor')
  app.device = device
  app.page.root.dataset.device = app.party?.layout() ?? device
}

/** What any click or touch does, wherever in the game it lands. */
function listenToPage(app: App, strays: StrayPresses): void {
  const { controls, hub, signal, page } = app
  const isOnButton = ({ target }: Event): boolean => Boolean((target as Element).closest('button'))
  const onPointerDown = (event: PointerEvent): void => {
    // A change of device lays the table anew, which would move Pause from under this press.
    if (app.phase === 'playing' && isOnButton(event) && page.table.contains(event.target as Node))
      return
    const isMouse = event.pointerType === 'mouse'
    useDevice(app, isMouse ? 'keyboard' : 'touch')
    if (isMouse) strays.forget()
    else strays.note()
    const action = (event.target as Element).closest<HTMLElement>('[data-action]')?.dataset.action
    if (action) closeLine(app, [action])
    if (!isPlaying(app)) return
    page.root.focus({ preventScroll: true })
    if (controls.any) hub.press(controls.any)
  }
  const onClick = (event: Event): void => {
    if (strays.isStray()) event.stopPropagation()
    else if (isOnButton(event))
      app.audio.hear({ type: MenuPressed.name }, app.session.tape.world, 0)
  }
  page.root.addEventListener('pointerdown', onPointerDown, { signal })
  // A touch counts as a gesture only when it ends.
  page.root.addEventListener('pointerup', () => app.audio.wake(), { signal })
  // A question may open under a right button that is firing.
  const onContextMenu = (event: Event): void => {
    if (app.question || page.table.contains(event.target as Node)) event.preventDefault()
  }
  page.root.addEventListener('contextmenu', onContextMenu, { signal })
  // Chromium makes a fling of a flick even where nothing scrolls, and spends the next tap on stopping it.
  const stopFling = (event: Event): unknown => isOnButton(event) || event.preventDefault()
  page.table.addEventListener('touchmove', stopFling, { signal, passive: false })
  page.overlay.addEventListener('click', onClick, { signal, capture: true })
  clickWithAnyFinger(page.root, signal)
}

export function connectDevices(app: App): void {
  const { game, controls, hub, signal, page } = app
  const { root, room } = page
  const strays = watchForStrayPresses(app)
  const setting: DeviceSetting = {
    game,
    controls,
    hub,
    hubs: app.hubs,
    seating: () => app.party,
    root,
    signal,
    isPlaying: () => isPlaying(app),
    command: (command) => strays.isStray() || obey(app, command),
    pressedOutOfPlay: (actions) => closeLine(app, actions),
    used(device) {
      useDevice(app, device)
      strays.note()
    },
  }
  const bindings = (): Bindings => bindingsOf(game, app.save.current.keys)
  listenToKeyboard(setting, bindings)
  listenToMouseButtons(setting, room, bindings)
  if (controls.aim) listenToMouseAim(setting, app.view.toPicture)
  app.everyFrame.add(listenToGamepads(setting))
  const isPressing = controls.pointer
    ? listenToPointer(setting, page, app.view.toPicture)
    : undefined
  if (controls.swipes) listenToSwipes(setting, room, isPressing)
  room.after(...createTouchControls(setting))
  root.dataset.device = app.device
  listenToPage(app, strays)
}
