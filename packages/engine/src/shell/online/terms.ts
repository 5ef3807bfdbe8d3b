// What a room is to play. The host chooses, and everyone is shown.
import { runOf } from '../../game/run.ts'
import type { Terms } from '../../online/messages.ts'
import { fewestPlayers, type Room } from '../../online/room.ts'
import type { App } from '../app.ts'
import type { Driver } from '../driver.ts'
import { setupFor } from '../flow.ts'
import { outcomeHere } from '../outcome.ts'
import { button, element, setText } from '../screens/dom.ts'
import { row } from '../screens/panel.ts'
import { isUnlocked } from '../unlocking.ts'

/** What Play would start for this player. */
export function firstTerms(app: App): Terms {
  const { level, options = {} } = setupFor(app, { players: fewestPlayers(app.game) })
  return { level, options }
}

/** The level to offer after a match: the next if it was won, and otherwise where it ended. */
export function levelAfter({ shell, game, setup }: App, driver: Driver): number {
  const { level } = runOf(driver.tape.world)
  if (!shell.levels || setup.level !== undefined) return driver.tape.setup.level
  if (outcomeHere(driver) !== 'won') return level
  return shell.levels === 'separate' ? Math.min(level + 1, game.levels.length - 1) : 0
}

/** A team's match counts as at one screen, if this player has unlocked its terms. A badge cannot tell rivals apart. */
export function isRanked(app: App, terms: Terms): boolean {
  return app.game.players.together && isUnlocked(app, terms)
}

function describe({ shell, game }: App, { level, options }: Terms): string {
  const chosen = (shell.choices ?? []).flatMap(({ option, label, values }) => {
    const picked = values.find(({ value }) => value === options[option])
    return picked ? [`${label}: ${picked.label}`] : []
  })
  const place =
    shell.levels && [`Level ${level + 1}`, game.levels[level]].filter(Boolean).join(': ')
  return [place, ...chosen].filter(Boolean).join(' · ')
}

/** The terms in a line, with the host's buttons for the levels that they have reached. */
export function termsLine(app: App, room: Room): { element: HTMLElement; update(): void } {
  const text = element('p', 'orrery-note')
  const reached = Math.min(app.save.read().reached, app.game.levels.length - 1)
  const count = Math.max(reached, room.terms.level) + 1
  const mayPick = room.setTerms && app.shell.levels && app.setup.level === undefined && count > 1
  const stepper = (sign: string, ariaLabel: string, by: number): HTMLElement => {
    const step = (): void =>
      room.setTerms?.({ ...room.terms, level: (room.terms.level + by + count) % count })
    return Object.assign(button(sign, step, 'is-small'), { ariaLabel })
  }
  const line = mayPick
    ? row(stepper('‹', 'Earlier level', -1), text, stepper('›', 'Later level', 1))
    : row(text)
  line.classList.add('orrery-terms')
  return { element: line, update: () => setText(text, describe(app, room.terms)) }
}
