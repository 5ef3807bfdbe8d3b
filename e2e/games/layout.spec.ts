// Every screen of every game, on displays from 320x568 up and both ways round.
import { POWERS } from '../../apps/hawkins-wormhole/src/systems/powers.ts'
import { test } from '../harness/develop.ts'
import { DISPLAYS, laidOut } from '../harness/layout.ts'
import { fragmentOf, playUntil } from '../harness/replays.ts'
import { createCheck } from '../harness/screens.ts'
import { GAMES } from '../harness/site.ts'
import {
  drawSeldom,
  expect,
  expectPhase,
  openGame,
  PHONE,
  siteUrl,
  soon,
  stopClock,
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
const FAULT = 'There is no prefab "chargedEnemyWithLightning". Did you mean "chargedEnemy"?'
const LONG_FAULT =
  `levels[0].place[12].spawner.waves[3].formation.members[0].prefab: ${FAULT}\n`.repeat(4)
const MAY_SCROLL = { 'hawkins-wormhole': ['help'] }
const MUST_FILL_HALF = ['croc-saves-marshland', 'space-cargo-scramble', 'hawkins-wormhole']

/** Stops time in a run, and fills its HUD and its banner. */
function makeLate([resources, hint]) {
  const { app, world } = handle
  app.session.speed = 0
  for (const [{ name }, [values]] of world.resources) Object.assign(values, resources[name])
  app.shell.banner = () => hint
  app.stale = true
}

/** Ends the run, with badges to list. */
function endRun() {
  const { app, world } = handle
  handle.resume()
  app.session.speed = 1
  app.session.newBadges.push(...(app.shell.badges ?? []).slice(0, 4))
  for (const [{ name }, [lives]] of world.resources) if (name === 'lives') lives.count = 0
  navigator.clipboard.writeText = () => Promise.reject(new Error('Refused'))
}

/** Goes back to the first screen of the stack, and from there through a button. */
function openMenu(label) {
  handle.app.menus.back()
  const buttons = [...document.querySelectorAll('button')]
  buttons.find((each) => each.textContent === label).click()
}

/** Presses Copy link on the results. A longer address stands in for a longer run. */
function copyLink(padding) {
  history.replaceState(null, '', `?${'x'.repeat(padding)}`)
  handle.app.menus.back()
  const buttons = [...document.querySelectorAll('button')]
  buttons.find((each) => each.textContent === 'Copy link').click()
}

function throwInNextFrame(message) {
  const { everyFrame } = handle.app
  everyFrame.add(function fail() {
    everyFrame.delete(fail)
    throw new Error(message)
  })
}

/** Follows a link to a replay that cannot be watched. */
function followLink(fragment) {
  handle.app.menus.back()
  location.hash = fragment
  return new Promise((done) => addEventListener('hashchange', () => done(), { once: true }))
}

function showResult(outcome) {
  const { menus } = handle.app
  for (const [, [values]] of handle.world.resources)
    if ('outcome' in values) values.outcome = outcome
  menus.back()
  menus.refresh()
}

function titleScreens(page, labels) {
  return {
    title: () => page.evaluate(() => handle.quit()),
    ...Object.fromEntries(
      labels.map((label) => [label.toLowerCase(), () => page.evaluate(openMenu, label)]),
    ),
    'Something went wrong': () => page.evaluate(throwInNextFrame, FAULT),
  }
}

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

async function resultScreens(page) {
  const replay = await page.evaluate(() => handle.app.session.tape.toReplay())
  const outdated = fragmentOf({ ...replay, version: replay.version + 1, level: 99 })
  return {
    'Copy this link': () => page.evaluate(copyLink, 0),
    'Send it as a file': () => page.evaluate(copyLink, 2000),
    'A recorded run': () => page.evaluate(followLink, outdated),
    'This replay cannot be played': () => page.evaluate(followLink, outdated.slice(0, 60)),
    won: () => page.evaluate(showResult, 'won'),
    lost: () => page.evaluate(showResult, 'lost'),
  }
}

function replayScreens(page) {
  const ending = page.locator('[role=dialog]')
  const seek = (toEnd) => async () => {
    await page.evaluate((isEnd) => {
      const slider = document.querySelector('input')
      // At full speed the ending comes in a frame or two.
      handle.app.session.speed = isEnd ? 8 : 0
      slider.value = isEnd ? slider.max : 0
      slider.dispatchEvent(new Event('input'))
    }, toEnd)
    await playUntil(page, async () => (await ending.count()) === Number(toEnd))
  }
  return { replay: seek(false), 'replay ending': seek(true) }
}

/** Opens a game whose pictures never come. Returns a function that makes them fail. */
async function openWithoutPictures(page, id) {
  const held = []
  await page.route(/\.(png|svg|webp)$/, (route) => held.push(route))
  await stopClock(page)
  await page.goto(siteUrl(`${id}/`), { waitUntil: 'commit' })
  await expect(page.getByRole('progressbar')).toBeVisible()
  return async () => {
    await soon(() => held.length).toBeGreaterThan(0)
    await page.route(/\.(png|svg|webp)$/, (route) => route.abort())
    await Promise.all(held.map((route) => route.abort()))
  }
}

test.use({ ...PHONE, painted: false })

for (const { id, title } of GAMES) {
  test(`${title} fits every display, keeps its field clear, and answers at every button`, async ({
    page,
    problems,
  }) => {
    await openGame(page, id)
    await drawSeldom(page, Infinity)
    const check = await createCheck(page, { mayScroll: MAY_SCROLL[id] })
    const labels = await page
      .getByRole('button', { name: /^(Levels|Help|Badges|Settings|Credits)$/ })
      .allTextContents()
    expect(labels).toEqual(expect.arrayContaining(['Help', 'Settings', 'Credits']))
    await check(titleScreens(page, labels))
    expect(problems.splice(0)).toEqual(DISPLAYS.map(() => expect.stringContaining(FAULT)))

    await page.evaluate(() => handle.start())
    await wait(page, 1)
    await page.evaluate(makeLate, [LATE[id] ?? { score: { points: 88_888 } }, HINT])
    await check(playScreens(page, id))

    await page.evaluate(endRun)
    await playUntil(page, () => page.evaluate(() => handle.app.phase === 'results'))
    await check(await resultScreens(page))

    await page.evaluate(openMenu, 'Watch replay')
    await expectPhase(page, 'watching')
    await check(replayScreens(page))
  })

  test(`${title} fits every display while it loads, and if it cannot`, async ({
    page,
    problems,
  }) => {
    const failToLoad = await openWithoutPictures(page, id)
    const check = await createCheck(page)
    await check({ loading() {} })
    await failToLoad()
    await expect(page.getByRole('alert')).toContainText('could not be loaded')
    await check({ 'The game could not start'() {} })
    expect(
      problems.splice(0).filter((each) => !/ERR_FAILED|could not be loaded/.test(each)),
    ).toEqual([])
  })
}

test('the notice of a script that stops before play fits every display', async ({
  page,
  problems,
}) => {
  const body = `throw new Error(${JSON.stringify(LONG_FAULT)})`
  await page.route('**/index-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body }),
  )
  await stopClock(page)
  await page.goto(siteUrl(`${GAMES[0].id}/`))
  await expect(page.getByRole('alert')).toContainText(FAULT)
  const check = await createCheck(page, { mayScroll: ['The game could not start'] })
  await check({ 'The game could not start'() {} })
  expect(problems.splice(0)).toEqual([expect.stringContaining(FAULT)])
})

test('in development, a fault that is in game.ts when the page opens fits every display', async ({
  page,
  serveProject,
  problems,
}) => {
  const thrower = `throw new Error(${JSON.stringify(LONG_FAULT)})\nexport const game`
  await serveProject({ prepare: (edit) => edit('src/game.ts', 'export const game', thrower) })
  const shown = () => expect(page.getByRole('alert')).toContainText(FAULT)
  await shown()
  const check = await createCheck(page, { mayScroll: ['fault in the source'] })
  await check({ 'fault in the source': shown })
  expect(problems.splice(0).join()).toContain(FAULT)
})
