import { createWorld, distance, findAll, get, ownerOf, Position, the } from '@orrery/engine'
import { game } from '../../apps/hawkins-wormhole/src/game.ts'
import { centreOf, toClient } from '../harness/devices.ts'
import { mirror } from '../harness/playing.ts'
import { gamepads, keyboardHalf, openJoining, seatAndStart } from '../harness/seats.ts'
import {
  buttonNamed,
  drawSeldom,
  expect,
  expectPhase,
  frames,
  openGame,
  soon,
  test,
} from '../harness/test.ts'

test.use({ painted: false })

const MIDDLE = { x: 640, y: 360 }

/** The orb, and who drew each line, a few ticks on. */
async function fieldOf(page) {
  await frames(page, 1, 6)
  const world = await mirror(page, game, createWorld(game, { players: 2 }))
  return {
    orb: get(world, the(world, 'orb'), Position),
    drawnBy: [...new Set(findAll(world, 'line').map((line) => ownerOf(world, line)))],
  }
}

test('a pad leads the cord while half the keyboard draws', async ({ page }) => {
  await openGame(page, game.id)
  await drawSeldom(page)
  const [pad] = await gamepads(page, game, 1)
  const keys = keyboardHalf(page, 'right', { pen: 'Enter' })
  await seatAndStart(page, [pad, keys])
  await keys.send({ held: ['right'] })
  await frames(page, 2, 6)
  await keys.send({ held: ['up', 'pen'] })
  await soon(() => fieldOf(page)).toMatchObject({ drawnBy: [1] })
  await keys.send({})
  expect(distance((await fieldOf(page)).orb, MIDDLE)).toBeLessThan(5)
  await pad.send({ held: ['left', 'pen'] })
  await soon(async () => (await fieldOf(page)).orb.x).toBeLessThan(560)
  expect((await fieldOf(page)).drawnBy).toEqual([1])
})

test('with Lines chosen, the second player leads by mouse, and drops the cord on the way to Pause', async ({
  page,
}) => {
  await openGame(page, game.id)
  await drawSeldom(page)
  const keys = keyboardHalf(page, 'left', { pen: 'Space' })
  await buttonNamed(page, 'Lines').click()
  await openJoining(page)
  await keys.join()
  await expect(buttonNamed(page, 'Leave')).toHaveCount(1)
  await buttonNamed(page, 'Mouse').last().click()
  await buttonNamed(page, 'Start').click()
  await expectPhase(page, 'playing')
  await frames(page, 2)
  await expect(page.locator('.orrery-banner')).toContainText('Star leads the orb. Ring drags')

  const goal = { x: 400, y: 200 }
  const { x, y } = await toClient(page, goal)
  await page.mouse.move(x, y)
  await soon(async () => distance((await fieldOf(page)).orb, goal)).toBeLessThan(60)
  await keys.send({ held: ['right', 'pen'] })
  await soon(() => fieldOf(page)).toMatchObject({ drawnBy: [0] })
  await keys.send({})

  const edge = await toClient(page, { x: 400, y: 2 })
  const pause = await centreOf(buttonNamed(page, 'Pause'))
  for (const place of [edge, pause]) await page.mouse.move(place.x, place.y)
  await frames(page, 10, 12)
  expect((await fieldOf(page)).orb.y).toBeGreaterThan(100)
})
