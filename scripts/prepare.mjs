// npm runs this when it installs the engine from a git URL, which gives it source and no build.
import { execSync } from 'node:child_process'
import { existsSync } from 'node:fs'

const cwd = new URL('../packages/engine/', import.meta.url)
if (!existsSync(new URL('dist/index.d.ts', cwd)))
  execSync('tsup --silent', { cwd, stdio: 'inherit' })
