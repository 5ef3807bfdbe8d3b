import { focusNear } from '../input/devices.ts'
import type { App } from './app.ts'
import { pause } from './flow.ts'

/** Lets go of all input, and pauses, when the game loses the focus or its page is hidden. */
export function pauseWhenAway(app: App): void {
  const { signal, page } = app
  const releaseAll = (): void => {
    for (const hub of app.hubs) hub.releaseAll()
  }
  const leave = (): void => {
    releaseAll()
    // A tool that has stopped time needs the focus, and the field uncovered.
    // A match would go on behind the menu.
    if (app.session.speed > 0 && !app.session.driver.online) pause(app)
  }
  window.addEventListener('blur', leave, { signal })
  document.addEventListener('visibilitychange', () => document.hidden && leave(), { signal })
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || leave(), {
    signal,
  })
  // The focus is between two elements during the event, and moving it then would cut that move short.
  const onFocusOut = ({ relatedTarget }: FocusEvent): void => {
    if (page.root.contains(relatedTarget as Node | null)) return
    releaseAll()
    lostFocus = true
  }
  let lostFocus = false
  page.root.addEventListener('focusout', onFocusOut, { signal })
  app.everyFrame.add(() => {
    if (lostFocus && !page.root.contains(focusNear(page.root))) leave()
    lostFocus = false
  })
}
