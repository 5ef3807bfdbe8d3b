import { createWorld, restore } from '@orrery/engine'
import { gamepad, keyboard, touch } from './devices.ts'
import { buttonNamed, drawSeldom, expect, PHONE, phaseOf, test, wait } from './test.ts'
import { unreported } from './unreported.ts'

/** Copies the world on the page into one in Node, now or after a frame, and gives the page's phase. */
export async function copyInto(page, world, afterTicks = 0) {
  const [phase, text] = await page.evaluate(async (ticks) => {
    if (ticks > 0) await __pwClock.controller.fastForward(Math.round((ticks * 1000) / 60))
    return [handle.app.phase, btoa(String.fromCharCode.apply(null, handle.snapshot()))]
  }, afterTicks)
  restore(world, Buffer.from(text, 'base64'))
  return phase
}

/** A copy, in Node, of the world on the page. */
export async function mirror(page, game, world = createWorld(game)) {
  await copyInto(page, world)
  return world
}

const ON_TURNED_SCREEN = { right: 'down', down: 'left', left: 'up', up: 'right' }

/** A bot steers by the arena, and a player by the screen. */
function forTurnedField({ held = [], pressed = [], axes, ...rest }) {
  const turn = (actions) => actions.map((action) => ON_TURNED_SCREEN[action] ?? action)
  const stick = axes && { x: -(axes.y ?? 0), y: axes.x ?? 0 }
  return { ...rest, held: turn(held), pressed: turn(pressed), axes: stick }
}

/** Lets a bot play through a device until a condition holds or the run ends. It decides every few ticks. */
export async function playThrough(
  page,
  game,
  device,
  bot,
  { ticks = 4, until = () => false } = {},
) {
  const world = createWorld(game)
  const turned = await page.evaluate(() => handle.app.hub.turned)
  await drawSeldom(page)
  await unreported(page, async () => {
    let phase = await copyInto(page, world)
    while (phase === 'playing' && !until(world)) {
      await device.send(turned ? forTurnedField(bot(world)) : bot(world))
      phase = await copyInto(page, world, ticks)
    }
  })
  await device.send({})
  await drawSeldom(page, 1)
}

/** Waits, with no input, for the result screen. */
export async function untilResults(page) {
  await drawSeldom(page)
  for (let i = 0; i < 1200 && (await phaseOf(page)) !== 'results'; i++) await wait(page, 1)
  await drawSeldom(page, 1)
  await expect(buttonNamed(page, 'Main menu')).toBeVisible()
}

/** Declares a test three times: for the keyboard, for touch on a phone, and for a gamepad. */
export function forEachDevice(title, body) {
  for (const [name, connect] of Object.entries({ keyboard, touch, gamepad })) {
    test.describe(`by ${name} alone`, () => {
      if (name === 'touch') test.use(PHONE)
      test(title, ({ page }) => body(page, connect, name))
    })
  }
}
