// All that the shell does with replays. It is a download of its own, which replay-support.ts fetches.
import type { App } from './app.ts'
import { REPLAY_STYLES } from './styles-replay.ts'

export { keepGhost } from './ghost-keeping.ts'
export { raceKept } from './racing.ts'
export { downloadReplay, watchFile } from './replay-files.ts'
export { readLink } from './replay-links.ts'
export { replayOf, shareLink } from './sending.ts'
export { watch } from './watching.ts'

/** Called once for each game, before anything else here. */
export function install(app: App): void {
  app.page.addStyles(`@layer orrery {${REPLAY_STYLES}}`)
}
