// Measures how a game is laid out, on screens of many shapes.
import { soon } from './test.ts'

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 }

/** The insets are those of phones with a notch. */
export const DISPLAYS = [
  { width: 320, height: 568, insets: { top: 20 } },
  { width: 360, height: 640 },
  { width: 390, height: 844, insets: { top: 47, bottom: 34 } },
  { width: 568, height: 320 },
  { width: 844, height: 390, insets: { left: 47, right: 47, bottom: 21 } },
  { width: 1024, height: 768, insets: { top: 24, bottom: 20 } },
  { width: 640, height: 360, hasMouse: true },
]

export const pressOn = (page, { hasMouse }, x, y) =>
  hasMouse ? page.mouse.click(x, y) : page.touchscreen.tap(x, y)

/**
 * Returns a function that puts the page on a display, and resolves to that one's safe area. The game
 * may be in a `frame` that fills the page.
 */
export async function displayChanger(page, frame = page) {
  const session = await page.context().newCDPSession(page)
  const current = () => frame.evaluate(() => [innerWidth, innerHeight, window.handle?.app.device])
  return async (display) => {
    const { width, height, hasMouse } = display
    const insets = { ...NO_INSETS, ...display.insets }
    // A game that has not started has no device.
    const [, , before] = await current()
    const device = before && (hasMouse ? 'keyboard' : 'touch')
    if (before !== device) await pressOn(page, display, 1, 1)
    await session.send('Emulation.setSafeAreaInsetsOverride', { insets })
    await page.setViewportSize({ width, height })
    await soon(current).toEqual([width, height, device])
    await laidOut(frame)
    return { ...insets, right: width - insets.right, bottom: height - insets.bottom }
  }
}

/** Waits until the game's own resize observers have run. This needs no clock. */
export function laidOut(page) {
  return page.evaluate(
    () =>
      new Promise((done) => {
        const observer = new ResizeObserver(() => done(observer.disconnect()))
        observer.observe(document.documentElement)
      }),
  )
}

/** Runs in the page. Gives the dialog's heading, how far it scrolls, and in words what is wrong with the layout. */
export function inspectLayout(safe) {
  const MENUS = '.orrery-screen, dialog, .orrery-fault'
  const faults = []
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) =>
      each.checkVisibility({ visibilityProperty: true }),
    )
  const boxOf = (element) => element.getBoundingClientRect()
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1
  const within = (a, b) =>
    a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1
  const nameOf = (element) =>
    element.ariaLabel || element.textContent.slice(0, 60) || element.className
  const want = (holds, element, fault) => holds || faults.push(`"${nameOf(element)}" ${fault}`)

  for (const animation of document.getAnimations())
    if (animation.animationName === 'orrery-arrive') animation.finish()
  const [menu] = shown(MENUS)
  const parts = shown(
    menu
      ? '.orrery-toast'
      : 'canvas, .orrery-gauge, .orrery-pause, .orrery-banner:not(:empty, :has(~ * .orrery-toast)), .orrery-toast, .orrery-stick, .orrery-touch-button, .orrery-watch',
  )
  for (const [i, part] of parts.entries()) {
    want(within(boxOf(part), safe), part, 'leaves the safe area')
    want(Number.parseFloat(getComputedStyle(part).fontSize) >= 10, part, 'is too small to read')
    for (const other of parts.slice(0, i))
      want(!overlap(boxOf(part), boxOf(other)), part, `covers "${nameOf(other)}"`)
  }
  for (const box of shown(menu ? MENUS : '.orrery-hud, .orrery-banner, .orrery-toasts')) {
    want(box.scrollWidth <= box.clientWidth, box, 'is cut off at the side')
    want(menu || box.scrollHeight <= box.clientHeight, box, 'is cut off')
    want(within(boxOf(box), safe), box, 'leaves the safe area')
  }
  for (const main of shown('.is-main')) want(within(boxOf(main), safe), main, 'is out of sight')
  for (const control of shown('button, a[href], input, textarea, .orrery-touch-button')) {
    if (menu && control.closest('.orrery-table')) continue
    if (menu) control.scrollIntoView({ block: 'nearest' })
    const box = boxOf(control)
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)
    want(within(box, safe), control, 'leaves the safe area')
    want(Math.min(box.width, box.height) > 43.9, control, 'is under 44 px')
    want(control.contains(hit), control, 'is covered')
  }
  menu?.scrollTo(0, 0)
  const heading = (menu?.querySelector('[role=dialog]') ?? menu)?.ariaLabel
  return { heading, faults, overflow: menu ? menu.scrollHeight - menu.clientHeight : 0 }
}
