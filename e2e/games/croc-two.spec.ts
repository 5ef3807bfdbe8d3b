import {
  createWorld,
  findAll,
  get,
  Position,
  restore,
  snapshot,
  status,
  step,
} from '@orrery/engine'
import { isDashing } from '@orrery/engine/mechanics'
import { verifyReplay } from '@orrery/engine/replay'
import { createBot } from '../../apps/croc-saves-marshland/src/bot.ts'
import { game } from '../../apps/croc-saves-marshland/src/game.ts'
import { mirror, untilResults } from '../harness/playing.ts'
import { gamepads, keyboardHalf, replayOf, seatAndStart } from '../harness/seats.ts'
import { drawSeldom, expect, frames, openGame, soon, test, wait } from '../harness/test.ts'

test.use({ painted: false })

const DEVICES = {
  'one keyboard': (page) => [
    keyboardHalf(page, 'left', { lunge: 'Space' }),
    keyboardHalf(page, 'right', { lunge: 'Enter' }),
  ],
  'two pads': (page) => gamepads(page, game),
}

const worldOf = (page) => mirror(page, game, createWorld(game, { players: 2, particles: false }))

/** Both crocs, a few ticks on. */
async function crocs(page) {
  await frames(page, 1, 3)
  const world = await worldOf(page)
  return findAll(world, 'croc').map((croc) => ({
    ...get(world, croc, Position),
    lunging: isDashing(world, croc),
  }))
}

const DECIDE_EVERY = 6

/** What two bots do to win from here. Planned in Node, it takes far fewer calls to the page than playing by sight. */
function planWin(world) {
  const now = snapshot(world)
  for (let seed = 1; seed <= 20; seed++) {
    const [bots, moves] = [[createBot(seed, 0), createBot(seed, 1)], []]
    restore(world, now)
    while (status(world).outcome === 'playing') {
      // A pad's button stays down for a whole move, so a lunge could differ between the devices.
      const inputs = bots.map((bot) => ({ held: bot(world).held }))
      moves.push(inputs)
      for (let i = 0; i < DECIDE_EVERY; i++) step(world, inputs)
    }
    if (status(world).outcome === 'won') return { moves, result: status(world) }
  }
  throw new Error('No pair of bots wins from here.')
}

async function perform(page, players, moves) {
  for (const [n, inputs] of moves.entries()) {
    for (const [i, player] of players.entries())
      if (String(inputs[i].held) !== String(moves[n - 1]?.[i].held)) await player.send(inputs[i])
    await frames(page, 1, DECIDE_EVERY)
  }
  for (const player of players) await player.send({})
}

for (const [name, connect] of Object.entries(DEVICES)) {
  test(`two win Croc on ${name}, each moving only their own croc, and the replay verifies`, async ({
    page,
  }) => {
    await openGame(page, game.id)
    const players = await connect(page)
    await seatAndStart(page, players)
    await drawSeldom(page, 200)
    for (const [i, player] of players.entries()) {
      const before = await crocs(page)
      await player.send({ held: ['left'] })
      await soon(async () => (await crocs(page))[i].x).toBeLessThan(before[i].x - 10)
      await player.send({ pressed: ['lunge'] })
      await soon(async () => (await crocs(page))[i].lunging).toBe(true)
      await player.send({})
      await wait(page, 0.6)
      expect((await crocs(page))[1 - i]).toEqual(before[1 - i])
    }

    const { moves, result } = planWin(await worldOf(page))
    await test.step('the bots play', () => perform(page, players, moves))
    await untilResults(page)
    const results = page.getByRole('dialog')
    await expect(results).toContainText('Marshland is safe!')
    await expect(results).toContainText(/Croc chomped \d+, and Toffee \d+\./)
    await expect(results.locator('img[src*="won-two"]')).toBeVisible()
    expect(verifyReplay(game, await replayOf(page))).toMatchObject({
      ok: true,
      actual: { outcome: 'won', tick: 3600, score: result.score },
    })
  })
}
