/** A loop may keep the thread for this many seconds. */
const LONGEST_LOOP = 3

/** Reading the clock in every lap would slow a tight loop down, so the laps between looks double, up to a limit. */
const [FIRST_LOOK, MOST_LAPS_A_LOOK] = [8, 256]

/** How often the thread has been seen to come free, and whether a timer waits to see the next time. */
const thread = { turns: 0, isWatched: false }

function watchThread(): void {
  if (thread.isWatched) return
  thread.isWatched = true
  setTimeout(() => Object.assign(thread, { turns: thread.turns + 1, isWatched: false }))
}

/** Called as a loop begins. It returns what the loop calls in each lap. */
export function guardLoop(): () => void {
  let [laps, nextLook, since, turn] = [0, FIRST_LOOK, 0, -1]
  return () => {
    if (++laps < nextLook) return
    nextLook += Math.min(laps, MOST_LAPS_A_LOOK)
    // A loop that awaits a frame or a timer frees the thread, and so starts its time afresh.
    if (turn !== thread.turns) {
      turn = thread.turns
      since = performance.now()
      watchThread()
    } else if (performance.now() - since > LONGEST_LOOP * 1000) {
      throw new Error(`This loop was stopped after ${LONGEST_LOOP} seconds. It may be endless.`)
    }
  }
}
