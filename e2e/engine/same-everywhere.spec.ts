// Each game's bot plays a run in Node. Its replay must give the same hashes in other JavaScript engines.
import { execFileSync, execSync } from 'node:child_process'
import { existsSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { status } from '@orrery/engine'
import { createTape, encodeReplay } from '@orrery/engine/replay'
import { firefox } from '@playwright/test'
import { build } from 'vite'
import { findProgram, installFromDebian } from '../../scripts/programs.mjs'
import { GAMES } from '../harness/site.ts'
import { expect, test } from '../harness/test.ts'

const MACOS_JSC = '/System/Library/Frameworks/JavaScriptCore.framework/Versions/Current/Helpers/jsc'

/** Runs a script in JavaScriptCore or, where that is not to be had, in Firefox's SpiderMonkey. */
async function runElsewhere(script, file) {
  const find = () => findProgram(['jsc']) ?? [MACOS_JSC].find(existsSync)
  const jsc = find() ?? (installFromDebian('libjavascriptcoregtk-4.0-bin') && find())
  writeFileSync(file, `${script};print(globalThis.outcome)`)
  if (jsc) return execFileSync(jsc, [file], { encoding: 'utf8' }).trim()
  if (!existsSync(firefox.executablePath()))
    execSync('pnpm exec playwright install firefox', { stdio: 'inherit' })
  const browser = await firefox.launch({ executablePath: firefox.executablePath(), args: [] })
  return (await browser.newPage())
    .evaluate(`${script};globalThis.outcome`)
    .finally(() => browser.close())
}

// One at a time, so that two never install at once.
test.describe.configure({ mode: 'default' })

for (const { id, title, folder } of GAMES) {
  test(`${title} gives the same hashes in Node, Chromium and a third engine`, async ({
    page,
  }, info) => {
    const [{ game }, { createBot }] = await Promise.all(
      ['game', 'bot'].map((name) => import(`../../apps/${id}/src/${name}.ts`)),
    )
    const [tape, bot] = [
      createTape(game, { seed: 11, level: game.levels.length - 1 }),
      createBot(11),
    ]
    while (tape.tick < 6000 && status(tape.world).outcome === 'playing')
      tape.record(bot(tape.world))
    const replay = tape.toReplay()
    const entry = info.outputPath('entry.js')
    const source = `
      import { decodeReplay, openReplay } from ${JSON.stringify(resolve('packages/engine/dist/bundlers/replay.js'))}
      import { game } from ${JSON.stringify(resolve(folder, 'src/game.ts'))}
      const tape = openReplay(game, decodeReplay(Uint8Array.of(${encodeReplay(replay)})))
      tape.seek(Infinity)
      globalThis.outcome = tape.toReplay().checks.join()`
    writeFileSync(entry, source)
    const [{ output }] = await build({
      configFile: false,
      logLevel: 'silent',
      build: { write: false, target: 'es2022', lib: { entry, formats: ['iife'], name: 'run' } },
    })
    expect(replay.checks.length).toBeGreaterThan(10)
    expect(await page.evaluate(`${output[0].code};globalThis.outcome`)).toBe(replay.checks.join())
    expect(await runElsewhere(output[0].code, info.outputPath('run.js'))).toBe(replay.checks.join())
  })
}
