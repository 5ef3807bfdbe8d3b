// Plays any game through one kind of device alone, with the browser's own events.
import { buttonNamed, frames, soon } from './test.ts'

export const centreOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox()
  return { x: x + width / 2, y: y + height / 2 }
}

const focusedName = (page) => page.evaluate(() => document.activeElement.textContent)

/** Walks through a menu, row by row, until a button has the focus. */
async function walkTo(page, name, move) {
  for (let i = 0; i < 60; i++) {
    if ((await focusedName(page)) === name) return
    await move('right')
  }
  throw new Error(`The focus never came to "${name}".`)
}

/** Turns each tick's input into the changes of what is down. */
function holder(down, up) {
  let held = []
  return async ({ held: wanted = [], pressed = [] }) => {
    for (const action of held.filter((each) => !wanted.includes(each))) await up(action)
    for (const action of wanted.filter((each) => !held.includes(each))) await down(action)
    held = wanted
    for (const action of pressed) {
      await down(action)
      await up(action)
    }
  }
}

const actionOf = (game, name) => game.actions.find((action) => action.name === name)

/** Where a point of the arena is on the page. */
export function toClient(page, point) {
  return page.evaluate(({ x, y }) => {
    const { canvas, stage } = handle.app.view
    const spot = { x, y, scale: 1 }
    stage.camera.project(spot)
    const drawn = stage.container.parent.toGlobal(spot)
    const box = canvas.getBoundingClientRect()
    return {
      x: box.left + (drawn.x * box.width) / canvas.width,
      y: box.top + (drawn.y * box.height) / canvas.height,
    }
  }, point)
}

/** Does something that ends in a click, and waits until the page has had that click. */
async function clicking(page, act) {
  await page.evaluate(() => {
    window.clicked = false
    addEventListener('click', () => Object.assign(window, { clicked: true }), {
      capture: true,
      once: true,
    })
  })
  await act()
  await soon(() => page.evaluate(() => window.clicked !== false)).toBe(true)
}

export function keyboard(page, game) {
  const keyOf = (name) => actionOf(game, name).keys[0] ?? 'KeyQ'
  return {
    async choose(name) {
      await walkTo(page, name, () => page.keyboard.press('ArrowRight'))
      await clicking(page, () => page.keyboard.press('Enter'))
    },
    pause: () => page.keyboard.press('Escape'),
    send: holder(
      (name) => page.keyboard.down(keyOf(name)),
      (name) => page.keyboard.up(keyOf(name)),
    ),
  }
}

/** Real touch events, for any number of fingers. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page)
  const points = new Map()
  const send = (type, touchPoints = [...points.values()]) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints })
  return {
    isDown: (id) => points.has(id),
    async put(id, { x, y }) {
      const type = points.has(id) ? 'touchMove' : 'touchStart'
      points.set(id, { id, x, y })
      await send(type)
    },
    async lift(id) {
      const lifted = points.get(id)
      if (points.delete(id)) await send('touchEnd', [lifted])
    },
    async cancel() {
      points.clear()
      await send('touchCancel')
    },
  }
}

const axesOf = ({ held = [], axes }) => ({
  x: axes?.x ?? Number(held.includes('right')) - Number(held.includes('left')),
  y: axes?.y ?? Number(held.includes('down')) - Number(held.includes('up')),
})

export async function touch(page, game) {
  const hand = await fingers(page)
  const fingerOf = (name) => 2 + game.actions.indexOf(actionOf(game, name))
  const placeOf = async (name) => {
    const own = page.locator(`.orrery-touch-button[data-action="${name}"]`)
    return centreOf((await own.count()) ? own : page.locator('canvas'))
  }
  const buttons = holder(
    async (name) => hand.put(fingerOf(name), await placeOf(name)),
    (name) => hand.lift(fingerOf(name)),
  )
  const hasStick = (await page.locator('.orrery-stick').count()) > 0
  const origin = hasStick && (await centreOf(page.locator('.orrery-stick')))
  let last = ''
  return {
    choose: (name) => clicking(page, () => buttonNamed(page, name).tap()),
    pause: () => clicking(page, () => buttonNamed(page, 'Pause').tap()),
    async send(input) {
      if (input.pointer?.down) await hand.put(1, await toClient(page, input.pointer))
      else await hand.lift(1)
      if (!hasStick) return buttons(input)
      const { x, y } = axesOf(input)
      if (`${x} ${y}` !== last) {
        if (!hand.isDown(0)) await hand.put(0, origin)
        await hand.put(0, { x: origin.x + 40 * x, y: origin.y + 40 * y })
        if (x === 0 && y === 0) await hand.lift(0)
      }
      last = `${x} ${y}`
      await buttons({ pressed: input.pressed })
    },
  }
}

export async function gamepad(page, game) {
  await page.evaluate(() => {
    window.pad = {
      index: 0,
      connected: true,
      mapping: 'standard',
      axes: [0, 0],
      buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
    }
    navigator.getGamepads = () => [null, pad.connected ? pad : null]
  })
  const setState = (buttons, axes = [0, 0]) =>
    page.evaluate(
      ([down, tilt]) =>
        Object.assign(pad, {
          axes: tilt,
          buttons: pad.buttons.map((_, i) => ({ pressed: down.includes(i) })),
        }),
      [buttons, axes],
    )
  const tap = async (button) => {
    for (const down of [[button], []]) {
      await setState(down)
      await frames(page)
    }
  }
  return {
    setState,
    async choose(name) {
      await walkTo(page, name, () => tap(15))
      await tap(0)
    },
    pause: () => tap(9),
    send(input) {
      const { x, y } = axesOf(input)
      const own = (input.held ?? []).filter(
        (name) => game.actions.indexOf(actionOf(game, name)) > 3,
      )
      return setState(
        [...own, ...(input.pressed ?? [])].map((name) => actionOf(game, name).buttons[0] ?? 0),
        [x, y],
      )
    },
  }
}
