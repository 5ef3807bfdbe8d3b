import { dailyBest } from './best.ts'

const DAY = 86_400_000

function showToday(): void {
  const now = new Date()
  const day = now.toISOString().slice(0, 10)
  const textContent = now.toLocaleDateString('en', { dateStyle: 'long', timeZone: 'UTC' })
  Object.assign(document.querySelector('.daily time') ?? {}, { dateTime: day, textContent })
  for (const link of document.querySelectorAll<HTMLElement>('[data-daily]')) {
    const best = dailyBest(link.dataset.daily ?? '', day)
    const words = best > 0 ? `Today's best: ${best.toLocaleString('en')}` : 'No score yet'
    link.querySelector('span')?.replaceChildren(words)
  }
}

function showUntilMidnight(): void {
  showToday()
  setTimeout(showUntilMidnight, DAY - (Date.now() % DAY))
}

/** Shows today's date and bests, and keeps them true through midnight, sleep and play in another tab. */
export function showDailyRuns(): void {
  for (const type of ['pageshow', 'storage']) window.addEventListener(type, showToday)
  document.addEventListener('visibilitychange', showToday)
  showUntilMidnight()
}
