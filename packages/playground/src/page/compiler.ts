import { type Remote, wrap } from 'comlink'
import type { Compiler } from '../compiler/worker.ts'
import { notify } from './dom.ts'

export type RemoteCompiler = Remote<Compiler>

export function startCompiler(): RemoteCompiler {
  const worker = new Worker(new URL('../compiler/worker.ts', import.meta.url), { type: 'module' })
  worker.onerror = () => notify('The compiler could not be loaded. Reload the page to try again.')
  return wrap<Compiler>(worker)
}
