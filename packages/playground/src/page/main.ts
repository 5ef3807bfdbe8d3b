import type { Project } from '../project.ts'
import { showGallery, showLink } from './dialogs.ts'
import { messageOf, notify, part } from './dom.ts'
import { downloadProject } from './download.ts'
import {
  dropDraft,
  hasUnsavedDrafts,
  lastAddress,
  markStarting,
  readDraft,
  rememberAddress,
  saveDraft,
  watchDrafts,
} from './drafts.ts'
import { closePlaytest } from './playtest.ts'
import { FIRST_ADDRESS, type Opened, openAddress } from './sources.ts'
import { addFile, deleteFile } from './tabs.ts'
import { createWorkbench } from './workbench.ts'

const workbench = createWorkbench(keepEdit)
const { editor } = workbench
let opened: Opened | undefined

const asEdited = ({ project }: Opened): Project => ({ ...project, files: editor.files() })

function keepEdit(): void {
  if (!opened) return
  saveDraft(opened.address, asEdited(opened))
  part('reset').hidden = false
  workbench.noteChange()
}

function show(found: Opened): Promise<void> {
  opened = found
  rememberAddress(found.address)
  part('title').textContent = found.project.title
  document.title = `${found.project.title} · Orrery playground`
  part('reset').hidden = !found.isEdited
  return workbench.open(found)
}

/** Opens what the page's address names, or else what was open last. */
async function followAddress(): Promise<void> {
  const address = location.hash.slice(1) || lastAddress() || FIRST_ADDRESS
  history.replaceState(null, '', `#${address}`)
  const { hash } = location
  const found = await openAddress(address).catch((error) => {
    notify(`This link could not be opened. ${messageOf(error)}`)
    return opened ? undefined : openAddress(FIRST_ADDRESS)
  })
  if (location.hash !== hash) return
  // A reload must come back to the code that is on show.
  history.replaceState(null, '', `#${(found ?? opened)?.address}`)
  if (found) await show(found)
}

function reset({ address }: Opened): Promise<void> | undefined {
  if (!confirm('Drop your changes, and go back to the original?')) return undefined
  dropDraft(address)
  part('reset').hidden = true
  return followAddress()
}

const ACTIONS: Record<string, (open: Opened) => unknown> = {
  browse: showGallery,
  restart: workbench.restart,
  allow: workbench.restart,
  inspect: workbench.toggleInspector,
  playtest: workbench.playtest,
  'close-report': closePlaytest,
  share: (open) => showLink(asEdited(open)),
  download: (open) => downloadProject(asEdited(open), open.assets),
  'add-file': () => addFile(editor) && keepEdit(),
  'delete-file': () => deleteFile(editor) && keepEdit(),
  reset,
}

for (const [id, action] of Object.entries(ACTIONS)) {
  part(id).addEventListener('click', async () => {
    const done = opened && action(opened)
    // A button that has hidden itself would leave the keyboard nowhere.
    if (part(id).offsetParent === null) part('restart').focus()
    await done
  })
}

// Otherwise the next key pressed here would overwrite what was done in the other tab.
watchDrafts((address) => {
  if (address !== opened?.address) return
  const draft = readDraft(address)
  if (!draft) return void followAddress()
  part('reset').hidden = false
  workbench.noteChange()
  editor.load(draft.files)
})

addEventListener('beforeunload', (event) => hasUnsavedDrafts() && event.preventDefault())
addEventListener('pagehide', () => markStarting(undefined))
addEventListener('unhandledrejection', ({ reason }) => notify(messageOf(reason)))
addEventListener('hashchange', followAddress)
followAddress()
