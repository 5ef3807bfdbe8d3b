// Offers online play, and fetches its code when it is asked for. As with replays, `play` never waits for that.
import { SETTING_NAME } from '../online/setting-name.ts'
import type { Transport } from '../online/transport.ts'
import { ROOM_PREFIX } from './addresses.ts'
import type { App } from './app.ts'
import { waitForDownload } from './downloads.ts'
import { explain } from './interrupting.ts'

/** Sets `app.playOnline`, if the page has a way to connect, and follows links to rooms. */
export function offerOnline(app: App, online: true | Transport): void {
  const setting = document.querySelector<HTMLMetaElement>(`meta[name=${SETTING_NAME}]`)
  const means = online === true ? setting?.content : online
  let open: ((code?: string) => void) | undefined

  function goOnline(code?: string): void {
    if (!means)
      explain(app, 'No online play here', 'This copy of the game has no server for it.', [])
    else if (open) open(code)
    else
      waitForDownload(
        app,
        () => import('./online/online.ts'),
        ({ createOnline }) => {
          open ??= createOnline(app, means)
          open(code)
        },
      )
  }

  function followLink(): void {
    if (location.hash.startsWith(ROOM_PREFIX)) goOnline(location.hash.slice(ROOM_PREFIX.length))
  }

  if (means) app.playOnline = () => goOnline()
  window.addEventListener('hashchange', followLink, { signal: app.signal })
  // This is called before the title screen is shown, which the way in must open over.
  queueMicrotask(followLink)
}
