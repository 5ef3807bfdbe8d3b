import { isOver } from './pointer.ts'

/** A browser makes no click of a tap while another finger is down, so this does. */
export function clickWithAnyFinger(root: HTMLElement, signal: AbortSignal): void {
  let isCrowded = false

  const onDown = ({ isPrimary }: PointerEvent): void => {
    isCrowded = !isPrimary
  }
  const onUp = (event: PointerEvent): void => {
    // A finger's events all go to the element that it landed on.
    const button = (event.target as Element).closest<HTMLElement>('button, a[href]')
    if (!isCrowded || !button || !isOver(button, event)) return
    // In case this browser would click after all.
    button.addEventListener('touchend', (end) => end.cancelable && end.preventDefault(), {
      once: true,
    })
    button.click()
  }
  root.addEventListener('pointerdown', onDown, { signal })
  root.addEventListener('pointerup', onUp, { signal })
}
