// Runs one of the project's tasks on a machine that has only Node. `npx` fetches the pinned pnpm and
// puts it on the PATH, where turbo needs to find it.
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'

const cwd = new URL('..', import.meta.url)
const { packageManager } = JSON.parse(readFileSync(new URL('package.json', cwd), 'utf8'))

const install = 'pnpm install --frozen-lockfile'
const build =
  'pnpm exec turbo run build --output-logs=errors-only && pnpm --filter @orrery/arcade site'
const TASKS = {
  build: [install, build],
  start: [install, build, 'pnpm --filter @orrery/arcade serve'],
  test: [install, build, 'node scripts/check.mjs'],
  examples: [install, build, 'pnpm exec vite packages/engine/examples'],
  bench: [
    install,
    build,
    `${install} --dir packages/bench --ignore-workspace`,
    'pnpm --dir packages/bench run bench',
  ],
}

const command = TASKS[process.argv[2]].join(' && ')
const { status } = spawnSync(`npx --yes --package=${packageManager} -c "${command}"`, {
  cwd,
  shell: true,
  stdio: 'inherit',
  env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1', npm_config_confirm_modules_purge: 'false' },
})
process.exit(status ?? 1)
