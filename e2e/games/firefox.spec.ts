// A short run of each game in Firefox, in real time.

import { createWorld, hash, restore } from '@orrery/engine'
import { openReplay, verifyReplay } from '@orrery/engine/replay'
import { PNG } from 'pngjs'
import { test } from '../harness/firefox.ts'
import { GAMES } from '../harness/site.ts'
import { expect, expectPhase, siteUrl, soon, statusOf, whenLoaded } from '../harness/test.ts'

const KEYS = { ArrowRight: 'right', ArrowUp: 'up' }

/** Clicks the middle of the button that starts a run. */
async function clickPlay(tab) {
  const { x, y } = await tab.evaluate(() => {
    const buttons = [...document.querySelectorAll('button')]
    const play = buttons.find((each) => /^(Play|Start)$/.test(each.textContent))
    const { x, y, width, height } = play.getBoundingClientRect()
    return { x: x + width / 2, y: y + height / 2 }
  })
  await tab.mouse.click(x, y)
}

const tickOf = async (tab) => (await statusOf(tab)).tick

async function hold(tab, key, ticks) {
  await tab.keyboard.down(key)
  const from = await tickOf(tab)
  await soon(() => tickOf(tab), `ticks pass while ${key} is held`).toBeGreaterThan(from + ticks)
  await tab.keyboard.up(key)
}

/** How many colours are on the canvas, with the HUD and all else over it hidden. */
async function coloursOnCanvas(tab) {
  await tab.evaluate(() => {
    document.body.style.visibility = 'hidden'
    handle.app.view.canvas.style.visibility = 'visible'
  })
  const { data } = PNG.sync.read(Buffer.from(await (await tab.$('canvas')).screenshot()))
  return new Set(new Uint32Array(Uint8Array.from(data).buffer)).size
}

/** The run so far. It crosses as text, since Puppeteer loses an object that is referred to twice. */
async function runOf(tab) {
  const text = await tab.evaluate(() =>
    JSON.stringify({
      replay: handle.app.session.tape.toReplay(),
      snapshot: [...handle.snapshot()],
    }),
  )
  return JSON.parse(text)
}

function ticksHeld({ inputs, actions }, action) {
  return inputs.filter(([held]) => held & (1 << actions.indexOf(action))).length
}

// One after the other, so that one Firefox serves them all.
test.describe.configure({ mode: 'default' })

for (const { id, title } of GAMES) {
  test(`${title} plays in Firefox, and that run verifies in Node`, async ({ tab }, info) => {
    const { game } = await import(`../../apps/${id}/src/game.ts`)
    await tab.goto(siteUrl(`${id}/`))
    await whenLoaded(tab)
    expect(await tab.evaluate(() => handle.app.view.stage.renderer.name)).toBe('webgl')
    await clickPlay(tab)
    await expectPhase(tab, 'playing')
    for (const key of Object.keys(KEYS)) await hold(tab, key, 40)
    await tab.screenshot({ path: info.outputPath('playing.png') })
    // The plainest picture is Cargo's pixel art, of nearly 40 colours.
    expect(await coloursOnCanvas(tab)).toBeGreaterThan(20)

    const { replay, snapshot } = await runOf(tab)
    for (const action of Object.values(KEYS)) expect(ticksHeld(replay, action)).toBeGreaterThan(30)
    expect(verifyReplay(game, replay)).toMatchObject({ ok: true, sameRules: true })
    const [tape, inFirefox] = [openReplay(game, replay), createWorld(game)]
    tape.seek(Infinity)
    restore(inFirefox, Uint8Array.from(snapshot))
    expect(hash(tape.world)).toBe(hash(inFirefox))
  })
}
