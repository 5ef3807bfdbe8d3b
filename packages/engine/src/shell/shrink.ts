// The HUD and the messages have boxes of a fixed size, so that the field never moves for them.

/** The share of its size that type may shrink to, and the steps that it takes there. */
const [SMALLEST, STEP] = [0.5, 0.05]

export function overflows(box: HTMLElement): boolean {
  return box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight
}

/** Sets `--orrery-shrink` to the largest share at which a box holds all that is in it. */
export function shrinkToFit(box: HTMLElement): void {
  for (let share = 1; share > SMALLEST - STEP / 2; share -= STEP) {
    box.style.setProperty('--orrery-shrink', share.toFixed(2))
    if (!overflows(box)) return
  }
}
