// Installs whatever the browser tests lack. Each would do so by itself, but only when its turn came.
import { ensureTestBrowser } from './chromium.mjs'
import { ensureFirefox, ensureXvfb } from './firefox.mjs'

ensureTestBrowser()
await ensureFirefox()
if (process.platform === 'linux') ensureXvfb()
