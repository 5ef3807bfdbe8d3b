import { encodeReplay } from '@orrery/engine/replay'
import { expect, frames } from './test.ts'

/** Runs frames of a fifth of a second until a condition holds. */
export async function playUntil(page, holds) {
  await expect
    .poll(() => frames(page, 1, 12).then(holds), { intervals: [0], timeout: 120_000 })
    .toBe(true)
}

/** The part of a link that holds a replay, or the bytes of one. */
export function fragmentOf(replay) {
  const bytes = ArrayBuffer.isView(replay) ? replay : encodeReplay(replay)
  return `#replay=${Buffer.from(bytes).toString('base64url')}`
}

export const captionOf = (page) => page.getByRole('group', { name: 'Replay' }).getByRole('status')

/** The caption of the replay on the screen, once that has been checked. */
export async function checkedCaption(page) {
  await playUntil(page, async () => !(await captionOf(page).textContent()).includes('Checking'))
  return captionOf(page).textContent()
}
