import AxeBuilder from '@axe-core/playwright'
import { test as base, expect } from '@playwright/test'
import { stopPainting, unveiled } from './painting.ts'
import './stack-traces.ts'

export { expect }

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true }
export const SIDEWAYS_PHONE = { ...PHONE, viewport: { width: 844, height: 390 } }

/**
 * Runs in the page. PixiJS's shader has a branch for each texture unit, and with no GPU every page
 * compiles it anew. Fewer units give the same picture in more batches.
 */
function offerFewTextureUnits() {
  const { prototype } = WebGL2RenderingContext
  const { getParameter } = prototype
  prototype.getParameter = function (name) {
    return name === this.MAX_TEXTURE_IMAGE_UNITS ? 2 : getParameter.call(this, name)
  }
}

/** Fails on any error in the page and any request to another host, unless the test takes it from `problems`. */
export const test = base.extend({
  allTextureUnits: [false, { option: true }],
  painted: [true, { option: true }],
  problems: [
    async ({ context, allTextureUnits, painted }, use) => {
      const problems = []
      context.on('weberror', (error) => problems.push(error.error().stack ?? error.error().message))
      context.on(
        'console',
        (message) => message.type() === 'error' && problems.push(message.text()),
      )
      context.on('request', (request) => {
        // A sandboxed frame's blobs have no origin.
        if (!/^(blob:null\/|(blob:)?http:\/\/127\.0\.0\.1:)/.test(request.url()))
          problems.push(`Request to ${request.url()}`)
      })
      await context.addInitScript(() => {
        addEventListener('orrery:ready', (event) => Object.assign(window, { handle: event.detail }))
      })
      if (!allTextureUnits) await context.addInitScript(offerFewTextureUnits)
      if (!painted) await stopPainting(context)
      await use(problems)
      expect(problems).toEqual([])
    },
    { auto: true },
  ],
})

export const siteUrl = (path = '') => `${process.env.ORIGIN}/some/site/${path}`
export const fixtureUrl = (path = '') => `${process.env.ORIGIN}/fixture/${path}`

/** Stops the page's clock. From then on time passes only by `frames`. */
export async function stopClock(page) {
  await page.clock.install({ time: 0 })
  await page.clock.pauseAt(3_600_000)
}

export async function whenLoaded(page, seed = 1) {
  await expect
    .poll(() => page.evaluate(() => Boolean(window.handle)), { intervals: [50] })
    .toBe(true)
  await page.evaluate((fixed) => Object.assign(handle.app.setup, { seed: fixed }), seed)
}

/** Cuts the lead to the speakers. The game still makes every sound, but nothing is spent on mixing them. */
export function unplugSpeakers(page) {
  return page.addInitScript(() => {
    const { connect } = AudioNode.prototype
    AudioNode.prototype.connect = function (target, ...ports) {
      const isLead = this.context instanceof AudioContext && target === this.context.destination
      return isLead ? target : connect.call(this, target, ...ports)
    }
  })
}

/** Opens a game at its title screen, with its clock stopped and its seed fixed. */
export async function openGame(page, id, seed = 1) {
  await stopClock(page)
  await unplugSpeakers(page)
  await page.goto(siteUrl(`${id}/`))
  await whenLoaded(page, seed)
  await frames(page, 2)
}

/**
 * Runs some frames, each of so many ticks. It winds Playwright's clock from inside the page, since
 * `page.clock.fastForward` takes two round trips a frame, and leaves a script behind for each.
 */
export function frames(page, count = 1, ticks = 1) {
  return page.evaluate(
    async ([times, milliseconds]) => {
      for (let i = 0; i < times; i++) await __pwClock.controller.fastForward(milliseconds)
    },
    [count, Math.round((ticks * 1000) / 60)],
  )
}

export const wait = (page, seconds) => frames(page, Math.ceil(seconds * 5), 12)
export const statusOf = (page) => page.evaluate(() => handle.status())
export const phaseOf = (page) => page.evaluate(() => handle.app.phase)

/** Waits for a reading to match. Input lands a moment after it is sent, so never read straight after it. */
export const soon = (read, message) => expect.poll(read, { message, intervals: [20, 50, 100] })
export const expectPhase = (page, phase) => soon(() => phaseOf(page)).toBe(phase)
export const expectStatus = (page, wanted) => soon(() => statusOf(page)).toMatchObject(wanted)

export const buttonNamed = (page, name) => page.getByRole('button', { name, exact: true })

/** Software drawing is slow, so a long run draws only one frame in so many. */
export function drawSeldom(page, every = 40) {
  return page.evaluate((n) => {
    const { renderer } = handle.app.view.stage
    const render = Object.getPrototypeOf(renderer).render.bind(renderer)
    let count = 0
    renderer.render = (...what) => ++count % n === 0 && render(...what)
  }, every)
}

async function runAxe(page) {
  // Left to itself, each run would send and compile axe's source twice.
  const hasAxe = await Promise.all(page.frames().map((frame) => frame.evaluate('"axe" in window')))
  const axe = new AxeBuilder({ page, axeSource: hasAxe.every(Boolean) ? ';' : undefined })
  // axe waits on timers of its own.
  const pump = setInterval(
    () => page.evaluate(() => window.__pwClock?.controller.runFor(1)).catch(() => {}),
    20,
  )
  return axe
    .options({ resultTypes: ['violations'] })
    .setLegacyMode()
    .analyze()
    .finally(() => clearInterval(pump))
}

export async function expectAccessible(page) {
  const { violations } = await unveiled(page, () => runAxe(page))
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
  expect(
    serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`),
  ).toEqual([])
}
