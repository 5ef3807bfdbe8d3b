// What the result screen says of several players.
import type { App } from '../app.ts'
import { areRivals, nameOf, standings } from '../outcome.ts'
import { element, formatNumber } from '../screens/dom.ts'
import { dress, nameTag } from './marks.ts'

const WORDS = { won: 'Won', draw: 'Drew', lost: 'Lost', playing: '' }

/** Who won among rivals. Undefined for anyone else, and if they all lost. */
export function verdictOf(app: App): string | undefined {
  const { world } = app.session.tape
  if (!areRivals(world)) return undefined
  const outcomes = standings(world).map(({ outcome }) => outcome)
  const winners = outcomes.flatMap((outcome, player) => (outcome === 'won' ? [player] : []))
  if (winners.length === 1) return `${nameOf(app, winners[0])} wins!`
  if (winners.length > 1) return 'Everyone wins!'
  return outcomes.includes('draw') ? 'A draw' : undefined
}

/** A line for each player, rivals in the order in which they finished. */
export function standingsList(app: App): HTMLElement | undefined {
  const { world, setup } = app.session.tape
  if (setup.players === 1) return undefined
  const isMatch = areRivals(world)
  const hasOwnScore = !app.game.players.share.includes('score')
  const rank = (outcome: string): number => Object.keys(WORDS).indexOf(outcome)
  const all = standings(world).map((each, player) => ({ ...each, player }))
  if (isMatch) all.sort((a, b) => rank(a.outcome) - rank(b.outcome) || b.score - a.score)
  const isScored = hasOwnScore && all.some(({ score }) => score !== 0)
  const lines = all.map(({ player, outcome, score }) => {
    const isBot = app.session.driver.isSeated && app.seats[player]?.kind === 'bot'
    const line = element(
      'li',
      isMatch ? `is-${outcome}` : '',
      element('span', 'orrery-tag', nameTag(app, player), isBot && ' (bot)'),
      isMatch && [' ', element('span', 'orrery-note', WORDS[outcome])],
      isScored && [' ', element('strong', '', formatNumber(score))],
    )
    return dress(app, player, line)
  })
  return element('ul', { className: 'orrery-standings', ariaLabel: 'Players' }, lines)
}
