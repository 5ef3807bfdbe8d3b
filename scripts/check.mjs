// Runs every check on a built checkout, and ends with the count of what passed and what failed.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, rmSync } from 'node:fs'

const total = { passed: 0, failed: 0 }

/** Runs a command. With a report its tests are counted; without one it counts as a single check. */
function check(command, report, count) {
  console.log(`\n> ${command}`)
  if (report) rmSync(report, { force: true })
  const ok = spawnSync(`pnpm exec ${command}`, { shell: true, stdio: 'inherit' }).status === 0
  const counted =
    report && existsSync(report) ? count(JSON.parse(readFileSync(report, 'utf8'))) : {}
  total.passed += counted.passed ?? Number(ok)
  // A runner can fail with no failed test, as when a file does not load.
  total.failed += Math.max(counted.failed ?? 0, Number(!ok))
}

check('biome ci --error-on-warnings .')
check('turbo run typecheck --output-logs=errors-only')
// A test that was skipped counts as failed.
check(
  'vitest run --reporter=dot --reporter=json --outputFile.json=.reports/unit.json',
  '.reports/unit.json',
  (report) => ({
    passed: report.numPassedTests,
    failed: report.numTotalTests - report.numPassedTests,
  }),
)
check('playwright test', '.reports/browser.json', ({ stats }) => ({
  passed: stats.expected,
  failed: stats.unexpected + stats.flaky + stats.skipped,
}))

console.log(`\n${total.passed} passed, ${total.failed} failed`)
process.exit(total.failed > 0 ? 1 : 0)
