// Runs every job, in interleaved rounds, and writes the table and the chart into the manual.
// Given a pattern, it runs one round of the jobs whose keys match, and only prints their figures.
import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { cpus } from 'node:os'
import { fileURLToPath } from 'node:url'
import { chart } from './chart.ts'
import { JOBS, type Job } from './plan.ts'
import { type Results, rowsOf, table } from './report.ts'
import { median } from './timing.ts'

const ROUNDS = 3

/** Jobs run compiled. A TypeScript loader detaches a buffer, after which V8 is slower with every typed array. */
function runJob({ module, name, args, flags }: Job): number[] {
  const script = fileURLToPath(new URL('job.js', import.meta.url))
  const command = ['--expose-gc', ...flags, script, module, name, JSON.stringify(args)]
  const output = execFileSync(process.execPath, command, { encoding: 'utf8' })
  return [JSON.parse(output.trim().split('\n').at(-1) ?? '')].flat()
}

const figures = (result: readonly number[]): string =>
  result.map((each) => each.toPrecision(3)).join(', ')

function runMatching(pattern: string): void {
  const matching = [...JOBS].filter(([key]) => new RegExp(pattern).test(key))
  if (matching.length === 0) {
    console.error(`No job matches "${pattern}". The jobs are: ${[...JOBS.keys()].join(', ')}.`)
    process.exitCode = 1
  }
  for (const [key, job] of matching) console.log(`${key}: ${figures(runJob(job))}`)
}

function runAll(): Results {
  const rounds = new Map<string, number[][]>()
  for (let round = 1; round <= ROUNDS; round++) {
    for (const [key, job] of JOBS) {
      if (job.once && round > 1) continue
      const result = runJob(job)
      rounds.set(key, [...(rounds.get(key) ?? []), result])
      console.error(`Round ${round} of ${ROUNDS}, ${key}: ${figures(result)}`)
    }
  }
  return (job, index = 0) => median((rounds.get(job) ?? []).map((each) => each[index]))
}

function publish(results: Results): void {
  const rows = rowsOf(results)
  const machine = `Measured on ${cpus().length} cores (${process.arch}), with Node ${process.versions.node}.`
  const report = `${table(rows)}\n\n${machine}`
  const page = new URL('../../../docs/performance.md', import.meta.url)
  const marked = /(?<=<!-- results -->\n).*(?=<!-- end of results -->)/s
  writeFileSync(page, readFileSync(page, 'utf8').replace(marked, `${report}\n`))
  writeFileSync(new URL('pictures/crowd.svg', page), chart(results))
  console.log(report)
  process.exitCode = rows.some((row) => row[4] === false) ? 1 : 0
}

const pattern = process.argv.slice(2).join(' ')
if (pattern) runMatching(pattern)
else publish(runAll())
