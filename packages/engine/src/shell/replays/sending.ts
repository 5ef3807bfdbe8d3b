// Hands the run on the screen to the player, as a link.
import type { Replay } from '../../replay/replay.ts'
import type { App } from '../app.ts'
import { shownScore } from '../records.ts'
import { downloadReplay } from './files.ts'
import { linkScreen, longLinkScreen } from './link-screens.ts'
import { LONGEST_CHAT_LINK, LONGEST_LINK, replayLink } from './links.ts'

/** The run on the screen, with the score that the player was shown. */
export function replayOf(app: App): Replay {
  const replay = app.session.tape.toReplay()
  const score = shownScore(app, app.session.tape.world)
  return score === replay.result.score ? replay : { ...replay, shownScore: score }
}

async function copyLink(app: App, link: string): Promise<void> {
  const { menus, page, session } = app
  try {
    await navigator.clipboard.writeText(link)
    page.toast('Link copied. It plays this run.')
  } catch {
    // A page that is not secure has no clipboard, and another site's frame may be refused it.
    if (app.session === session) menus.open(() => linkScreen({ link, back: menus.back }))
  }
}

export function shareLink(app: App): void {
  const replay = replayOf(app)
  const link = replayLink(location.href, replay)
  const copy = (): void => void copyLink(app, link)
  const offerFile = (): HTMLElement =>
    longLinkScreen({
      length: link.length,
      saveFile: () => downloadReplay(replay),
      copyLink: link.length > LONGEST_LINK ? undefined : copy,
      back: app.menus.back,
    })
  if (link.length > LONGEST_CHAT_LINK) app.menus.open(offerFile)
  else copy()
}
