// All that the shell does with replays. It is a download of its own, which replay-support.ts fetches.
import type { App } from '../app.ts'
import { REPLAY_STYLES } from './styles.ts'

export { downloadReplay, watchFile } from './files.ts'
export { keepGhost } from './ghost-keeping.ts'
export { readLink } from './links.ts'
export { raceKept } from './racing.ts'
export { replayOf, shareLink } from './sending.ts'
export { watch } from './watching.ts'

/** Called once for each game, before anything else here. */
export function install(app: App): void {
  app.page.addStyles(`@layer orrery {${REPLAY_STYLES}}`)
}
