import { expect } from './test.ts'

/** Notices fade in real time, which a busy machine may miss, so each page from now on lists them as they come. */
export function listNotices(page) {
  return page.addInitScript(() => {
    window.notices = []
    new MutationObserver((changes) => {
      for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes]))
        if (node.matches?.('.orrery-toast')) notices.push(node.textContent)
    }).observe(document, { childList: true, subtree: true })
  })
}

/** Waits until the page has shown just one notice with these words. */
export async function expectNotice(page, words) {
  const count = () =>
    page.evaluate((wanted) => notices.filter((text) => text.includes(wanted)).length, words)
  await expect.poll(count, { message: `A notice of "${words}"` }).toBe(1)
}
