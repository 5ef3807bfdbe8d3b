import { distance, pointer, resource } from '@orrery/engine'
import { faceAt, fold, onFace, placeInShape } from '../../apps/isabeau/src/box.ts'
import { game } from '../../apps/isabeau/src/game.ts'
import { eyesFor, project, VIEWERS } from '../../apps/isabeau/src/room/optics.ts'
import { FACING_NORTH } from '../../apps/isabeau/src/room/pose.ts'
import { Round } from '../../apps/isabeau/src/systems/round.ts'
import { fingers, gamepad, keyboard } from '../harness/devices.ts'
import { pixelsOf } from '../harness/fixture.ts'
import { mirror, untilResults } from '../harness/playing.ts'
import {
  buttonNamed,
  drawSeldom,
  expect,
  expectPhase,
  expectStatus,
  frames,
  openGame,
  PHONE,
  SIDEWAYS_PHONE,
  siteUrl,
  soon,
  statusOf,
  stopClock,
  test,
  wait,
} from '../harness/test.ts'

test.use({ painted: false })

const gazeOf = async (page) => pointer(await mirror(page, game))
const roundOf = async (page) => resource(await mirror(page, game), Round)

async function untilPhase(page, phase) {
  for (let i = 0; i < 100 && (await roundOf(page)).phase !== phase; i++) await frames(page, 1, 12)
  const round = await roundOf(page)
  expect(round.phase).toBe(phase)
  return round
}

/** Does something that ends with a pointer being lifted, waits for that, and lets the run have it. */
async function landing(page, act) {
  await page.evaluate(() => {
    window.lifted = false
    addEventListener('pointerup', () => Object.assign(window, { lifted: true }), { once: true })
  })
  await act()
  await soon(() => page.evaluate(() => lifted)).toBe(true)
  await frames(page, 2, 2)
}

/** The middle of the view, its focal length, and a function that drags the view up by some degrees. */
async function mouseInRoom(page) {
  const box = await page.locator('canvas').boundingBox()
  const [{ focal, centre }] = eyesFor(box.width, box.height)
  const x = box.x + centre.x
  async function dragUp(degrees) {
    await page.mouse.move(x, box.y + 10)
    await page.mouse.down()
    await page.mouse.move(x, box.y + 10 + (focal * degrees * Math.PI) / 180)
    await landing(page, () => page.mouse.up())
  }
  return { x, y: box.y + centre.y, focal, dragUp }
}

const HOLDS = {
  upright: {
    phone: PHONE,
    angle: 0,
    type: 'portraitPrimary',
    euler: (yaw, pitch) => [-yaw, 90 + pitch, 0],
  },
  'upright, and counting its angle from landscape as an iPad does': {
    phone: PHONE,
    angle: 0,
    reportedAngle: 90,
    type: 'portraitPrimary',
    euler: (yaw, pitch) => [-yaw, 90 + pitch, 0],
  },
  'on its left side': {
    phone: SIDEWAYS_PHONE,
    angle: 90,
    type: 'landscapePrimary',
    euler: (yaw, pitch) => (pitch > 0 ? [270 - yaw, 180, 90 - pitch] : [90 - yaw, 0, -90 - pitch]),
  },
  'on its right side': {
    phone: SIDEWAYS_PHONE,
    angle: 270,
    type: 'landscapeSecondary',
    euler: (yaw, pitch) => (pitch >= 0 ? [90 - yaw, 180, pitch - 90] : [270 - yaw, 0, 90 + pitch]),
  },
}

/** Emulates the phone's sensors. Returns a function that turns it right and up, in degrees. */
async function holdPhone(page, { phone, angle, reportedAngle = angle, type, euler }) {
  await page.evaluate(
    (value) => void Object.defineProperty(screen.orientation, 'angle', { value }),
    reportedAngle,
  )
  // The headless shell denies these unless told otherwise.
  await page.context().grantPermissions(['accelerometer', 'gyroscope'])
  const session = await page.context().newCDPSession(page)
  await session.send('Emulation.setDeviceMetricsOverride', {
    ...phone.viewport,
    deviceScaleFactor: 1,
    mobile: true,
    screenOrientation: { angle, type },
  })
  await page.evaluate(() =>
    addEventListener('deviceorientation', () => Object.assign(window, { heard: true })),
  )
  return async (yaw, pitch) => {
    // The first heading is some way off north, as a real one would be.
    const [alpha, beta, gamma] = euler(yaw + 40, pitch)
    await page.evaluate(() => Object.assign(window, { heard: false }))
    await session.send('DeviceOrientation.setDeviceOrientationOverride', {
      alpha: (alpha + 720) % 360,
      beta: beta >= 180 ? beta - 360 : beta,
      gamma,
    })
    await expect.poll(() => page.evaluate(() => heard), { intervals: [20] }).toBe(true)
    await frames(page, 2, 2)
  }
}

for (const [name, hold] of Object.entries(HOLDS)) {
  test.describe(`on a phone held ${name}`, () => {
    test.use(hold.phone)

    test('turning right looks east, and tilting up looks at the ceiling', async ({ page }) => {
      await openGame(page, game.id)
      await drawSeldom(page)
      const turn = await holdPhone(page, hold)
      await buttonNamed(page, 'Play').tap()
      await expectPhase(page, 'playing')
      await turn(0, 0)
      expect(distance(await gazeOf(page), onFace('north'))).toBeLessThan(3)
      await turn(90, 0)
      expect(distance(await gazeOf(page), onFace('east'))).toBeLessThan(3)
      await turn(0, 80)
      expect(distance(await gazeOf(page), onFace('ceiling', 0, 70.5))).toBeLessThan(3)
    })
  })
}

test.describe('in a viewer', () => {
  test.use(SIDEWAYS_PHONE)

  /** Enters Cardboard mode. Returns a function that looks at a point of the arena, and one that taps. */
  async function enter(page) {
    await drawSeldom(page)
    // Full screen would undo the emulated screen.
    await page.evaluate(() =>
      Object.assign(Element.prototype, {
        requestFullscreen: async () => Object.assign(window, { askedForFullScreen: true }),
      }),
    )
    const turn = await holdPhone(page, HOLDS['on its left side'])
    await buttonNamed(page, 'Cardboard').tap()
    await expect(buttonNamed(page, 'Cardboard')).toHaveCount(0)
    await turn(0, 0)
    let last = '0 0'
    const lookAt = async (point) => {
      const [x, y, z] = fold(point)
      const angles = [Math.atan2(x, z), Math.atan2(y, Math.hypot(x, z))].map((each) =>
        Math.round((each * 180) / Math.PI),
      )
      if (angles.join(' ') !== last) await turn(...angles)
      last = angles.join(' ')
    }
    const tap = () => landing(page, () => page.touchscreen.tap(30, 30))
    return { lookAt, tap }
  }

  const PLAY = onFace('north', -155, 90)
  const GAZE_SWITCH = onFace('north', 0, 290)
  const CEILING = onFace('ceiling', 0, 100)

  test('a round is won, and a lost level tried again, by gaze and taps alone', async ({ page }) => {
    await openGame(page, game.id)
    const { lookAt, tap } = await enter(page)
    expect([
      await page.evaluate(() => askedForFullScreen),
      await page.getByRole('button').count(),
    ]).toEqual([true, 0])
    await lookAt(PLAY)
    await tap()
    await lookAt(CEILING)
    for (const index of (await untilPhase(page, 'answering')).pattern)
      await lookAt(placeInShape('ceiling', index, 2)).then(tap)
    expect([(await roundOf(page)).won, (await statusOf(page)).score]).toEqual([1, 60])

    for (let miss = 0; miss < 3; miss++) {
      await lookAt(CEILING)
      const { pattern } = await untilPhase(page, 'answering')
      await lookAt(placeInShape('ceiling', 1 - pattern[0], 2)).then(tap)
    }
    await lookAt(onFace('north', 0, -50))
    await wait(page, 4)
    await expectPhase(page, 'results')
    await lookAt(PLAY)
    await tap()
    await expectStatus(page, { outcome: 'playing', lives: 3 })
  })

  test('a saved game is continued by gaze, and after a win it starts from the ceiling', async ({
    page,
  }) => {
    await openGame(page, game.id)
    await page.evaluate(() => handle.app.save.update((save) => Object.assign(save, { reached: 3 })))
    const { lookAt, tap } = await enter(page)
    await lookAt(PLAY)
    await tap()
    await tap()
    await expectPhase(page, 'playing')
    await expectStatus(page, { level: 3 })
    await page.evaluate(() => {
      for (const [{ name }, [run]] of handle.world.resources)
        if (name === 'run') run.outcome = 'won'
      handle.restart()
    })
    expect(await statusOf(page)).toMatchObject({ level: 0, outcome: 'playing' })
  })

  test('with no button on the viewer, gaze is switched on from inside, presses what is chosen, and presses again after a pause', async ({
    page,
  }) => {
    await openGame(page, game.id)
    const { lookAt } = await enter(page)
    await lookAt(PLAY)
    await wait(page, 1.4)
    await expectPhase(page, 'title')
    // Long enough to switch it off again, were a gaze that stays counted twice.
    await lookAt(GAZE_SWITCH)
    await wait(page, 3.4)
    await lookAt(PLAY)
    await wait(page, 1.4)
    await lookAt(CEILING)
    const { pattern } = await untilPhase(page, 'showing')
    expect(pattern.some((index, i) => index === pattern[i + 1])).toBe(true)
    // The last note is watched until the tune is over, and for long after.
    await lookAt(placeInShape('ceiling', pattern.at(-1), 2))
    await untilPhase(page, 'answering')
    await wait(page, 2)
    expect(await roundOf(page)).toMatchObject({ phase: 'answering', answered: 0, missed: false })
    // The next time the head lags, and comes to it only once the turn has begun.
    await page.keyboard.press('KeyR')
    await lookAt(CEILING)
    await untilPhase(page, 'showing')
    await untilPhase(page, 'answering')
    await lookAt(placeInShape('ceiling', pattern.at(-1), 2))
    await wait(page, 2)
    expect(await roundOf(page)).toMatchObject({ phase: 'answering', answered: 0, missed: false })
    for (const [step, index] of pattern.entries()) {
      await lookAt(placeInShape('ceiling', index, 2))
      for (let i = 0; i < 12 && (await roundOf(page)).answered === step; i++)
        await frames(page, 1, 12)
    }
    expect(await roundOf(page)).toMatchObject({ won: 1, missed: false })
  })

  test('an arrow leads to a menu that is out of view', async ({ page }) => {
    await openGame(page, game.id)
    const { lookAt } = await enter(page)
    await page.evaluate(() => {
      const { renderer, textures } = handle.app.view.stage
      renderer.render = ({ children = [] }) =>
        Object.assign(window, {
          arrows: children
            .filter(({ visible, texture }) => visible && texture === textures('arrow')[0])
            .map(({ rotation }) => Math.round(Math.cos(rotation))),
        })
    })
    // Each eye has one, which points left (-1) or right (1).
    for (const [face, arrows] of Object.entries({ east: [-1, -1], west: [1, 1], north: [] })) {
      await lookAt(onFace(face))
      expect(await page.evaluate(() => window.arrows), face).toEqual(arrows)
    }
  })

  test('turned upright, it pauses and asks to be turned back', async ({ page }) => {
    const prompt = page.getByRole('dialog', { name: 'Turn your phone sideways' })
    const isPrompting = () => frames(page).then(() => prompt.isVisible())
    await openGame(page, game.id)
    const { lookAt, tap } = await enter(page)
    await lookAt(PLAY).then(tap)
    await expectPhase(page, 'playing')
    for (const name of ['upright', 'on its left side', 'upright']) {
      await page.setViewportSize(HOLDS[name].phone.viewport)
      await soon(isPrompting).toBe(name === 'upright')
      await expectPhase(page, 'paused')
    }
    await buttonNamed(page, 'Leave Cardboard').tap()
    await expect(buttonNamed(page, 'Resume')).toBeVisible()
  })

  test("refused the sensors in another page's frame, it offers to open in its own tab", async ({
    page,
    context,
  }) => {
    await page.addInitScript(() =>
      Object.assign(DeviceOrientationEvent, { requestPermission: async () => 'denied' }),
    )
    await stopClock(page)
    const body = `<iframe src="${siteUrl('isabeau/')}" width="800" height="360"></iframe>`
    await page.route(siteUrl('host'), (route) => route.fulfill({ contentType: 'text/html', body }))
    await page.goto(siteUrl('host'))
    const frame = page.frameLocator('iframe')
    await buttonNamed(frame, 'Cardboard').tap()
    await expect(frame.getByText('This frame blocks the sensors.')).toBeVisible()
    const [tab] = await Promise.all([
      context.waitForEvent('page'),
      frame.getByRole('link', { name: 'Open in its own tab' }).tap(),
    ])
    await expect(tab).toHaveURL(siteUrl('isabeau/'))
  })

  test.describe(() => {
    test.use({ painted: true })

    test('each eye sees a point where the lens formula puts it', async ({ page }) => {
      await openGame(page, game.id)
      await enter(page)
      // On this screen the lenses are below the middle.
      await page.setViewportSize({ width: 844, height: 450 })
      await soon(async () => (await page.locator('canvas').boundingBox()).height).toBe(450)
      await page.evaluate(() => handle.start({ level: 1 }))
      const marker = onFace('north', 250, -200)
      await drawSeldom(page, 1)
      await page.evaluate(
        ({ x, y }) =>
          handle.app.view.stage.effects.sprite(
            { x, y },
            { sheet: 'glow', tint: '#ff00ff', scale: 0.25, seconds: 9, z: 3000 },
          ),
        marker,
      )
      await frames(page, 2)
      const at = await pixelsOf(page)
      const magenta = (x, y) => Math.min(at(x, y)[0], at(x, y)[2]) - at(x, y)[1]
      for (const eye of eyesFor(844, 450, VIEWERS[2015])) {
        const { x, y } = project(FACING_NORTH, eye, fold(marker))
        expect([magenta(x, y) > 150, magenta(x + 14, y) > 150, magenta(x - 14, y) > 150]).toEqual([
          true,
          false,
          false,
        ])
      }
    })
  })

  test('with the sensor refused, it says so and dragging works', async ({ page }) => {
    await page.addInitScript(() =>
      Object.assign(DeviceOrientationEvent, { requestPermission: async () => 'denied' }),
    )
    await openGame(page, game.id)
    await drawSeldom(page)
    await buttonNamed(page, 'Play').tap()
    await expectPhase(page, 'playing')
    await expect(
      page.getByText('The motion sensors were refused. Drag to look round.'),
    ).toBeVisible()
    await frames(page)
    const hand = await fingers(page)
    for (const x of [700, 600, 340]) await hand.put(0, { x, y: 200 })
    await landing(page, () => hand.lift(0))
    expect(faceAt(await gazeOf(page))).toBe('east')
  })
})

test('with a mouse: drag to the ceiling, and click the buttons', async ({ page }) => {
  await openGame(page, game.id)
  await drawSeldom(page)
  await buttonNamed(page, 'Play').click()
  await expectPhase(page, 'playing')
  await frames(page)
  const { x, y, focal, dragUp } = await mouseInRoom(page)
  await dragUp(90)
  for (const index of (await untilPhase(page, 'answering')).pattern) {
    await landing(page, () => page.mouse.click(x, y + (index ? 1 : -1) * focal * 0.475))
  }
  expect((await roundOf(page)).won).toBe(1)
})

test.describe('on a small phone with no sensors', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } })

  test('by touch alone, a round is won, and the level then lost and tried again', async ({
    page,
  }) => {
    await openGame(page, game.id)
    await drawSeldom(page)
    await buttonNamed(page, 'Play').tap()
    await expectPhase(page, 'playing')
    await frames(page)
    const { x, y, focal } = await mouseInRoom(page)
    const hand = await fingers(page)
    for (const down of [-150, 0, (focal * Math.PI) / 2 - 150]) await hand.put(0, { x, y: y + down })
    await landing(page, () => hand.lift(0))
    const tap = (index) =>
      landing(page, () => page.touchscreen.tap(x, y + (index ? 1 : -1) * focal * 0.475))
    for (const index of (await untilPhase(page, 'answering')).pattern) await tap(index)
    expect((await roundOf(page)).won).toBe(1)
    for (let miss = 0; miss < 3; miss++)
      await tap(1 - (await untilPhase(page, 'answering')).pattern[0])
    await untilResults(page)
    await buttonNamed(page, 'Try again').tap()
    await expectStatus(page, { outcome: 'playing', lives: 3 })
  })
})

test('a tune waits until every one of its buttons is on the screen', async ({ page }) => {
  await openGame(page, game.id)
  await drawSeldom(page)
  await buttonNamed(page, 'Play').click()
  await expectPhase(page, 'playing')
  await frames(page)
  const { dragUp } = await mouseInRoom(page)
  // The reticle is on the ceiling, but the far button is above the top of the screen.
  await dragUp(60)
  await untilPhase(page, 'waiting')
  await wait(page, 2)
  expect((await roundOf(page)).phase).toBe('waiting')
  await expect(page.locator('.orrery-banner')).toContainText('to see every button')
  await dragUp(23.5)
  await untilPhase(page, 'showing')
})

for (const connect of [keyboard, gamepad]) {
  test(`by ${connect.name} alone, a round is won and the level then lost`, async ({ page }) => {
    await openGame(page, game.id)
    await drawSeldom(page)
    const device = await connect(page, game)
    const send = (input) => device.send(input).then(() => frames(page, 1, 3))
    // While a tune waits the run may have no pointer, so this asks the picture.
    const reticle = () =>
      page.evaluate(() => {
        const { x, y, width, height } = handle.app.view.canvas.getBoundingClientRect()
        return handle.app.view.toPicture(x + width / 2, y + height / 2)
      })
    const turnTo = async (goal) => {
      for (let gaze = await reticle(); distance(gaze, goal) > 45; gaze = await reticle())
        await send({ held: [faceAt(gaze) !== 'ceiling' || gaze.y > goal.y ? 'up' : 'down'] })
      await send({})
    }
    const watch = async () => {
      await turnTo(onFace('ceiling'))
      return (await untilPhase(page, 'answering')).pattern
    }
    const aimAt = async (index) => {
      await turnTo(placeInShape('ceiling', index, 2))
      for (const input of [{ pressed: ['trigger'] }, {}]) await send(input)
    }
    await device.choose('Play')
    await expectPhase(page, 'playing')
    for (const index of await watch()) await aimAt(index)
    expect((await roundOf(page)).won).toBe(1)
    for (let miss = 0; miss < 3; miss++) await aimAt(1 - (await watch())[0])
    await untilResults(page)
  })
}

test('a run with the cheat layer sets no record', async ({ page }) => {
  await openGame(page, game.id)
  await drawSeldom(page)
  await buttonNamed(page, 'Settings').click()
  await page.getByRole('group', { name: 'Cheat layer' }).getByText('On').click()
  await buttonNamed(page, 'Back').click()
  await buttonNamed(page, 'Play').click()
  await expectPhase(page, 'playing')
  await page.evaluate(
    (at) => Object.assign(handle.app.hub, { read: () => ({ pointer: at, pressed: ['trigger'] }) }),
    placeInShape('ceiling', 0, 2),
  )
  await untilResults(page)
  await expect(page.getByText('This run sets no record.')).toBeVisible()
  expect(await page.evaluate(() => handle.app.save.read().results)).toEqual({})
})

test('the cheat layer, switched on in a run, says that it waits for a restart', async ({
  page,
}) => {
  const note = page.getByText('Cheat layer changes when you restart.')
  const choose = (group, name) => page.getByRole('group', { name: group }).getByText(name).click()
  await openGame(page, game.id)
  await drawSeldom(page)
  for (const name of ['Play', 'Pause', 'Settings']) await buttonNamed(page, name).click()
  await choose('Press by gaze', 'On')
  await expect(page.getByText('when you restart')).toHaveCount(0)
  await choose('Cheat layer', 'On')
  await expect(note).toBeVisible()
  for (const name of ['Back', 'Restart', 'Pause', 'Settings']) await buttonNamed(page, name).click()
  await expect(page.getByRole('dialog', { name: 'Settings' })).toBeVisible()
  await expect(note).toHaveCount(0)
})
