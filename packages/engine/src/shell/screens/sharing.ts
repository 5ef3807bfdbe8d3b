import type { App } from '../app.ts'
import { button, element } from '../dom.ts'
import { watch } from '../flow.ts'
import { downloadReplay, replayLink, watchFile } from '../replay-files.ts'
import { messageOf } from './message.ts'

/** A button whose work may be refused, as for a run that is too long or was edited. */
function carefulButton(app: App, label: string, work: () => unknown): HTMLElement {
  const attempt = async (): Promise<void> => {
    try {
      await work()
    } catch (error) {
      app.page.toast(messageOf(error))
    }
  }
  return button(label, attempt, 'is-small')
}

export function saveReplayButton(app: App): HTMLElement | undefined {
  const { tape } = app.session
  return tape.edited
    ? undefined
    : carefulButton(app, 'Save replay', () => downloadReplay(tape.toReplay()))
}

async function copyLink(app: App): Promise<void> {
  if (!navigator.clipboard)
    throw new Error('Only a secure page may copy. Save the replay as a file instead.')
  await navigator.clipboard.writeText(replayLink(app.session.tape.toReplay()))
  app.page.toast('Link copied. It plays this run.')
}

export function sharingButtons(app: App): (HTMLElement | undefined)[] {
  const { tape } = app.session
  if (tape.edited) return []
  return [
    button('Watch replay', () => watch(app, () => tape.toReplay()), 'is-small'),
    saveReplayButton(app),
    carefulButton(app, 'Copy link', () => copyLink(app)),
  ]
}

export function openReplayButton(app: App): HTMLElement {
  const choose = (): void => {
    const input = element('input', { type: 'file' })
    input.onchange = () => input.files?.[0] && watchFile(app, input.files[0])
    input.click()
  }
  return button('Open a run', choose, 'is-small')
}
