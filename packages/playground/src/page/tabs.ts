// The row of files over the editor.
import { type Files, isCodeFile } from '../project.ts'
import { element, notify, part } from './dom.ts'
import type { Editor } from './editor.ts'

const BOT = `import type { CreateBot } from '@orrery/engine/testing'

// A playtest plays with this in the place of random input.
export const createBot: CreateBot = () => () => ({ held: ['right'] })
`

/** The game and its entry come first. */
const inOrder = (files: Files): string[] =>
  [...new Set(['game.ts', 'main.ts', ...Object.keys(files)])].filter((name) => name in files)

export function drawTabs(editor: Editor): void {
  const hadFocus = part('files').contains(document.activeElement)
  const tabs = inOrder(editor.files()).map((name) => {
    const ariaCurrent = name === editor.file ? 'true' : null
    return element('button', { ariaCurrent, onclick: () => editor.show(name) }, name)
  })
  part('files').replaceChildren(...tabs)
  if (hadFocus) tabs.find((tab) => tab.ariaCurrent)?.focus()
  part('delete-file').hidden = ['game.ts', 'main.ts'].includes(editor.file)
}

/** Says whether a file was added. */
export function addFile(editor: Editor): boolean {
  const files = editor.files()
  const answer = prompt('The name of the new file', 'bot.ts' in files ? '' : 'bot.ts')?.trim()
  if (!answer) return false
  const name = answer.endsWith('.ts') ? answer : `${answer}.ts`
  if (!isCodeFile(name)) {
    notify("A file's name has up to 40 letters, digits and dashes, and then .ts.")
    return false
  }
  editor.load({ [name]: name === 'bot.ts' ? BOT : '', ...files })
  editor.show(name)
  return true
}

/** Says whether the file on show was deleted. */
export function deleteFile(editor: Editor): boolean {
  const { [editor.file]: _, ...others } = editor.files()
  if (!confirm(`Delete ${editor.file}?`)) return false
  editor.load(others)
  return true
}
