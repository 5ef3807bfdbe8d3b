import { bestScore } from './best.ts'
import { showDailyRuns } from './daily.ts'
import { showDemos } from './demos.ts'

const cards = [...document.querySelectorAll<HTMLElement>('.card')]

// This also runs on coming back from a game, when the browser may show the page as it was left.
window.addEventListener('pageshow', () => {
  for (const card of cards) {
    const best = bestScore(card.dataset.game ?? '')
    card
      .querySelector('.best')
      ?.replaceChildren(best > 0 ? `Your best: ${best.toLocaleString('en')}` : '')
  }
})

showDailyRuns()

// The page is whole with its pictures alone. The games load only after it has.
window.addEventListener('load', () => showDemos(cards))
