// The layout check for the screens that only Isabeau has: in a frame, and in Cardboard.
import { fold } from '../../apps/isabeau/src/box.ts'
import { eyesFor, VIEWERS } from '../../apps/isabeau/src/room/optics.ts'
import { DISPLAYS, displayChanger, pressOn } from '../harness/layout.ts'
import { playUntil } from '../harness/replays.ts'
import { createCheck } from '../harness/screens.ts'
import {
  buttonNamed,
  drawSeldom,
  expect,
  expectPhase,
  frames,
  openGame,
  PHONE,
  siteUrl,
  soon,
  stopClock,
  test,
  unplugSpeakers,
  whenLoaded,
} from '../harness/test.ts'

const HOST = `<!doctype html><meta name="viewport" content="width=device-width">
<iframe src="isabeau/" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`

/** Full screen would undo the emulated display. */
const refuseFullScreen = (page) =>
  page.evaluate(() => void Object.assign(Element.prototype, { async requestFullscreen() {} }))

test.use({ ...PHONE, painted: false })

test('in a frame that is refused the sensors, its way out fits every display', async ({ page }) => {
  await page.addInitScript(() =>
    Object.assign(DeviceOrientationEvent, { requestPermission: async () => 'denied' }),
  )
  await stopClock(page)
  await unplugSpeakers(page)
  await page.route(siteUrl('host'), (route) =>
    route.fulfill({ contentType: 'text/html', body: HOST }),
  )
  await page.goto(siteUrl('host'))
  const [, frame] = page.frames()
  await whenLoaded(frame)
  await drawSeldom(frame, Infinity)
  await refuseFullScreen(frame)
  await buttonNamed(frame, 'Cardboard').tap()
  const withWayOut = (show) => async () => {
    await frame.evaluate(show)
    await expect(frame.getByRole('link', { name: 'Open in its own tab' })).toBeVisible()
  }
  await withWayOut(() => {})()
  const check = await createCheck(page, { frame, mayScroll: ['title'] })
  await check(
    {
      title: withWayOut(() => handle.quit()),
      pause: withWayOut(() => {
        handle.start()
        handle.pause()
      }),
    },
    // The safe area is then the business of the page around it.
    DISPLAYS.map((display) => ({ ...display, insets: {} })),
  )
})

/** Runs in the page. Reads the menu off the room's wall. */
function readWall(reticle) {
  const { page, phase, view } = handle.app
  const board = view.stage.container.children.find(({ zIndex }) => zIndex === 2000)
  const [heading, , ...plaques] = board.children.filter((each) => 'text' in each)
  return {
    phase,
    level: handle.status().level,
    inViewer: page.root.classList.contains('is-cardboard'),
    heading: heading?.text,
    labels: plaques.map(({ text }) => text),
    places: plaques.map(({ x, y }) => ({ x, y })),
    gaze: view.toPicture(reticle.x, reticle.y),
  }
}

async function wallOf(page) {
  const { width, height } = page.viewportSize()
  await frames(page)
  return page.evaluate(readWall, eyesFor(width, height, VIEWERS[2015])[0].centre)
}

function anglesOf(place) {
  const [x, y, z] = fold(place)
  return { yaw: Math.atan2(x, z), pitch: Math.atan2(y, Math.hypot(x, z)) }
}

/** Drags the reticle onto a plaque, and presses the screen. */
async function pressPlaque(page, display, label) {
  const { width, height } = display
  const { labels, places, gaze } = await wallOf(page)
  const [from, to] = [gaze, places[labels.indexOf(label)]].map(anglesOf)
  const [{ focal }] = eyesFor(width, height, VIEWERS[2015])
  const [across, down] = [focal * (from.yaw - to.yaw), focal * (to.pitch - from.pitch)]
  // Less would be a press, and the reticle is on the plaque already.
  if (Math.hypot(across, down) > 12) {
    await page.mouse.move(width / 2, height / 2)
    await page.mouse.down()
    await page.mouse.move(width / 2 + across, height / 2 + down)
    await page.mouse.up()
  }
  await pressOn(page, display, width / 4, height / 2)
}

/** Brings the game to a phase, in Cardboard, for a player who has reached some level. */
async function showMenu(page, { phase, reached = 0, through }, display) {
  await page.evaluate(
    (wanted) => {
      const { app } = handle
      app.save.update((save) => Object.assign(save, { reached: wanted.reached, options: {} }))
      handle.quit()
      app.page.root.dispatchEvent(new Event('isabeau:cardboard'))
      if (wanted.phase !== 'title') handle.start()
      if (wanted.phase === 'paused') handle.pause()
      if (wanted.phase !== 'results') return
      app.session.speed = 8
      for (const [{ name }, [lives]] of handle.world.resources)
        if (name === 'lives') lives.count = 0
    },
    { phase, reached },
  )
  await playUntil(page, () => page.evaluate((wanted) => handle.app.phase === wanted, phase))
  if (!through) return
  await pressPlaque(page, display, through)
  await soon(() => wallOf(page)).toMatchObject({ heading: through })
}

const PLAYING = { phase: 'playing', level: 0, inViewer: true }
const TITLE = { phase: 'title', heading: 'Isabeau', inViewer: true }
const RECENTRE = { 'Re-centre': { heading: 'Re-centre' } }
const CREDITS = { Credits: { heading: 'Credits' } }
const LEAVE = { Leave: { inViewer: false } }
const GAZE = { 'Gaze: off': { labels: expect.arrayContaining(['Gaze: on']) } }

/** Each menu, and what each of its plaques leads to. */
const MENUS = [
  [{ phase: 'title' }, { Play: PLAYING, ...RECENTRE, ...CREDITS, ...LEAVE, ...GAZE }],
  [{ phase: 'title', through: 'Credits' }, { Back: TITLE }],
  [
    { phase: 'title', reached: 3, through: 'Play' },
    { Continue: { ...PLAYING, level: 3 }, 'Start over': PLAYING, Back: TITLE },
  ],
  [{ phase: 'paused' }, { Resume: PLAYING, ...RECENTRE, 'Give up': TITLE, ...LEAVE, ...GAZE }],
  [{ phase: 'results' }, { 'Try again': PLAYING, Title: TITLE, ...CREDITS, ...LEAVE }],
]

test.describe('in Cardboard', () => {
  const isUpright = ({ width, height }) => height > width
  const SIDEWAYS = DISPLAYS.filter((each) => !isUpright(each))

  test.beforeEach(async ({ page }) => {
    await openGame(page, 'isabeau')
    await drawSeldom(page, Infinity)
    await refuseFullScreen(page)
    await buttonNamed(page, 'Cardboard').tap()
    await expect(buttonNamed(page, 'Cardboard')).toHaveCount(0)
  })

  test('it asks to be turned on every upright display', async ({ page }) => {
    const check = await createCheck(page)
    await check({ 'Turn your phone sideways'() {} }, DISPLAYS.filter(isUpright))
  })

  // The eyes belong behind the lenses, whatever the safe area, and the menus are on the room's walls.
  test('it has all of every other display, and answers a click and a tap', async ({ page }) => {
    const changeDisplay = await displayChanger(page)
    for (const display of SIDEWAYS) {
      const { width, height } = display
      await changeDisplay(display)
      for (const hasMouse of [true, false]) {
        await showMenu(page, { phase: 'title' })
        await pressPlaque(page, { width, height, hasMouse }, 'Play')
        await expectPhase(page, 'playing')
      }
      await page.evaluate(() => handle.app.page.toast('The motion sensors were refused.'))
      await frames(page)
      expect(await page.locator('canvas').boundingBox()).toEqual({ x: 0, y: 0, width, height })
      await expect(page.locator('.orrery-table > :not(.orrery-room):visible')).toHaveCount(0)
    }
  })

  // A press anywhere goes to the plaque under the reticle, so one display stands for all.
  test('every plaque of every menu answers a click and a tap', async ({ page }) => {
    const changeDisplay = await displayChanger(page)
    await changeDisplay(SIDEWAYS[0])
    for (const hasMouse of [true, false]) {
      const display = { ...SIDEWAYS[0], hasMouse }
      for (const [menu, plaques] of MENUS) {
        for (const [label, answer] of Object.entries(plaques)) {
          await test.step(`${hasMouse ? 'click' : 'tap'} ${label} in ${menu.phase}`, async () => {
            await showMenu(page, menu, display)
            expect((await wallOf(page)).labels).toEqual(Object.keys(plaques))
            await pressPlaque(page, display, label)
            await soon(() => wallOf(page)).toMatchObject(answer)
          })
        }
      }
    }
  })
})
