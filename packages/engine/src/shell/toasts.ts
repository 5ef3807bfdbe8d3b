import { element, icon } from './screens/dom.ts'
import { shrinkToFit } from './shrink.ts'

/** A notice beyond this many takes the place of the oldest. */
const MOST_AT_ONCE = 3

/** Shows a notice at once, beside any others, for as long as it takes to read. */
export function showToast(holder: HTMLElement, text: string, picture?: string): void {
  const toast = element('div', 'orrery-toast', icon(picture), text)
  const others = [...holder.children]
  const replaced = others.find((each) => each.textContent === text) ?? others.at(-MOST_AT_ONCE)
  replaced?.remove()
  holder.append(toast)
  shrinkToFit(holder)
  // Unlike a CSS animation, this one runs to its end while the notice is hidden.
  const fade = { opacity: [0, 1, 1, 0], offset: [0, 0.03, 0.92, 1] }
  toast.animate(fade, 2500 + 50 * text.length).onfinish = () => {
    toast.remove()
    shrinkToFit(holder)
  }
}
