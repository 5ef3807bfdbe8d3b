// Shows one screen at a time, and lets keys and gamepads move about in it.

import { focusNear, type MenuCommand } from '../input/devices.ts'
import type { Page } from './page.ts'

type Build = () => HTMLElement

/** A stack of screens. */
export interface Menus {
  /** Replaces the whole stack. With nothing, the field shows. */
  show(screen?: Build): void
  /** Opens a screen over the present one. `onClose` is called however it is left. */
  open(screen: Build, onClose?: () => void): void
  /** Returns to the screen below. False if there is none. */
  back(): boolean
  /** Builds the present screen again, keeping the focus where it is. */
  refresh(): void
  command(command: MenuCommand): void
}

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const

/** The control that is next in a direction on the screen. Past the last, it goes round. */
function neighbour(
  controls: HTMLElement[],
  from: HTMLElement,
  way: keyof typeof STEPS,
): HTMLElement {
  const [stepX, stepY] = STEPS[way]
  const here = from.getBoundingClientRect()
  const cost = (control: HTMLElement): number => {
    const there = control.getBoundingClientRect()
    const gapX = Math.max(there.left - here.right, here.left - there.right, 0)
    const gapY = Math.max(there.top - here.bottom, here.top - there.bottom, 0)
    const ahead = (there.left - here.left) * stepX + (there.top - here.top) * stepY
    const [along, aside] = stepX ? [gapX, gapY] : [gapY, gapX]
    if (ahead <= 0 || along === 0 || (stepX && aside > 0)) return Infinity
    // Rows count for more than columns, so that going down visits every row.
    return along * 1000 + aside
  }
  const [nearest] = controls
    .filter((each) => cost(each) < Infinity)
    .sort((a, b) => cost(a) - cost(b))
  return nearest ?? controls.at((controls.indexOf(from) + stepX + stepY) % controls.length)
}

export function createMenus({ root, overlay }: Page): Menus {
  let stack: { readonly build: Build; focus: number; readonly onClose?: () => void }[] = []

  const controls = (): HTMLElement[] => [
    ...overlay.querySelectorAll<HTMLElement>('button, a[href], input:not([hidden])'),
  ]
  const focusIndex = (): number => controls().indexOf(focusNear(root) as HTMLElement)

  function render(): void {
    const top = stack.at(-1)
    // A game that is one part of a page takes the focus only from nobody, or from itself.
    const mayFocus = root.contains(focusNear(root)) || document.activeElement === document.body
    if (mayFocus) root.focus({ preventScroll: true })
    overlay.replaceChildren(...(top ? [top.build()] : []))
    const wanted =
      controls()[top?.focus ?? -1] ?? overlay.querySelector('.is-main') ?? controls()[0]
    if (mayFocus) wanted?.focus({ preventScroll: true })
  }

  function rememberFocus(): void {
    if (stack.length > 0) stack[stack.length - 1].focus = focusIndex()
  }

  return {
    show(build) {
      for (const { onClose } of stack) onClose?.()
      stack = build ? [{ build, focus: -1 }] : []
      render()
    },
    open(build, onClose) {
      rememberFocus()
      stack.push({ build, focus: -1, onClose })
      render()
    },
    back() {
      if (stack.length < 2) return false
      stack.pop()?.onClose?.()
      render()
      return true
    },
    refresh() {
      const scrolled = overlay.firstElementChild?.scrollTop ?? 0
      rememberFocus()
      render()
      overlay.firstElementChild?.scrollTo(0, scrolled)
    },
    command(command) {
      const all = controls()
      const focused = all[focusIndex()]
      if (!focused) all[0]?.focus()
      else if (command === 'accept') focused.click()
      // A screen that is only to be read has no other control to go to, and may be longer than the page.
      else if (all.length === 1 && (command === 'up' || command === 'down'))
        overlay.firstElementChild?.scrollBy(0, (STEPS[command][1] * overlay.clientHeight) / 3)
      else if (
        focused instanceof HTMLInputElement &&
        focused.type === 'range' &&
        (command === 'left' || command === 'right')
      ) {
        focused.stepUp(command === 'left' ? -1 : 1)
        focused.dispatchEvent(new Event('input'))
      } else if (command !== 'back' && command !== 'pause') neighbour(all, focused, command).focus()
    },
  }
}
