/** A loop may keep the thread for this many seconds. */
const LONGEST_LOOP = 3

/** Reading the clock in every lap would slow a tight loop down. */
const LAPS_A_LOOK = 256

/** Called as a loop begins. It returns what the loop calls in each lap. */
export function guardLoop(): () => void {
  let laps = 0
  let since: number | undefined
  return () => {
    if (++laps % LAPS_A_LOOK !== 0) return
    if (since === undefined) {
      since = performance.now()
      // A loop that awaits a frame or a timer lets this run, and so starts its time afresh.
      setTimeout(() => {
        since = undefined
      })
    } else if (performance.now() - since > LONGEST_LOOP * 1000) {
      throw new Error(`This loop was stopped after ${LONGEST_LOOP} seconds. It may be endless.`)
    }
  }
}
