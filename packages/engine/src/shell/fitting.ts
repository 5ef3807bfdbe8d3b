// Keeps the field fitted to the screen.
import type { App } from './app.ts'
import { pause } from './flow.ts'

/** Keeps the canvas as large as fits, and as sharp as the display is. Turning the screen pauses. */
export function fitToRoom(app: App): void {
  const { page, view, hub, signal } = app
  const { root, room, field } = page
  const isUpright = (): boolean => root.clientHeight > root.clientWidth
  let wasUpright = isUpright()
  let ratio = 0

  function onTurn(): void {
    // A tool that has stopped time needs the field uncovered.
    if (app.session.speed > 0) pause(app)
  }

  function fit(): void {
    const { width, height, turned } = view.fit(room.clientWidth, room.clientHeight)
    field.style.width = `${width}px`
    field.style.height = `${height}px`
    root.style.setProperty('--orrery-field-width', `${width}px`)
    root.style.setProperty('--orrery-spare-height', `${(room.clientHeight - height) >> 1}px`)
    ratio = devicePixelRatio
    app.stale = true
    const fieldTurned = turned !== hub.turned
    hub.turned = turned
    root.classList.toggle('is-turned', turned)
    // A menu may name the directions.
    if (fieldTurned && app.controls.turnedLabels) app.menus.refresh()
    if (wasUpright !== isUpright()) onTurn()
    wasUpright = isUpright()
  }

  const observer = new ResizeObserver(fit)
  observer.observe(room)
  signal.addEventListener('abort', () => observer.disconnect())
  app.everyFrame.add(() => ratio === devicePixelRatio || fit())
  view.everyResize.add(fit)
  // A game that is one part of a page may keep its shape when the phone turns.
  screen.orientation?.addEventListener('change', onTurn, { signal })
  view.gpu.addEventListener('lost', () => pause(app), { signal })
  const advise = (): void => app.page.toast('The browser has stopped drawing. Reload the page.')
  view.gpu.addEventListener('overdue', advise, { signal })
  view.gpu.addEventListener('restored', fit, { signal })
  fit()
}
