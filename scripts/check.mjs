// Builds the checkout, runs every check on it, and ends with the count of what passed and what failed.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { constants, setPriority } from 'node:os'
import { BUILD } from './build.mjs'

const total = { passed: 0, failed: 0 }

/** Runs a command, and says whether it succeeded. */
async function run(command) {
  console.log(`\n> ${command}`)
  const [code] = await once(spawn(command, { shell: true, stdio: 'inherit' }), 'close')
  return code === 0
}

/** The same, with its output kept until it ends. Unless it is urgent, it gets only the time that the rest leaves idle. */
async function runAside(command, { isUrgent = false } = {}) {
  const child = spawn(command, { shell: true, stdio: ['ignore', 'pipe', 'pipe'] })
  if (!isUrgent) setPriority(child.pid, constants.priority.PRIORITY_LOW)
  const output = []
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => output.push(text))
  const [code] = await once(child, 'close')
  console.log(`\n> ${command}\n${Buffer.concat(output)}`)
  return code === 0
}

/** Counts a command that has no tests of its own as one. */
async function check(command, options) {
  const ok = await runAside(`pnpm exec ${command}`, options)
  total[ok ? 'passed' : 'failed']++
}

/** Runs some tests, and counts them by their report. */
async function test(command, report, count) {
  rmSync(report, { force: true })
  const ok = await run(`pnpm exec ${command}`)
  const counted = existsSync(report) ? count(JSON.parse(readFileSync(report, 'utf8'))) : {}
  total.passed += counted.passed ?? 0
  // A runner can fail with no failed test, as when a file does not load.
  total.failed += Math.max(counted.failed ?? 0, Number(!ok))
}

const typecheck = (filter) =>
  check(
    `turbo run typecheck --only --force --continue --filter=${filter} --output-logs=errors-only`,
  )

// A browser that cannot be installed is reported by the tests that need it.
const browsers = runAside('node scripts/install-browsers.mjs', { isUrgent: true })
// Before the build, whose temporary files Biome would read.
await check('biome ci --error-on-warnings .', { isUrgent: true })
// The build keeps only one core busy at first, and this needs nothing of it.
const checks = [typecheck('./packages/engine')]

if (await run(BUILD)) {
  checks.push(typecheck('!./packages/engine'))
  // A test that was skipped counts as failed.
  await test(
    'vitest run --reporter=dot --reporter=json --outputFile.json=.reports/unit.json',
    '.reports/unit.json',
    (report) => ({
      passed: report.numPassedTests,
      failed: report.numTotalTests - report.numPassedTests,
    }),
  )
  await browsers
  await test('playwright test', '.reports/browser.json', ({ stats }) => ({
    passed: stats.expected,
    failed: stats.unexpected + stats.flaky + stats.skipped,
  }))
} else total.failed++
await Promise.all([browsers, ...checks])

console.log(`\n${total.passed} passed, ${total.failed} failed`)
process.exit(total.failed > 0 ? 1 : 0)
