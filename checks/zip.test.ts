import { mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { strFromU8, unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { attempt, temporaryFolder } from './project.ts'

const ORRERY = resolve('packages/engine/bin/orrery.js')

/** A project named `game`, whose build has these files: each a text, or so many empty bytes. */
function built(files) {
  const project = join(temporaryFolder(), 'game')
  for (const [name, content] of Object.entries(files)) {
    const path = join(project, 'dist', name)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, String(content))
    if (typeof content === 'number') truncateSync(path, content)
  }
  return { project, zip: () => attempt(`node "${ORRERY}" zip`, project) }
}

test('a zip has the page at its top and every file whole, and replaces no other', async () => {
  const files = { 'index.html': '<p>', 'assets/größe 1.js': 'one', '.well-known/a': '' }
  const { project, zip } = built(files)
  writeFileSync(join(project, 'game.zip'), 'mine')
  for (const _ of [1, 2]) expect((await zip()).output).toContain('Wrote game-2.zip')
  const unpacked = Object.entries(unzipSync(readFileSync(join(project, 'game-2.zip'))))
  expect(Object.fromEntries(unpacked.map(([name, bytes]) => [name, strFromU8(bytes)]))).toEqual(
    files,
  )
  expect(readFileSync(join(project, 'game.zip'), 'utf8')).toBe('mine')
})

const page = { 'index.html': '' }
const many = (count, content) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [i, content]))

test.each([
  ['There is no index.html in dist', { 'game.js': '' }],
  ['1000 files, and there are 1001', { ...page, ...many(1000, '') }],
  ['200 MB in a file, and song.mp3 has 201', { ...page, 'song.mp3': 201e6 }],
  ['500 MB in all, and there are 510', { ...page, ...many(3, 170e6) }],
  ['240 characters in a path', { ...page, ['a'.repeat(241)]: '' }],
])('a build that itch.io would refuse is not zipped: %s', async (words, files) => {
  const { project, zip } = built(files)
  expect(await zip()).toMatchObject({ code: 2, output: expect.stringContaining(words) })
  expect(readdirSync(project)).toEqual(['dist'])
})
