// CodeMirror, with a state of its own for each file, so that each keeps its cursor and its undo.
import { acceptCompletion } from '@codemirror/autocomplete'
import { javascript } from '@codemirror/lang-javascript'
import { lintGutter, setDiagnostics } from '@codemirror/lint'
import { EditorState, type Extension } from '@codemirror/state'
import { oneDark } from '@codemirror/theme-one-dark'
import { EditorView, keymap } from '@codemirror/view'
import { basicSetup } from 'codemirror'
import type { Place, Problem } from '../compiler/problem.ts'
import type { Files } from '../project.ts'
import type { RemoteCompiler } from './compiler.ts'
import { typeAssistance } from './completion.ts'

export interface Editor {
  /** The name of the file on show. */
  readonly file: string
  /** Every file as it now stands. */
  files(): Files
  /** Takes on these files. One whose text is the same keeps its state. */
  load(files: Files): void
  show(file: string): void
  goTo(place: Place): void
  /** Underlines the problems that are in the file on show. */
  mark(problems: readonly Problem[]): void
}

export interface EditorOptions {
  readonly parent: HTMLElement
  checker(): RemoteCompiler
  onEdit(): void
  onShow(): void
}

const theme = EditorView.theme({
  '&': { height: '100%', background: 'none' },
  '.cm-gutters': { background: '#10132a', color: '#8f9be0' },
  '.cm-activeLineGutter': { background: '#232850' },
  '.cm-scroller': { fontFamily: 'ui-monospace, Menlo, Consolas, monospace', lineHeight: '1.5' },
})

export function createEditor({ parent, checker, onEdit, onShow }: EditorOptions): Editor {
  const view = new EditorView({ parent })
  let states = new Map<string, EditorState>()
  let file = ''

  const files = (): Files =>
    Object.fromEntries([...states].map(([name, state]) => [name, state.doc.toString()]))

  const extensions: Extension = [
    theme,
    basicSetup,
    oneDark,
    javascript({ typescript: true }),
    lintGutter(),
    EditorView.lineWrapping,
    // With no completion on offer, Tab moves the focus on, as it does anywhere else.
    keymap.of([{ key: 'Tab', run: acceptCompletion }]),
    typeAssistance(checker, (position) => ({ files: files(), file, position })),
    EditorView.contentAttributes.of({ 'aria-label': 'Code', tabindex: '0' }),
    EditorView.updateListener.of(({ state, docChanged }) => {
      states.set(file, state)
      if (docChanged) onEdit()
    }),
  ]

  function stateFor(name: string, doc: string): EditorState {
    const old = states.get(name)
    return old?.doc.toString() === doc ? old : EditorState.create({ doc, extensions })
  }

  function show(name: string): void {
    file = name
    view.setState(states.get(name) as EditorState)
    view.dispatch({ scrollIntoView: true })
    onShow()
  }

  // A list of problems takes its room from the line being typed.
  new ResizeObserver(() => view.hasFocus && view.dispatch({ scrollIntoView: true })).observe(parent)

  return {
    get file() {
      return file
    },
    files,
    show,
    load(given) {
      states = new Map(Object.entries(given).map(([name, doc]) => [name, stateFor(name, doc)]))
      show([file, 'game.ts'].find((name) => states.has(name)) ?? 'main.ts')
    },
    goTo(place) {
      show(place.file)
      const anchor = Math.min(place.from, view.state.doc.length)
      view.dispatch({
        selection: { anchor },
        effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
      })
      view.focus()
    },
    mark(problems) {
      const diagnostics = problems.flatMap(({ message, place }) =>
        place?.file === file ? { ...place, message, severity: 'error' as const } : [],
      )
      view.dispatch(setDiagnostics(view.state, diagnostics))
    },
  }
}
