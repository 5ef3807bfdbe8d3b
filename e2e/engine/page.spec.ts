import { isRed, openFixture, pixelsOf, startFixture } from '../harness/fixture.ts'
import { buttonNamed, expect, frames, soon, test, wait } from '../harness/test.ts'

test.use({ painted: false })

/** Keeps count of the page's contexts, timers and observers. */
function countResources() {
  const live = { gl: new Set(), audio: [], timers: new Set(), frames: new Set() }
  const wrap = (owner, name, around) => {
    const real = owner[name]
    owner[name] = function (...given) {
      return around(real.bind(this), ...given)
    }
  }
  wrap(HTMLCanvasElement.prototype, 'getContext', (real, kind, options) => {
    const context = real(kind, options)
    if (context && kind.includes('webgl')) live.gl.add(context)
    return context
  })
  for (const [start, stop, set] of [
    ['requestAnimationFrame', 'cancelAnimationFrame', live.frames],
    ['setTimeout', 'clearTimeout', live.timers],
    ['setInterval', 'clearInterval', live.timers],
  ]) {
    wrap(window, start, (real, callback, delay) => {
      const id = real((now) => {
        if (start !== 'setInterval') set.delete(id)
        callback(now)
      }, delay)
      set.add(id)
      return id
    })
    wrap(window, stop, (real, id) => set.delete(id) && real(id))
  }
  window.AudioContext = class extends AudioContext {
    constructor() {
      super()
      live.audio.push(this)
    }
  }
  window.leftOver = () => ({
    gl: [...live.gl].filter((gl) => !gl.isContextLost()).length,
    audio: live.audio.filter(({ state }) => state !== 'closed').length,
    timers: live.timers.size + live.frames.size,
    sheets: document.adoptedStyleSheets.filter((sheet) => sheet !== window.veil).length,
    elements: document.body.childElementCount,
  })
}

async function listeners(page) {
  const session = await page.context().newCDPSession(page)
  const found = []
  for (const expression of ['window', 'document', 'document.body']) {
    const { result } = await session.send('Runtime.evaluate', { expression })
    const reply = await session.send('DOMDebugger.getEventListeners', { objectId: result.objectId })
    found.push(...reply.listeners.map(({ type }) => type))
  }
  return found.sort()
}

test('mounting and destroying 50 times, also before loading has finished, leaves nothing behind', async ({
  page,
}) => {
  await page.addInitScript(countResources)
  await openFixture(page, { realTime: true })
  const before = await listeners(page)
  await page.evaluate(async () => {
    const sound = await sounds['../../apps/croc-saves-marshland/src/sound.ts']()
    const turns = (count) => new Promise((done) => setTimeout(done, count))
    for (let i = 0; i < 50; i++) {
      const loading = mount({
        sound: { instruments: sound.instruments, cues: sound.cues },
        parent: document.body,
        controls: { pointer: 'aim', swipes: true },
      })
      if (i % 5 === 0) {
        if (i > 0) await turns(i / 5)
        loading.destroy()
        await loading.catch(() => {})
        continue
      }
      const game = await loading
      game.app.audio.wake()
      game.start()
      await new Promise(requestAnimationFrame)
      game.destroy()
    }
  })
  await expect
    .poll(() => page.evaluate(() => leftOver()))
    .toEqual({ gl: 0, audio: 0, timers: 0, sheets: 0, elements: 0 })
  expect(await listeners(page)).toEqual(before)
})

test.describe(() => {
  test.use({ painted: true })

  test('two games share a page: keys go to one, and destroying it leaves the other whole', async ({
    page,
  }) => {
    await openFixture(page)
    await page.evaluate(async () => {
      window.two = await Promise.all(
        ['left', 'right'].map((id) =>
          mount({ parent: box({ width: '440px', float: 'left' }) }, { id }),
        ),
      )
    })
    await buttonNamed(page, 'Play').first().click()
    await expect(buttonNamed(page, 'Play')).toHaveCount(1)
    await wait(page, 0.4)
    await buttonNamed(page, 'Play').click()
    await expect(buttonNamed(page, 'Play')).toHaveCount(0)
    await wait(page, 0.4)
    await soon(() => page.evaluate(() => two.map(({ app }) => app.phase))).toEqual([
      'paused',
      'playing',
    ])
    await page.evaluate(() => two[1].destroy())
    await buttonNamed(page, 'Resume').click()
    await expect(buttonNamed(page, 'Resume')).toHaveCount(0)
    await frames(page, 3)
    const at = await pixelsOf(page.locator('canvas'))
    expect(isRed(at(at.width / 2, at.height / 2))).toBe(true)
  })
})

test('markup in a title, a name or a message is shown as text', async ({ page }) => {
  const text = '<b>Bold</b>'
  await openFixture(page)
  await page.evaluate(async (name) => {
    const badges = [{ id: 'b', name, description: name, earned: () => true }]
    const shell = {
      title: name,
      tagline: name,
      badges,
      hud: [{ label: name, text: () => name }],
      banner: () => name,
    }
    await mount({ shell })
  }, text)
  await expect(page.getByRole('heading')).toHaveText(text)
  await buttonNamed(page, 'Play').click()
  await expect(buttonNamed(page, 'Play')).toHaveCount(0)
  await frames(page, 3)
  await expect(page.locator('.orrery-toast')).toHaveText(`Badge earned: ${text}`)
  await expect(page.locator('.orrery-banner')).toHaveText(text)
  await expect(page.locator('b')).toHaveCount(0)
})

test('a screen reader hears the lives, the score and the outcome', async ({ page }) => {
  const rules = [
    { on: { time: 1 }, do: [{ score: 25 }, { lives: -1 }] },
    { on: { time: 4 }, do: [{ end: 'lost' }] },
  ]
  await startFixture(page, `void mount({}, { lives: 3, rules: ${JSON.stringify(rules)} })`)
  await wait(page, 3.4)
  await expect(page.locator('[aria-live]')).toHaveText('Lives 2. Score 25')
  await wait(page, 2.4)
  await expect(page.locator('[aria-live]')).toHaveText('Game over Score 25.')
})

test('a game can replace a screen, and can go full screen', async ({ page }) => {
  await startFixture(page, () => {
    const pause = (app, standard) =>
      orrery.element('div', '', standard(app), orrery.element('h3', '', 'Tea break'))
    mount({ shell: { screens: { pause } } })
  })
  await page.keyboard.press('Escape')
  await expect(page.getByRole('heading', { name: 'Tea break' })).toBeAttached()
  await buttonNamed(page, 'Full screen').click()
  await expect
    .poll(() => page.evaluate(() => document.fullscreenElement?.className))
    .toContain('orrery')
})

test('a notice shows at once, whatever came before it, and a repeated one shows once', async ({
  page,
}) => {
  await startFixture(page)
  const shown = await page.evaluate(() => {
    for (const text of ['One', 'Two', 'Three', 'Four', 'Four']) handle.app.page.toast(text)
    const toasts = [...document.querySelectorAll('.orrery-toast')]
    return toasts.filter((each) => each.checkVisibility()).map((each) => each.textContent)
  })
  expect(shown).toEqual(['Two', 'Three', 'Four'])
  await expect(page.locator('.orrery-toast')).toHaveCount(0)
})
