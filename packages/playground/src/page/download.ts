// A draft as a project of its own: the starter, with the draft's files as its `src`.
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import starterUrl from '../../generated/starter.zip?url'
import type { Assets, Project } from '../project.ts'
import { element } from './dom.ts'
import { fetchOwn } from './fetching.ts'

const PLAIN_TEST = `import { playtest } from '@orrery/engine/testing'
import { expect, test } from 'vitest'
import { game } from './game'

test('random input breaks nothing', () => {
  expect(playtest(game, { seeds: 3, seconds: 10 }).failure?.message).toBeUndefined()
})
`

const bytesOf = async (response: Response): Promise<Uint8Array<ArrayBuffer>> =>
  new Uint8Array(await response.arrayBuffer())

export async function downloadProject({ title, files }: Project, assets: Assets): Promise<void> {
  const name =
    title
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.slice(0, 6)
      .join('-') ?? 'my-game'
  const project = unzipSync(await bytesOf(await fetchOwn(starterUrl, 'The starter')))
  const page = strFromU8(project['index.html']).replace(/<title>.*</, `<title>${name}<`)
  project['index.html'] = strToU8(page)
  project['package.json'] = strToU8(strFromU8(project['package.json']).replace('my-game', name))
  project['src/game.test.ts'] = strToU8(PLAIN_TEST)
  for (const [path, url] of Object.entries(assets.urls))
    project[`src/${path}`] = await bytesOf(await fetch(url))
  for (const [path, text] of Object.entries(files)) project[`src/${path}`] = strToU8(text)
  const zip = new Blob([zipSync({ [name]: project }) as BlobPart], { type: 'application/zip' })
  const href = URL.createObjectURL(zip)
  element('a', { href, download: `${name}.zip` }).click()
  // Safari reads it only once the user has agreed.
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}
