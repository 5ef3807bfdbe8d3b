import { element } from './dom.ts'
import { backButton, panel } from './panel.ts'

/** A progress bar, and a function that adds a piece of work to it. */
export function createLoadingScreen(title: string): {
  screen: HTMLElement
  track<T>(work: Promise<T>): Promise<T>
} {
  // The one step that is never done keeps the bar from filling before later work is added.
  const bar = element('progress', { max: 1, value: 0, ariaLabel: 'Loading' })
  return {
    screen: panel('loading', title, bar),
    track(work) {
      bar.max++
      return work.finally(() => bar.value++)
    },
  }
}

/** A wait of unknown length, which the player may give up. */
export function waitScreen(heading: string, back: () => void): HTMLElement {
  return panel('loading', heading, element('progress', { ariaLabel: heading }), backButton(back))
}
