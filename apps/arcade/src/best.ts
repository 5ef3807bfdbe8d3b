/** A lone player's best score in a game's save; 0 if there is none that can be read. It never writes. */
export function bestScore(id: string): number {
  try {
    const { data } = JSON.parse(localStorage.getItem(`orrery:${id}`) ?? '')
    const results = Object.entries<{ best: number }>(data.results)
    return Math.max(0, ...results.map(([key, { best }]) => (/ \dp\b/.test(key) ? 0 : best)))
  } catch {
    return 0
  }
}

/** The best of a game's daily run on a UTC date; 0 if there is none that can be read. */
export function dailyBest(id: string, day: string): number {
  try {
    const best = JSON.parse(localStorage.getItem(`orrery:${id}:daily`) ?? '').data.bests[day]
    return Number.isFinite(best) ? best : 0
  } catch {
    return 0
  }
}
