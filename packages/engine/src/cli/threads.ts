// Plays a shard of a series on every core. The threads take runs from one counter, in order.
import { Worker } from 'node:worker_threads'
import type { PlaytestRequest } from './playtest-args.ts'
import type { Played, Series } from './series.ts'

/** The places of the numbers that the threads share. */
enum Counter {
  Taken,
  Done,
  /** 1 once a run has failed. Those before it have all been taken, and are finished. */
  HasFailed,
  Size,
}

/** What a thread is started with. */
export interface Assignment {
  readonly request: PlaytestRequest
  readonly counters: Int32Array
}

/** A shard has every so manyth run, so that each gets its share of the long levels. */
export function runsInShard(
  { length }: Pick<Series, 'length'>,
  { index, count }: PlaytestRequest['shard'],
): number {
  return Math.max(0, Math.ceil((length - index + 1) / count))
}

/** Plays runs until there are none left to take. `onRun` is told how many all the threads have done. */
export function playShare(
  series: Series,
  { request, counters }: Assignment,
  onRun?: (done: number) => void,
): Played[] {
  const { index, count } = request.shard
  const share: Played[] = []
  while (Atomics.load(counters, Counter.HasFailed) === 0) {
    const number = Atomics.add(counters, Counter.Taken, 1) * count + index - 1
    if (number >= series.length) break
    const played = series.play(number)
    share.push(played)
    if (played.failure) Atomics.store(counters, Counter.HasFailed, 1)
    const done = Atomics.add(counters, Counter.Done, 1) + 1
    onRun?.(done)
  }
  return share
}

function shareOf(worker: Worker): Promise<Played[]> {
  return new Promise((resolve, reject) => {
    worker.once('message', resolve).once('error', reject)
    worker.once('exit', (code) =>
      reject(new Error(`A playtest's thread stopped, with code ${code}.`)),
    )
  })
}

/** This thread plays too, so a playtest of one run starts no other. */
export async function playShard(
  series: Series,
  request: PlaytestRequest,
  onRun: (done: number) => void,
): Promise<Played[]> {
  const counters = new Int32Array(
    new SharedArrayBuffer(Counter.Size * Int32Array.BYTES_PER_ELEMENT),
  )
  const workerData: Assignment = { request, counters }
  const threads = Math.min(request.threads, runsInShard(series, request.shard))
  const workers = Array.from(
    { length: threads - 1 },
    () => new Worker(new URL('playtest-thread.js', import.meta.url), { workerData }),
  )
  try {
    const own = Promise.resolve().then(() => playShare(series, workerData, onRun))
    const played = (await Promise.all([own, ...workers.map(shareOf)])).flat()
    onRun(played.length)
    return played
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()))
  }
}
