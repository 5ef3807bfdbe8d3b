// Edited projects, in localStorage. Each is kept under the address that it was opened from, so opening
// an example or a link never overwrites other work.
import { type Project, readProject, writeProject } from '../project.ts'
import { messageOf, notify } from './dom.ts'

const PREFIX = 'orrery-playground:'
const DRAFT = `${PREFIX}draft:`
const LAST = `${PREFIX}last`

/** A browser may refuse its storage, or have no room in it. */
function withStorage<Value>(use: (storage: Storage) => Value, warning?: string): Value | undefined {
  try {
    return use(localStorage)
  } catch {
    if (warning) notify(warning)
    return undefined
  }
}

export function readDraft(address: string): Project | undefined {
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
  const warning = 'This browser will not store your draft. Share or download it to keep it.'
  withStorage((storage) => storage.setItem(DRAFT + address, writeProject(project)), warning)
}

export function dropDraft(address: string): void {
  withStorage((storage) => storage.removeItem(DRAFT + address))
}

export function listDrafts(): { address: string; title: string }[] {
  const keys = withStorage(Object.keys)?.filter((key) => key.startsWith(DRAFT)) ?? []
  return keys.sort().flatMap((key) => {
    const address = key.slice(DRAFT.length)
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
