// Finds the Chromium that the browser tests and the benchmark drive, and installs one if there is none.
import { execSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from '@playwright/test'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']
const SHELL = 'chromium-headless-shell'

/** The first of some programs that is on the PATH. */
export function findProgram(names) {
  const folders = (process.env.PATH ?? '').split(delimiter)
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
}

/** Installs a Debian package if this is Debian and we are root. Says whether it did. */
export function installFromDebian(name) {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return false
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  execSync(`apt-get update -qq && apt-get install -y -qq ${name}`, { env, stdio: ['ignore', 2, 2] })
  return true
}

/** The path of Chromium: the one that `CHROMIUM` names, one on the PATH, or a newly installed one. */
export function ensureChromium() {
  const named = process.env.CHROMIUM
  if (named && !existsSync(named)) throw new Error(`CHROMIUM names ${named}, which does not exist.`)
  const found = named ?? findProgram(NAMES)
  if (found) return found
  if (installFromDebian('chromium')) return findProgram(NAMES)
  if (!existsSync(chromium.executablePath()))
    execSync('pnpm exec playwright install chromium', { stdio: 'inherit' })
  return chromium.executablePath()
}

/** Chromium's headless shell where it can be had. It makes no browser window for each page, so tests cost a third less. */
export function ensureTestBrowser() {
  if (process.env.CHROMIUM) return ensureChromium()
  if (!findProgram([SHELL])) {
    try {
      installFromDebian(SHELL)
    } catch {
      console.error(`${SHELL} could not be installed, so the tests use all of Chromium.`)
    }
  }
  return findProgram([SHELL]) ?? ensureChromium()
}
