// Every screen of every game, on displays from 320x568 up and both ways round.
import { POWERS } from '../../apps/hawkins-wormhole/src/systems/powers.ts'
import {
  DISPLAYS,
  displayChanger,
  expectButtonsToAnswer,
  laidOut,
  layoutFaults,
} from '../harness/layout.ts'
import { playUntil } from '../harness/replays.ts'
import { GAMES } from '../harness/site.ts'
import {
  drawSeldom,
  expect,
  expectPhase,
  frames,
  openGame,
  PHONE,
  test,
  wait,
} from '../harness/test.ts'

const running = (...names) => ({ list: names.map((status) => ({ status, holder: 0, ticks: 900 })) })

/** The resources of a run whose HUD is at its fullest. */
const LATE = {
  'croc-saves-marshland': {
    score: { points: 88_888 },
    tally: { home: 10 },
    activeStatuses: running('slow'),
  },
  'cat-butt-disco': { score: { points: 888_888 }, style: { points: 888_888 } },
  'hawkins-wormhole': {
    score: { points: 88_888_888 },
    voyage: { jumps: 87, safeAtoms: 8888, opensAt: 88_900_000 },
    bonusCounter: { points: 88_888 },
    activeStatuses: running('charged', ...POWERS),
  },
}
const HINT = '10. Pirate haven: Cyan pirates keep gaining speed. A dash shakes them off.'
const MUST_FILL_HALF = ['croc-saves-marshland', 'space-cargo-scramble', 'hawkins-wormhole']

/** Stops time in a run, and fills its HUD and its banner. */
function makeLate([resources, hint]) {
  const { app, world } = handle
  app.session.speed = 0
  for (const [{ name }, values] of world.resources) Object.assign(values, resources[name])
  app.shell.banner = () => hint
  app.stale = true
}

/** Ends the run, with badges to list. */
function endRun() {
  const { app, world } = handle
  handle.resume()
  app.session.speed = 1
  app.session.newBadges.push(...(app.shell.badges ?? []).slice(0, 4))
  for (const [{ name }, lives] of world.resources) if (name === 'lives') lives.count = 0
  navigator.clipboard.writeText = () => Promise.reject(new Error('Refused'))
}

/** Goes back to the first screen of the stack, and from there through a button, if one is named. */
function openMenu(label) {
  handle.app.menus.back()
  if (label)
    [...document.querySelectorAll('button')].find((each) => each.textContent === label).click()
}

function showResult(outcome) {
  const { menus } = handle.app
  for (const [, values] of handle.world.resources) if ('outcome' in values) values.outcome = outcome
  menus.back()
  menus.refresh()
}

/** Returns a function that shows each of some screens on every display, and checks it there. */
async function createCheck(page) {
  const changeDisplay = await displayChanger(page)
  return async (screens) => {
    for (const display of DISPLAYS) {
      const safe = await changeDisplay(display)
      for (const [name, show] of Object.entries(screens)) {
        await show(display)
        await frames(page)
        const where = `${name} at ${display.width}x${display.height}`
        expect.soft(await page.evaluate(layoutFaults, safe), where).toEqual([])
        if (display.triesButtons) await expectButtonsToAnswer(page, display)
      }
    }
  }
}

const menus = (page, labels) =>
  Object.fromEntries(labels.map((label) => [label, () => page.evaluate(openMenu, label)]))

function playScreens(page, id) {
  const fieldBox = () => page.locator('canvas').boundingBox()
  return {
    async play({ width, height }) {
      await page.evaluate(() => {
        handle.resume()
        handle.app.page.toasts.replaceChildren()
      })
      const field = await fieldBox()
      if (MUST_FILL_HALF.includes(id) && (width === 360 || width === 390))
        expect(field.width * field.height).toBeGreaterThanOrEqual((width * height) / 2)
    },
    async notice() {
      const before = await fieldBox()
      await page.evaluate(() => {
        const { href } = document.querySelector('link[rel=icon]')
        handle.app.page.toast('Badge earned: Home sweet home', href)
      })
      await laidOut(page)
      expect(await fieldBox()).toEqual(before)
    },
    pause: () => page.evaluate(() => handle.pause()),
  }
}

function replayScreens(page) {
  const ending = page.getByRole('dialog')
  const seek = (toEnd) => async () => {
    await page.getByRole('slider').evaluate((slider, isEnd) => {
      slider.value = isEnd ? slider.max : 0
      slider.dispatchEvent(new Event('input'))
    }, toEnd)
    await playUntil(page, async () => (await ending.count()) === Number(toEnd))
  }
  return { replay: seek(false), 'replay ending': seek(true) }
}

test.use(PHONE)

for (const { id, title } of GAMES) {
  test(`${title} fits every display, keeps its field clear, and answers at every button`, async ({
    page,
  }) => {
    await openGame(page, id)
    await drawSeldom(page, Infinity)
    const check = await createCheck(page)
    const labels = await page
      .getByRole('button', { name: /^(Levels|Help|Badges|Settings|Credits)$/ })
      .allTextContents()
    expect(labels).toEqual(expect.arrayContaining(['Help', 'Settings', 'Credits']))
    await check({ ...menus(page, labels), title: () => page.evaluate(openMenu) })

    await page.getByRole('button', { name: /^(Play|Start)$/ }).click()
    await expectPhase(page, 'playing')
    await wait(page, 1)
    await page.evaluate(makeLate, [LATE[id] ?? { score: { points: 88_888 } }, HINT])
    await check(playScreens(page, id))

    await page.evaluate(endRun)
    await playUntil(page, () => page.evaluate(() => handle.app.phase === 'results'))
    await check({
      ...menus(page, ['Copy link']),
      won: () => page.evaluate(showResult, 'won'),
      lost: () => page.evaluate(showResult, 'lost'),
    })

    await page.evaluate(openMenu, 'Watch replay')
    await expectPhase(page, 'watching')
    await check(replayScreens(page))
  })
}
