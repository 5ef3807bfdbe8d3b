// Runs the test that the guide gives, on the guide's own files.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'

const folder = resolve('.reports/guides/puzzle')
const page = readFileSync('docs/puzzle-guide.md', 'utf8')

mkdirSync(folder, { recursive: true })
for (const [, file, code] of page.matchAll(/^```ts\n\/\/ (\S+)\n(.*?)^```/gms))
  writeFileSync(join(folder, file), code)
await import(join(folder, 'game.test.ts'))
