// Finds the programs that the tests run, and installs them where Debian's packages can be had.
import { execSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** The first of some programs that is on the PATH. */
export function findProgram(names) {
  const folders = (process.env.PATH ?? '').split(delimiter)
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
}

/** The program that an environment variable names, if it is set. */
export function namedProgram(variable) {
  const path = process.env[variable]
  if (path && !existsSync(path)) throw new Error(`${variable} names ${path}, which does not exist.`)
  return path || undefined
}

/** Installs Debian's packages if this is Debian and we are root. Says whether it did. */
export function installFromDebian(...names) {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return false
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  const install = `apt-get install -y -qq --no-install-recommends ${names.join(' ')}`
  execSync(`apt-get update -qq && ${install}`, { env, stdio: ['ignore', 2, 2] })
  return true
}
