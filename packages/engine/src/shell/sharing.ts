// The ways by which replays come into the page and leave it. The work is in replay-tools.ts.
import { clearFragment, LINK_PREFIX } from './addresses.ts'
import type { App } from './app.ts'
import { prefetchReplayTools, type ReplayTools, withReplayTools } from './replay-support.ts'
import { element } from './screens/dom.ts'
import { messageOf } from './screens/message.ts'
import type { Way } from './screens/panel.ts'

/** A way whose work may be refused, as for a run that is too long. */
function carefulWay(app: App, label: string, work: (tools: ReplayTools) => void): Way {
  const attempt = (tools: ReplayTools): void => {
    try {
      work(tools)
    } catch (error) {
      app.page.toast(messageOf(error))
    }
  }
  return [label, () => withReplayTools(app, attempt)]
}

/** A sandboxed frame has no address to link to, and as a rule may not download. */
const isSandboxed = (): boolean => origin === 'null'

/** None for a run that was edited by hand. */
export function waysToSave(app: App): Way[] {
  if (app.session.tape.edited || isSandboxed()) return []
  return [carefulWay(app, 'Save replay', (tools) => tools.downloadReplay(tools.replayOf(app)))]
}

export function waysToShare(app: App): Way[] {
  if (app.session.tape.edited) return []
  const isReply = app.session.challenge?.race?.rival.isOwn === false
  const watch = carefulWay(app, 'Watch replay', (tools) =>
    tools.watch(app, () => tools.replayOf(app)),
  )
  if (isSandboxed()) return [watch]
  return [
    watch,
    ...waysToSave(app),
    carefulWay(app, isReply ? 'Copy link to send back' : 'Copy link', (tools) =>
      tools.shareLink(app),
    ),
  ]
}

function openFile(app: App, file: Blob | undefined): void {
  if (file) withReplayTools(app, (tools) => void tools.watchFile(app, file))
}

export function wayToOpenReplay(app: App): Way {
  const choose = (): void => {
    const input = element('input', { type: 'file' })
    input.onchange = () => openFile(app, input.files?.[0])
    input.click()
  }
  return ['Open a run', choose]
}

/** Watches the replay in the address. Once that is closed, a reload opens the game itself. */
function followLink(app: App): void {
  const { hash } = location
  const clearLink = (): void => clearFragment(hash)
  if (hash.startsWith(LINK_PREFIX))
    withReplayTools(app, (tools) => tools.watch(app, () => tools.readLink(hash), clearLink))
}

/** Opens the replay in the page's address, now and when that changes, and any that is dropped on the game. */
export function acceptReplays(app: App): void {
  const { signal, page } = app
  const onDrop = (event: DragEvent): void => {
    event.preventDefault()
    openFile(app, event.dataTransfer?.files[0])
  }
  window.addEventListener('hashchange', () => followLink(app), { signal })
  page.root.addEventListener('dragover', (event) => event.preventDefault(), { signal })
  page.root.addEventListener('drop', onDrop, { signal })
  prefetchReplayTools(app)
  followLink(app)
}
