// Edited projects, in localStorage. Each is kept under the address that it was opened from, so opening
// an example or a link never overwrites other work.
import { type Project, readProject, writeProject } from '../project.ts'
import { messageOf, notify } from './dom.ts'

const PREFIX = 'orrery-playground:'
const DRAFT = `${PREFIX}draft:`
const LAST = `${PREFIX}last`
const RUNNING = `${PREFIX}running`

/** The drafts that storage refused. They last as long as the page does. */
const unsaved = new Map<string, Project>()

/** A browser may refuse its storage, or have no room in it. */
function withStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage)
  } catch {
    return undefined
  }
}

export function readDraft(address: string): Project | undefined {
  if (unsaved.has(address)) return unsaved.get(address)
  return withStorage((storage) => {
    const text = storage.getItem(DRAFT + address)
    if (text === null) return undefined
    try {
      return readProject(text)
    } catch (error) {
      // The next edit would overwrite it.
      const aside = `${PREFIX}unread:${crypto.getRandomValues(new Uint32Array(1))}`
      storage.setItem(aside, text)
      storage.removeItem(DRAFT + address)
      notify(
        `A draft could not be read, and is kept in localStorage as ${aside}. ${messageOf(error)}`,
      )
      return undefined
    }
  })
}

export function saveDraft(address: string, project: Project): void {
  unsaved.set(address, project)
  withStorage((storage) => {
    storage.setItem(DRAFT + address, writeProject(project))
    unsaved.delete(address)
  })
  if (unsaved.has(address))
    notify('This browser will not store your draft. Share or download it to keep it.')
}

export const hasUnsavedDrafts = (): boolean => unsaved.size > 0

export function dropDraft(address: string): void {
  unsaved.delete(address)
  withStorage((storage) => storage.removeItem(DRAFT + address))
}

export function listDrafts(): { address: string; title: string }[] {
  const keys = withStorage(Object.keys)?.filter((key) => key.startsWith(DRAFT)) ?? []
  const addresses = new Set([...keys.map((key) => key.slice(DRAFT.length)), ...unsaved.keys()])
  return [...addresses].sort().flatMap((address) => {
    const draft = readDraft(address)
    return draft ? { address, title: draft.title } : []
  })
}

/** Calls back when another tab changes or drops a draft. */
export function watchDrafts(onChange: (address: string) => void): void {
  addEventListener(
    'storage',
    ({ key }) => key?.startsWith(DRAFT) && onChange(key.slice(DRAFT.length)),
  )
}

export function rememberAddress(address: string): void {
  withStorage((storage) => storage.setItem(LAST, address))
}

export const lastAddress = (): string | null | undefined =>
  withStorage((storage) => storage.getItem(LAST))

/** Marks a program as starting, or as having started. One that hangs the page leaves the mark behind. */
export function markStarting(address: string | undefined): void {
  withStorage((storage) =>
    address ? storage.setItem(RUNNING, address) : storage.removeItem(RUNNING),
  )
}

export const hasHung = (address: string): boolean =>
  withStorage((storage) => storage.getItem(RUNNING)) === address
