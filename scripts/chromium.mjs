// Finds the Chromium that the browser tests and the benchmark drive, and installs one if there is none.
import { execSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { chromium } from '@playwright/test'
import { findProgram, installFromDebian, namedProgram } from './programs.mjs'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']
const SHELL = 'chromium-headless-shell'
const FONTS = 'fonts-liberation'

/** The path of Chromium: the one that `CHROMIUM` names, one on the PATH, or a newly installed one. */
export function ensureChromium() {
  const found = namedProgram('CHROMIUM') ?? findProgram(NAMES)
  if (found) return found
  if (installFromDebian('chromium', FONTS)) return findProgram(NAMES)
  if (!existsSync(chromium.executablePath()))
    execSync('pnpm exec playwright install chromium', { stdio: 'inherit' })
  return chromium.executablePath()
}

/** Chromium's headless shell where it can be had. It makes no browser window for each page, so tests cost a third less. */
export function ensureTestBrowser() {
  if (process.env.CHROMIUM) return ensureChromium()
  if (!findProgram([SHELL])) {
    try {
      installFromDebian(SHELL, FONTS)
    } catch {
      console.error(`${SHELL} could not be installed, so the tests use all of Chromium.`)
    }
  }
  return findProgram([SHELL]) ?? ensureChromium()
}
