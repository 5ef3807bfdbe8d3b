// A reset of the GPU empties the WebGL context and every 2D canvas. They come back one by one, in no
// promised order, so the picture is drawn again after each.
import { CanvasPool, type Container, type Text } from 'pixi.js'
import type { Stage } from './look.ts'

/** Tells of the loss of a view's picture, and of its return. */
export interface Recovery {
  readonly events: EventTarget
  redraw(): void
  /** Listens to the stage's own canvas, whether that is WebGL or plain. */
  watch(stage: Stage): void
}

/** Milliseconds. After several resets a browser may withhold the context for good. */
const PATIENCE = 10_000

function unloadText(container: Container): void {
  // Asking `instanceof Text` would bring that class into a game that has none.
  const text = container as Text
  if (text.renderPipeId === 'text') text.unload()
  for (const child of container.children) unloadText(child)
}

export function createRecovery(): Recovery {
  const events = new EventTarget()
  const send = (type: string): void => void events.dispatchEvent(new Event(type))

  return {
    events,
    redraw: () => send('restored'),
    watch({ renderer, container, signal }) {
      const canvas = renderer.canvas as HTMLCanvasElement
      let timer: number | undefined
      const lose = (): void => {
        timer = window.setTimeout(() => send('overdue'), PATIENCE)
        send('lost')
      }
      const restore = (): void => {
        clearTimeout(timer)
        // Text is painted on pooled canvases, which may not be back yet.
        CanvasPool.clear()
        unloadText(container)
        send('restored')
      }
      signal.addEventListener('abort', () => clearTimeout(timer))
      for (const kind of ['webglcontext', 'context']) {
        canvas.addEventListener(`${kind}lost`, lose, { signal })
        canvas.addEventListener(`${kind}restored`, restore, { signal })
      }
    },
  }
}
