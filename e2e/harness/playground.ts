import { gzipSync } from 'node:zlib'
import { expect, siteUrl } from './test.ts'

export const gameFrame = (page) => page.frameLocator('#stage iframe')
export const editorOf = (page) => page.getByRole('textbox', { name: 'Code' })
export const problemsOf = (page) => page.getByRole('list', { name: 'Problems' })

/** Runs a function in the game's frame. */
export const inGame = (page, read) => gameFrame(page).locator('html').evaluate(read)

export async function openPlayground(page, address = '') {
  await page.goto(siteUrl(`playground/${address}`))
  await expect(gameFrame(page).locator('[data-phase]')).toBeVisible()
}

/** Types over the first word or number in the editor that is exactly this. */
export async function retype(page, word, text) {
  await editorOf(page).getByText(word, { exact: true }).first().dblclick()
  await page.keyboard.type(text)
}

/** The fragment of a link, made as any other program might make it. */
export function linkTo(project) {
  return `#code=${gzipSync(JSON.stringify({ version: 1, title: 'A gift', ...project })).toString('base64url')}`
}
