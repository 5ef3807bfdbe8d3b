// For checks that work in a folder outside the checkout, as a user would.
import { exec } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'orrery-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** A user's shell has nothing of the package manager or the test runner that started this one. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(?!config_(registry|cache))|pnpm_|vitest|init_cwd|node_path|node_env)/i.test(name),
  ),
)

/** Plain output, and no work by npm that the checks do not read. */
const QUIET = {
  NO_COLOR: '1',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
}

/** Runs a command line, and gives its exit code and all that it printed. */
export function attempt(command, cwd) {
  return new Promise((done) => {
    exec(command, { cwd, env: { ...env, ...QUIET } }, (error, stdout, stderr) =>
      done({ code: error?.code ?? 0, stdout, output: stdout + stderr }),
    )
  })
}

/** The same, but fails unless the command succeeds. */
export async function sh(command, cwd) {
  const { code, output } = await attempt(command, cwd)
  if (code !== 0) throw new Error(`${command} failed:\n${output}`)
  return output
}
