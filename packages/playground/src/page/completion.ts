// Completion and hover, from TypeScript.
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  insertCompletionText,
} from '@codemirror/autocomplete'
import type { Extension } from '@codemirror/state'
import { hoverTooltip, type Tooltip } from '@codemirror/view'
import type { CompletionEntry } from 'typescript'
import type { Cursor, Description } from '../compiler/language.ts'
import type { RemoteCompiler } from './compiler.ts'
import { element } from './dom.ts'

/** CodeMirror's icon for each of TypeScript's kinds, where their names differ. */
const ICONS: Record<string, string> = {
  const: 'constant',
  alias: 'variable',
  let: 'variable',
  var: 'variable',
  parameter: 'variable',
  string: 'text',
  module: 'namespace',
}

function explain({ signature, documentation }: Description): HTMLElement {
  const text = element('p', {}, documentation)
  return element('div', { className: 'explanation' }, text, element('pre', {}, signature))
}

function optionFor(checker: RemoteCompiler, cursor: Cursor, entry: CompletionEntry): Completion {
  return {
    label: entry.name,
    type: ICONS[entry.kind] ?? entry.kind,
    ...(entry.source && { detail: entry.source }),
    // TypeScript ranks from 10, for what is nearest to hand, to 18.
    boost: 15 - Number.parseInt(entry.sortText, 10) || 0,
    info: async () => {
      const details = await checker.detailsOf(cursor, entry)
      return details ? explain(details) : null
    },
    async apply(view, _completion, from, to) {
      view.dispatch(insertCompletionText(view.state, entry.name, from, to))
      if (!entry.hasAction) return
      const { changes = [] } = (await checker.detailsOf(cursor, entry)) ?? {}
      // An import goes above the name, where its place holds unless that text has changed meanwhile.
      const end = Math.max(0, ...changes.map((change) => change.to))
      if (view.state.sliceDoc(0, end) === cursor.files[cursor.file].slice(0, end))
        view.dispatch({ changes })
    },
  }
}

/** `cursorAt` gives a position's place in the whole project. */
export function typeAssistance(
  checker: () => RemoteCompiler,
  cursorAt: (position: number) => Cursor,
): Extension {
  async function complete(context: CompletionContext): Promise<CompletionResult | null> {
    if (!context.explicit && !context.matchBefore(/[a-z_$][\w$]*\.?|[)\]]\.|['"]/i)) return null
    const cursor = cursorAt(context.pos)
    const entries = await checker().completeAt(cursor)
    // A string's choices, such as a prefab's name, replace all of it that has been typed.
    const typed = entries[0]?.kind === 'string' ? /[^'"`]*/ : /[\w$]*/
    return {
      from: context.matchBefore(typed)?.from ?? context.pos,
      options: entries.map((entry) => optionFor(checker(), cursor, entry)),
      validFor: /^[\w$]*$/,
    }
  }

  async function hover(_view: unknown, pos: number): Promise<Tooltip | null> {
    const description = await checker().describeAt(cursorAt(pos))
    return description ? { pos, create: () => ({ dom: explain(description) }) } : null
  }

  return [autocompletion({ override: [complete] }), hoverTooltip(hover, { hideOnChange: true })]
}
