import type { Replay } from '../replay/replay.ts'
import type { App } from './app.ts'
import { shownScore } from './records.ts'
import { downloadReplay, watchFile } from './replay-files.ts'
import { LONGEST_CHAT_LINK, LONGEST_LINK, replayLink } from './replay-links.ts'
import { element } from './screens/dom.ts'
import { linkScreen, longLinkScreen } from './screens/link.ts'
import { messageOf } from './screens/message.ts'
import type { Way } from './screens/panel.ts'
import { watch } from './watching.ts'

/** The run on the screen, with the score that the player was shown. */
function replayOf(app: App): Replay {
  const replay = app.session.tape.toReplay()
  const score = shownScore(app, app.session.tape.world)
  return score === replay.result.score ? replay : { ...replay, shownScore: score }
}

/** A way whose work may be refused, as for a run that is too long. */
function carefulWay(app: App, label: string, work: () => void): Way {
  const attempt = (): void => {
    try {
      work()
    } catch (error) {
      app.page.toast(messageOf(error))
    }
  }
  return [label, attempt]
}

/** None for a run that was edited by hand. */
export function waysToSave(app: App): Way[] {
  if (app.session.tape.edited) return []
  return [carefulWay(app, 'Save replay', () => downloadReplay(replayOf(app)))]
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

function shareLink(app: App): void {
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

export function waysToShare(app: App): Way[] {
  if (app.session.tape.edited) return []
  return [
    ['Watch replay', () => watch(app, () => replayOf(app))],
    ...waysToSave(app),
    carefulWay(app, 'Copy link', () => shareLink(app)),
  ]
}

export function wayToOpenReplay(app: App): Way {
  const choose = (): void => {
    const input = element('input', { type: 'file' })
    input.onchange = () => input.files?.[0] && watchFile(app, input.files[0])
    input.click()
  }
  return ['Open a run', choose]
}
