// A built page says by itself that the game could not start, so it says so even if no script loads.
// A small script holds that notice back from before the first paint, until something does fail.
import { createHash } from 'node:crypto'
import { posix } from 'node:path'
import { LOADING_EVENT, NOTICE_ID, TOO_OLD } from '../shell/starting.ts'
import type { VitePlugin } from './vite-plugin.ts'

const NOTICE = `<h1>The game could not start</h1>
<p role="alert">Its script did not load. Check your connection, and then reload the page.</p>
<noscript><p>It needs JavaScript, which is switched off.</p></noscript>`

// It is ES5, for any browser to parse, and a file, since a strict Content-Security-Policy runs no
// inline script. A browser that cannot adopt a style sheet is too old for the engine as well.
const SCRIPT = `(function () {
  var site = (document.currentScript || { src: '' }).src.split('/', 3).join('/') + '/'
  var isTooOld = !document.adoptedStyleSheets
  var hasStarted = false
  var notice, sheet
  if (!isTooOld) {
    sheet = new CSSStyleSheet()
    sheet.replaceSync('#${NOTICE_ID} { display: none }')
    document.adoptedStyleSheets = document.adoptedStyleSheets.concat(sheet)
  }

  function withdraw() {
    if (sheet) document.adoptedStyleSheets = document.adoptedStyleSheets.filter(function (each) { return each !== sheet })
    if (notice) return
    notice = document.getElementById('${NOTICE_ID}')
    if (!notice) return
    notice.parentNode.removeChild(notice)
    notice.style.cssText = 'position: fixed; top: 0; bottom: 0; box-sizing: border-box; max-width: 90%; max-width: min(90%, 29em); max-height: 85%; overflow: auto; overflow-wrap: break-word; margin: auto; padding: 0 1.5em 1.5em; font-family: system-ui, sans-serif; z-index: 1'
    var again = notice.appendChild(document.createElement('button'))
    again.textContent = 'Try again'
    again.style.cssText = 'min-height: 44px; padding: 0 1.5em; font: inherit'
    again.onclick = function () { location.reload() }
  }

  function show(why) {
    withdraw()
    if (!notice) return
    if (why) notice.querySelector('p').textContent = why
    document.body.insertBefore(notice, document.body.firstChild)
  }

  // From the moment that play is called, the game reports its own faults.
  addEventListener('${LOADING_EVENT}', function () { hasStarted = true })
  document.addEventListener('readystatechange', function () {
    if (isTooOld) show('${TOO_OLD}')
    else withdraw()
  })
  addEventListener('error', function (event) {
    var source = event.filename || (event.target.type === 'module' && event.target.src) || ''
    if (hasStarted || isTooOld || source.indexOf(site) !== 0) return
    if (location.protocol === 'file:') show('It must be opened from a web server, not as a file.')
    else if (!event.filename) show()
    else if (event.error instanceof SyntaxError && !/JSON/.test(event.message)) show('${TOO_OLD}')
    else show('Its script stopped at a fault: ' + (event.error && event.error.message || event.message))
  }, true)
})()
`

const HASH = createHash('sha256').update(SCRIPT).digest('hex').slice(0, 8)

export function startNoticePlugin(): VitePlugin {
  let base = './'
  let fileName = ''

  const addressFrom = (page: string): string =>
    base === './' || base === ''
      ? posix.relative(posix.dirname(page), `/${fileName}`)
      : base + fileName

  return {
    name: 'orrery:start-notice',
    apply: 'build',
    configResolved(config) {
      base = config.base
      fileName = posix.join(config.build.assetsDir, `start-notice-${HASH}.js`)
    },
    generateBundle() {
      this.emitFile({ type: 'asset', fileName, source: SCRIPT })
    },
    transformIndexHtml(html, { path }) {
      if (!html.includes('type="module"')) return []
      return [
        { tag: 'script', attrs: { src: addressFrom(path) }, injectTo: 'head' },
        {
          tag: 'dialog',
          attrs: { id: NOTICE_ID, open: true, 'aria-label': 'The game could not start' },
          children: NOTICE,
          injectTo: 'body-prepend',
        },
      ]
    },
  }
}
