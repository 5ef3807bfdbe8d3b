// What each further thread of a playtest runs.
import { parentPort, workerData } from 'node:worker_threads'
import { loadSeries } from './series.ts'
import { type Assignment, playShare } from './threads.ts'

const assignment: Assignment = workerData
parentPort?.postMessage(playShare(await loadSeries(assignment.request), assignment))
