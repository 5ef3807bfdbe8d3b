// What holds for each game on the site.
import { gzipSync } from 'node:zlib'
import { openFixture } from '../harness/fixture.ts'
import { untilResults } from '../harness/playing.ts'
import { GAMES } from '../harness/site.ts'
import {
  buttonNamed,
  expect,
  expectAccessible,
  expectPhase,
  frames,
  openGame,
  test,
} from '../harness/test.ts'

test.use({ painted: false })

/** Renders each song once through and a bar more, with every layer on, and measures it. */
async function measureSongs(id) {
  const [sound, game] = await Promise.all([
    sounds[`../../apps/${id}/src/sound.ts`](),
    games[`../../apps/${id}/src/game.ts`](),
  ])
  const world = orrery.createWorld(game)
  const measures = {}
  for (const [name, song] of Object.entries(sound.songs)) {
    const tempo = typeof song.tempo === 'function' ? song.tempo(world) : song.tempo
    const bars = Math.max(
      ...song.tracks.map(({ notes }) => notes.split('|').filter((bar) => bar.trim()).length),
    )
    const whole = {
      ...song,
      tempo,
      beat: undefined,
      volume: 1,
      tracks: song.tracks.map((track) => ({ ...track, when: undefined })),
    }
    const seconds = ((bars + 1) * (song.beatsPerBar ?? 4) * 60) / tempo
    const buffer = await orrery.renderMusic(
      { ...sound, songs: { whole }, music: () => 'whole' },
      { world, scene: 'playing', seconds },
    )
    const samples = buffer.getChannelData(0)
    const half = buffer.sampleRate / 2
    const levels = Array.from({ length: Math.floor(samples.length / half) }, (_, i) =>
      Math.sqrt(
        samples.subarray(i * half, (i + 1) * half).reduce((sum, each) => sum + each * each, 0) /
          half,
      ),
    )
    const peak = Math.max(
      ...[0, 1].map((side) =>
        buffer.getChannelData(side).reduce((most, each) => Math.max(most, Math.abs(each)), 0),
      ),
    )
    measures[name] = {
      longEnough: bars >= 16,
      sounds: Math.max(...levels) > 0.03,
      clips: peak >= 1,
      hasGap: Math.min(...levels) < 0.002,
    }
  }
  return measures
}

/** Gives a wait for half a second with no request open. Playwright's own `networkidle` sometimes never comes. */
function watchRequests(page) {
  const open = new Set()
  let lastChange = Date.now()
  for (const event of ['request', 'requestfinished', 'requestfailed']) {
    page.on(event, (request) => {
      if (event === 'request') open.add(request)
      else open.delete(request)
      lastChange = Date.now()
    })
  }
  return () => {
    lastChange = Date.now()
    return expect
      .poll(() => open.size === 0 && Date.now() - lastChange >= 500, { intervals: [100] })
      .toBe(true)
  }
}

for (const { id, title } of GAMES) {
  test.describe(title, () => {
    test('its title screen needs under 350 KB gzipped', async ({ page }) => {
      const bodies = new Map()
      page.on(
        'response',
        (response) => bodies.has(response.url()) || bodies.set(response.url(), response.body()),
      )
      const whenQuiet = watchRequests(page)
      await openGame(page, id)
      await page.evaluate(() => document.fonts.ready.then(() => {}))
      await whenQuiet()
      // A body that is still being read when the page closes would fail the test.
      await page.removeAllListeners('response')
      const size = (await Promise.all(bodies.values())).reduce(
        (sum, body) => sum + gzipSync(body).length,
        0,
      )
      console.log(`${title}: ${Math.round(size / 1000)} KB gzipped`)
      expect(size).toBeLessThan(350_000)
    })

    test('axe finds no serious fault on any screen', async ({ page }) => {
      await page.emulateMedia({ reducedMotion: 'reduce' })
      await openGame(page, id)
      await expectAccessible(page)
      for (const name of ['Help', 'Levels', 'Badges', 'Settings', 'Credits']) {
        if (
          (name === 'Levels' || name === 'Badges') &&
          (await buttonNamed(page, name).count()) === 0
        )
          continue
        await buttonNamed(page, name).click()
        await expect(buttonNamed(page, 'Back')).toBeVisible()
        await expectAccessible(page)
        await page.keyboard.press('Escape')
        await expect(buttonNamed(page, name)).toBeVisible()
      }
      await page.getByRole('button', { name: /^(Play|Start)$/ }).click()
      await expectPhase(page, 'playing')
      await frames(page, 3)
      await expectAccessible(page)
      await page.keyboard.press('Escape')
      await expectPhase(page, 'paused')
      await expectAccessible(page)
      await buttonNamed(page, 'Resume').click()
      await expectPhase(page, 'playing')
      // Each game's own tests play to its endings. Here only the screen matters.
      await page.evaluate(() => {
        for (const [{ name }, [lives]] of handle.world.resources)
          if (name === 'lives') lives.count = 0
      })
      await untilResults(page)
      await expectAccessible(page)
      await buttonNamed(page, 'Watch replay').click()
      await expectPhase(page, 'watching')
      await expectAccessible(page)
    })

    test('each song has 16 bars, sounds, does not clip, and loops without a gap', async ({
      page,
    }) => {
      await openFixture(page, { realTime: true })
      const measures = Object.entries(await page.evaluate(measureSongs, id))
      expect(measures.length).toBeGreaterThan(1)
      for (const [name, measure] of measures)
        expect(measure, name).toEqual({
          longEnough: true,
          sounds: true,
          clips: false,
          hasGap: false,
        })
    })
  })
}
