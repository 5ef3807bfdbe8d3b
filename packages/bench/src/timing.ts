export function median(values: readonly number[]): number {
  return [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)]
}

/** Milliseconds a call: the median of five batches, after a warm-up. Each takes a fifth of a second. */
export function time(work: () => void): number {
  const batch = (): number => {
    const start = performance.now()
    let calls = 0
    for (; calls < 3 || performance.now() - start < 200; calls++) work()
    return (performance.now() - start) / calls
  }
  for (let i = 0; i < 3; i++) batch()
  return median(Array.from({ length: 5 }, batch))
}
