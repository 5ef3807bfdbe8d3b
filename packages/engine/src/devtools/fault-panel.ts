import { element } from '../shell/screens/dom.ts'
import { messageOf } from '../shell/screens/message.ts'
import { adoptStyles } from './styles.ts'

/** What went wrong in a game's source, and in which file if that is known. */
export interface SourceFault {
  readonly message: string
  readonly file: string | undefined
}

const ENGINE_FOLDER = import.meta.url.slice(0, import.meta.url.lastIndexOf('/') + 1)
const LIBRARY = /\/(node_modules|deps|@vite)\//

const panel = element('pre', { className: 'orrery-fault', role: 'alert' })

/**
 * Blames the innermost file of the stack that is the project's own. It names no line, since a stack
 * counts the lines of the compiled file.
 */
export function faultOf(error: unknown, base: string, reportedAt = ''): SourceFault {
  const stack = `${error instanceof Error ? error.stack : ''} ${reportedAt}`
  const addresses = stack.match(/https?:\/\/[^\s?]+\.[cm]?[jt]sx?\b/g) ?? []
  const own = addresses.find((each) => !each.startsWith(ENGINE_FOLDER) && !LIBRARY.test(each))
  const file = own && decodeURI(new URL(own).pathname).replace(base, '')
  return { message: messageOf(error), file }
}

export function showFault({ message, file }: SourceFault, advice: string): void {
  adoptStyles()
  panel.textContent = [file, message, advice].filter(Boolean).join('\n\n')
  document.body.append(panel)
}

export function hideFault(): void {
  panel.remove()
}
