import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { withConstantBindings } from '../packages/engine/build/constant-bindings.ts'
import { temporaryFolder } from './project.ts'

const CHUNK = `var STEP = 2;
var count = 0;
var Side = ((Side2) => {
  Side2.Left = 5;
  return Side2;
})(Side || {});
function next() {
  count += STEP;
  return count;
}
export {
  next,
  Side as Sides
};`

const ENTRY = `import {
  next,
  Sides as Side
} from "./chunk.mjs";
var seen = [next(), next(), Side.Left];
export {
  seen
};`

test('modules whose names are made constants do as they did, on the same lines', async () => {
  const folder = temporaryFolder()
  const [chunk, entry] = [CHUNK, ENTRY].map(withConstantBindings)
  writeFileSync(join(folder, 'chunk.mjs'), chunk)
  writeFileSync(join(folder, 'entry.mjs'), entry)
  const { seen } = await import(pathToFileURL(join(folder, 'entry.mjs')).href)
  expect(seen).toEqual([2, 4, 5])
  expect(chunk.match(/var \w+/g)).toEqual(['var count', 'var Side'])
  expect(entry).toContain('const next =')
  expect(entry.split('\n')).toHaveLength(ENTRY.split('\n').length)
})

test.each([
  'count++',
  'count = 1',
  'count ??= 1',
  '[count] = [1]',
  '[...count] = [1]',
  '({ count } = {})',
  '({ a: [count = 1] } = {})',
  'for (count of []);',
])('an export with %s is refused', (change) => {
  expect(() => withConstantBindings(`var count; ${change}; export { count };`)).toThrow(
    'count is exported and also assigned to',
  )
})
