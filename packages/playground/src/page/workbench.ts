// Joins the editor to the game: each pause in typing compiles the code, runs it and checks its types.
import type { Edition } from '../compiler/locate.ts'
import type { Problem } from '../compiler/problem.ts'
import type { Assets } from '../project.ts'
import type { Program, Thrown } from '../sandbox/messages.ts'
import { type RemoteCompiler, startCompiler } from './compiler.ts'
import { part } from './dom.ts'
import { hasHung, markStarting } from './drafts.ts'
import { createEditor, type Editor } from './editor.ts'
import { closePlaytest, startPlaytest, stopPlaytest } from './playtest.ts'
import { createPreview } from './preview.ts'
import { listProblems, mergeProblems } from './problems.ts'
import type { Opened } from './sources.ts'
import { drawTabs } from './tabs.ts'

export interface Workbench {
  readonly editor: Editor
  /** Starts on a project. Code from a link waits for `restart` or `playtest`. */
  open(opened: Opened): Promise<void>
  /** Runs the code soon, unless it changes again first. */
  noteChange(): void
  /** Runs the code from its start, in a new frame. */
  restart(): Promise<void>
  playtest(): Promise<void>
  toggleInspector(): Promise<void>
}

const TYPING_PAUSE_MS = 400

const FROM_LINK = 'This code came from a link. It runs in a sandbox, and only when you say so.'
const HUNG = 'This draft never finished starting last time, so it runs only when you say so.'

export function createWorkbench(onEdit: () => void): Workbench {
  const compiler = startCompiler()
  // A check of types can take seconds, which a run should not wait for, so it has a worker of its own.
  let checking: RemoteCompiler | undefined
  const editor = createEditor({ parent: part('editor'), checker, onEdit, onShow })
  const preview = createPreview(part('stage'), blame, () => markStarting(undefined))

  let assets: Assets = { urls: {}, json: {} }
  let address = ''
  let mayRun = false
  let timer = 0
  /** It counts up with each change, so that news of older code is known for what it is. */
  let number = 0
  let edition: Edition | undefined
  let faults: readonly Problem[] = []
  let typeErrors: readonly Problem[] = []

  function checker(): RemoteCompiler {
    checking ??= startCompiler()
    return checking
  }

  function showProblems(): void {
    const files = editor.files()
    const problems = mergeProblems(files, faults, typeErrors)
    editor.mark(problems)
    listProblems(files, problems, editor.goTo)
  }

  function onShow(): void {
    drawTabs(editor)
    showProblems()
  }

  async function blame(thrown: Thrown): Promise<void> {
    const ran = edition
    const found = ran && (await compiler.locate(ran, thrown))
    if (!found?.length || ran?.number !== number) return
    faults = found
    showProblems()
  }

  /** Undefined if the code cannot run, or has changed meanwhile. */
  async function compile(): Promise<Program | undefined> {
    const [files, asked] = [editor.files(), number]
    const { modules, sourceMaps, problems } = await compiler.compile(files)
    if (asked !== number) return undefined
    if (edition?.number !== number) faults = problems
    edition = { number, files, sourceMaps }
    showProblems()
    return problems.length === 0 ? { edition: number, modules, assets } : undefined
  }

  async function checkTypes(): Promise<void> {
    const asked = number
    const found = await checker().findTypeErrors(editor.files())
    if (asked !== number) return
    typeErrors = found
    showProblems()
  }

  async function run(): Promise<void> {
    clearTimeout(timer)
    const stage = await preview
    const program = await compile()
    if (!program) return
    if (mayRun) {
      markStarting(address)
      stage.run(program)
    }
    await checkTypes()
  }

  function forgetProblems(): void {
    number++
    faults = []
    typeErrors = []
    stopPlaytest()
  }

  function allow(isAllowed: boolean): void {
    mayRun = isAllowed
    part('gate').hidden = isAllowed
  }

  async function startAfresh(): Promise<void> {
    const stage = await preview
    stage.clear()
    await run()
  }

  return {
    editor,
    open(opened) {
      assets = opened.assets
      address = opened.address
      part('why-waiting').textContent = opened.isFromLink ? FROM_LINK : HUNG
      allow(!opened.isFromLink && !(opened.isEdited && hasHung(address)))
      forgetProblems()
      closePlaytest()
      editor.load(opened.project.files)
      return startAfresh()
    },
    noteChange() {
      forgetProblems()
      clearTimeout(timer)
      timer = window.setTimeout(run, TYPING_PAUSE_MS)
    },
    restart() {
      allow(true)
      // They will be thrown again if they still hold.
      edition = undefined
      return startAfresh()
    },
    async playtest() {
      const program = await compile()
      if (program) await startPlaytest(program, blame)
    },
    toggleInspector: async () => (await preview).toggleInspector(),
  }
}
