// Fetches the code for several players when it is first needed. That code shares some of its own with
// the page's entry, which may be waiting at `await play()`, so `play` must never wait for it.
import type { App } from './app.ts'
import type { Party } from './party/party.ts'
import { fail } from './standard-screens.ts'

const UNFETCHED = 'The part of the game for several players could not be fetched. Reload the page.'

export function loadParty(app: App, use?: (party: Party) => void): void {
  if (app.party) {
    use?.(app.party)
    return
  }
  const shown = app.page.overlay.firstChild
  import('./party/party.ts').then(
    ({ createParty }) => {
      if (app.signal.aborted) return
      app.party ??= createParty(app)
      app.stale = true
      // The player may have gone on to another screen meanwhile.
      if (app.page.overlay.firstChild === shown) use?.(app.party)
    },
    () => {
      if (app.phase === 'title' || use) app.page.toast(UNFETCHED)
      else fail(app, UNFETCHED)
    },
  )
}
