// Finds the Firefox that the browser tests drive, and installs one if there is none.
import { existsSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { findProgram, installFromDebian, namedProgram } from './programs.mjs'

const NAMES = ['firefox', 'firefox-esr']
const ON_MACOS = '/Applications/Firefox.app/Contents/MacOS/firefox'
const CACHE = fileURLToPath(new URL('../node_modules/.cache/firefox', import.meta.url))

async function download() {
  const { detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } = await import(
    '@puppeteer/browsers'
  )
  const [kept] = await getInstalledBrowsers({ cacheDir: CACHE })
  if (kept) return kept.executablePath
  try {
    const buildId = await resolveBuildId('firefox', detectBrowserPlatform(), 'stable')
    return (await install({ browser: 'firefox', buildId, cacheDir: CACHE })).executablePath
  } catch (cause) {
    const remedy = 'Install it, and put it on the PATH or name it in FIREFOX.'
    throw new Error(`The tests need Firefox, which could not be downloaded. ${remedy}`, { cause })
  }
}

/** The path of Firefox: the one that `FIREFOX` names, one on the PATH, or a newly installed one. */
export async function ensureFirefox() {
  const found = namedProgram('FIREFOX') ?? findProgram(NAMES) ?? [ON_MACOS].find(existsSync)
  if (found) return found
  return installFromDebian('firefox-esr') ? findProgram(NAMES) : download()
}

/** The path of Xvfb. On Linux, Firefox has WebGL only on a display. */
export function ensureXvfb() {
  if (!findProgram(['Xvfb'])) installFromDebian('xvfb', 'libgl1-mesa-dri')
  const found = findProgram(['Xvfb'])
  if (found) return found
  throw new Error('The Firefox tests need Xvfb. Install it, as with `sudo apt-get install xvfb`.')
}
