// Fetches the code for several players when it is first needed. That code shares some of its own with
// the page's entry, which may be waiting at `await play()`, so `play` must never wait for it.
import type { App } from './app.ts'
import { waitForDownload } from './downloads.ts'
import type { Party } from './party/party.ts'
import { fail } from './standard-screens.ts'

const UNFETCHED = 'Its part for several players did not download. Reload the page.'

async function fetchParty(app: App): Promise<Party> {
  const { createParty } = await import('./party/party.ts')
  app.signal.throwIfAborted()
  app.party ??= createParty(app)
  app.stale = true
  return app.party
}

/** With something to do, the player waits for it. With nothing, it is for the run on the screen, which waits. */
export function loadParty(app: App, use?: (party: Party) => void): void {
  if (app.party) use?.(app.party)
  else if (use) waitForDownload(app, () => fetchParty(app), use)
  else
    fetchParty(app).catch(() => {
      const isNeeded = app.phase !== 'title' && app.session.tape.setup.players > 1
      if (isNeeded && !app.signal.aborted) fail(app, UNFETCHED)
    })
}
