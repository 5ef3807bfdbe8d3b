// The game beside the editor.
import runtimeUrl from '../../generated/game-runtime.js?url'
import type { GameNews, GameOrder, Program, Thrown } from '../sandbox/messages.ts'
import { fetchOwn } from './fetching.ts'
import { createSandbox, type Sandbox } from './sandbox.ts'

export interface Preview {
  /** Shows a program. If a game is on show, the new one takes over its run. */
  run(program: Program): void
  toggleInspector(): void
  clear(): void
}

const LEFT: Thrown = { message: 'The game left its page. Press Restart.', stack: '', faults: [] }

export async function createPreview(
  parent: HTMLElement,
  onThrown: (thrown: Thrown) => void,
  onRan: () => void,
): Promise<Preview> {
  const runtime = await (await fetchOwn(runtimeUrl, 'The engine')).text()
  let sandbox: Sandbox<GameOrder> | undefined
  let isReplaceable = false

  function onNews(news: GameNews): void {
    if (news.kind !== 'ran') return void onThrown(news.thrown)
    isReplaceable = news.isReplaceable
    onRan()
  }

  function clear(): void {
    sandbox?.remove()
    sandbox = undefined
    isReplaceable = false
  }

  function onLeft(): void {
    clear()
    onThrown(LEFT)
  }

  return {
    run(program) {
      if (!isReplaceable) clear()
      sandbox ??= createSandbox({ parent, runtime, onNews, onLeft })
      sandbox.send({ kind: 'run', program })
    },
    toggleInspector() {
      sandbox?.focus()
      sandbox?.send({ kind: 'inspect' })
    },
    clear,
  }
}
