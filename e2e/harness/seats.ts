// Seats several players, and plays for each through a device of their own, with the browser's own events.
import { createWorld } from '@orrery/engine'
import { copyInto } from './playing.ts'
import { buttonNamed, drawSeldom, expect, expectPhase, frames } from './test.ts'
import { unreported } from './unreported.ts'

export const seatNamed = (page, name) => page.getByRole('dialog').getByRole('group', { name })

/** Goes from the title to the screen for joining. */
export async function openJoining(page) {
  const several = page.getByRole('button', { name: /^(Two|More) players$/ })
  const way = (await several.count())
    ? several
    : page.getByRole('button', { name: /^(Play|Start)$/ })
  await way.click()
  await expect(page.getByRole('dialog', { name: 'Who is playing?' })).toBeVisible()
}

/** The directions that stand for a bot's stick. */
function directionsOf({ x = 0, y = 0 } = {}) {
  const firm = Math.max(0.2, 0.4 * Math.hypot(x, y))
  const tilts = { left: -x, right: x, up: -y, down: y }
  return Object.keys(tilts).filter((way) => tilts[way] > firm)
}

const STEERING = {
  left: { left: 'KeyA', right: 'KeyD', up: 'KeyW', down: 'KeyS' },
  right: { left: 'ArrowLeft', right: 'ArrowRight', up: 'ArrowUp', down: 'ArrowDown' },
}

/** A player at the `'left'` or `'right'` half of the keyboard. `keys` has the key of each of the game's own actions. */
export function keyboardHalf(page, half, keys = {}) {
  const keyOf = (action) => keys[action] ?? STEERING[half][action]
  let down = []
  return {
    join: () => page.keyboard.press(keyOf('left')),
    start: () => page.keyboard.press(half === 'left' ? 'Space' : 'Enter'),
    async send({ held = [], pressed = [], axes }) {
      const wanted = [...new Set([...held, ...directionsOf(axes)])].map(keyOf)
      for (const key of down.filter((each) => !wanted.includes(each))) await page.keyboard.up(key)
      for (const key of wanted.filter((each) => !down.includes(each))) await page.keyboard.down(key)
      down = wanted
      for (const key of pressed.map(keyOf)) await page.keyboard.press(key)
    },
  }
}

/** Plugs in so many stubbed pads, and gives a player for each. */
export async function gamepads(page, game, count = 2) {
  await page.evaluate((length) => {
    window.pads = Array.from({ length }, (_, index) => ({
      index,
      id: `Stub ${index}`,
      connected: true,
      mapping: 'standard',
      axes: [0, 0, 0, 0],
      buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
    }))
    navigator.getGamepads = () => pads.map((pad) => (pad.connected ? pad : null))
  }, count)
  const buttonOf = (name) => game.actions.find((action) => action.name === name).buttons[0]
  return Array.from({ length: count }, (_, index) => {
    const change = (state) =>
      page.evaluate(([i, to]) => void Object.assign(pads[i], to), [index, state])
    const setState = (down, axes = [0, 0, 0, 0]) =>
      change({
        axes,
        buttons: Array.from({ length: 16 }, (_, i) => ({ pressed: down.includes(i) })),
      })
    const tap = async (button) => {
      for (const down of [[button], []]) {
        await setState(down)
        await frames(page)
      }
    }
    return {
      tap,
      join: () => tap(0),
      start: () => tap(9),
      plug: (connected) => change({ connected }),
      send: ({ held = [], pressed = [], axes, aim }) =>
        setState([...held, ...pressed].map(buttonOf), [
          axes?.x ?? 0,
          axes?.y ?? 0,
          aim?.x ?? 0,
          aim?.y ?? 0,
        ]),
    }
  })
}

/** From the title: each player joins in turn, and the first starts the run. */
export async function seatAndStart(page, players) {
  await openJoining(page)
  for (const [i, player] of players.entries()) {
    await player.join()
    await expect(buttonNamed(page, 'Leave')).toHaveCount(i + 1)
  }
  await players[0].start()
  await expectPhase(page, 'playing')
}

/** Lets a bot play through each player's device until a condition holds or the run ends. They decide every few ticks. */
export async function playTogether(
  page,
  game,
  players,
  bots,
  { ticks = 4, until = () => false } = {},
) {
  const world = createWorld(game, { players: players.length })
  await drawSeldom(page)
  await unreported(page, async () => {
    let phase = await copyInto(page, world)
    while (phase === 'playing' && !until(world)) {
      for (const [i, player] of players.entries()) await player.send(bots[i](world))
      phase = await copyInto(page, world, ticks)
    }
  })
  for (const player of players) await player.send({})
  await drawSeldom(page, 1)
}

/** The replay of the run on the page, for `verifyReplay`. */
export const replayOf = (page) => page.evaluate(() => handle.app.session.tape.toReplay())
