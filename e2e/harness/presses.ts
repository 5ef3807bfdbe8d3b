// Presses every control in sight with a real mouse and a real finger, and lets none of them act.
import { soon } from './test.ts'
import { unreported } from './unreported.ts'

/** Runs in the page. Lists the controls in sight, and strikes off each press that reaches one. */
function listen() {
  const CONTROLS = 'button, a[href], input, textarea, .orrery-touch-button'
  const menu = document.querySelector('.orrery-screen, dialog')
  const waiting = [...document.querySelectorAll(CONTROLS)].filter(
    (each) =>
      each.checkVisibility({ visibilityProperty: true }) &&
      !(menu && each.closest('.orrery-table')),
  )
  const owed = { mouse: new Set(), touch: new Set() }
  const life = new AbortController()
  const on = (type, listener, capture) =>
    addEventListener(type, listener, { capture, signal: life.signal })
  const strikeOff = ({ pointerType, target }) => owed[pointerType]?.delete(target.closest(CONTROLS))
  const swallow = (event) => {
    event.preventDefault()
    event.stopPropagation()
  }
  // All that comes before the click is left to the game, since that is where a click gets lost.
  on('click', strikeOff, true)
  for (const type of ['click', 'input']) on(type, swallow, true)
  // A slider makes no click of a tap, and a thumb's button acts as it goes down.
  on('pointerup', (event) => event.target.matches('input') && strikeOff(event), true)
  on('pointerdown', (event) => event.target.closest('.is-down') && strikeOff(event), false)

  function isInView(control) {
    const { top, bottom } = control.getBoundingClientRect()
    const view = menu?.contains(control) && menu.getBoundingClientRect()
    return !view || (top >= view.top && bottom <= view.bottom)
  }

  function aimAt(control) {
    const { x, y, width, height } = control.getBoundingClientRect()
    // The thumbs' buttons go away when a mouse is used.
    const kinds = control.matches('.orrery-touch-button') ? ['touch'] : ['touch', 'mouse']
    for (const kind of kinds) owed[kind].add(control)
    waiting.splice(waiting.indexOf(control), 1)
    return { x: x + width / 2, y: y + height / 2, kinds }
  }

  window.presses = {
    /** Scrolls to the next controls, and says where they are. With none left, it stops listening. */
    next() {
      if (waiting.length === 0) {
        life.abort()
        menu?.scrollTo(0, 0)
      } else if (!isInView(waiting[0])) waiting[0].scrollIntoView({ block: 'start' })
      return waiting.filter((each, i) => i === 0 || isInView(each)).map(aimAt)
    },
    unanswered: () =>
      Object.entries(owed).flatMap(([kind, controls]) =>
        [...controls].map((each) => `${kind}: ${each.ariaLabel ?? each.textContent}`),
      ),
  }
  return presses.next()
}

/** The protocol's messages for one press. */
const PRESS = {
  mouse: ({ x, y }) =>
    ['mousePressed', 'mouseReleased'].map((type) => [
      'Input.dispatchMouseEvent',
      { type, x, y, button: 'left', clickCount: 1 },
    ]),
  touch: ({ x, y }) => [
    ['Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] }],
    ['Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }],
  ],
}

/** Returns a function that expects every control in sight to answer, and resolves to their count. */
export async function controlPresser(page, frame = page) {
  const session = await page.context().newCDPSession(page)
  // The browser keeps them in order, so none needs to wait for the one before.
  const press = (kind, spots) =>
    unreported(page, () =>
      Promise.all(spots.flatMap(PRESS[kind]).map((message) => session.send(...message))),
    )
  return async ({ hasMouse }, where) => {
    let count = 0
    let spots = await frame.evaluate(listen)
    while (spots.length > 0) {
      count += spots.length
      // The display's own device goes last, so that the game is left laid out for it.
      for (const kind of hasMouse ? ['touch', 'mouse'] : ['mouse', 'touch'])
        await press(
          kind,
          spots.filter(({ kinds }) => kinds.includes(kind)),
        )
      await soon(() => frame.evaluate(() => presses.unanswered()), where).toEqual([])
      spots = await frame.evaluate(() => presses.next())
    }
    return count
  }
}
