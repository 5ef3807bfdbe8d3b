// Runs one of the project's tasks on a machine that has only Node. `npx` fetches the pinned pnpm and
// puts it on the PATH, where turbo needs to find it.
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { BUILD } from './build.mjs'

const cwd = new URL('..', import.meta.url)
const { packageManager, engines } = JSON.parse(readFileSync(new URL('package.json', cwd), 'utf8'))

/** Whether this Node meets `^x.y.0` or `>=x.y.0`. Nothing is installed yet, not even semver. */
function isMet(range) {
  const [major, minor] = process.versions.node.split('.').map(Number)
  const [leastMajor, leastMinor] = range.match(/\d+/g).map(Number)
  return major === leastMajor ? minor >= leastMinor : major > leastMajor && range.includes('>=')
}

// On any other Node the tools fail much later, with errors that do not name the cause.
if (!engines.node.split('||').some(isMet)) {
  console.error(`Orrery needs Node ${engines.node}, and this is ${process.versions.node}.`)
  process.exit(1)
}

const [task, ...args] = process.argv.slice(2)

// Vite's options, such as --host. They go through a shell, so they may hold nothing that it would read.
const serving = ['start', 'examples'].includes(task) ? args.join(' ') : ''
if (!/^[\w .:=-]*$/.test(serving)) {
  console.error(`Usage: npm run ${task} -- [--host [address]] [--port number]`)
  process.exit(1)
}

const install = 'pnpm install --frozen-lockfile'
// The root's `prepare` would build the engine, which turbo is about to do.
const installUnbuilt = `${install} --ignore-scripts`
const TASKS = {
  create: [
    installUnbuilt,
    'pnpm exec turbo run build --filter=./packages/engine --output-logs=errors-only',
  ],
  api: [installUnbuilt, 'pnpm exec turbo run build --filter=@orrery/manual'],
  build: [installUnbuilt, BUILD],
  start: [installUnbuilt, BUILD, `pnpm --filter @orrery/arcade serve ${serving}`],
  test: [installUnbuilt, 'node scripts/check.mjs'],
  examples: [installUnbuilt, BUILD, `pnpm exec vite packages/engine/examples ${serving}`],
  bench: [
    installUnbuilt,
    BUILD,
    `${install} --dir packages/bench --ignore-workspace`,
    'pnpm --dir packages/bench run bench',
  ],
}

const command = TASKS[task].join(' && ')
const { status } = spawnSync(`npx --yes --package=${packageManager} -c "${command}"`, {
  cwd,
  shell: true,
  stdio: 'inherit',
  env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1' },
})
if (status !== 0) process.exit(status ?? 1)

// The folder's name goes past no shell, so it may hold spaces or anything else.
if (task === 'create') {
  process.exitCode =
    spawnSync(process.execPath, ['packages/create/create.js', ...args], { cwd, stdio: 'inherit' })
      .status ?? 1
}
