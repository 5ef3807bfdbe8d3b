// Gives each of the engine's screens what it shows, and the few things that it may do.
import { status } from '../systems/defaults.ts'
import type { App } from './app.ts'
import { dailyRecordLine, raceLine, waysToCompete, waysToRaceBest } from './contests.ts'
import { controlLines } from './control-words.ts'
import { begin, enter, join, restart, resume, screen, setupFor, showTitle, start } from './flow.ts'
import { areRivals, outcomeHere, runScore } from './outcome.ts'
import { titleOf } from './page.ts'
import { choicesOn, fullScreenWays, settingsOf } from './preferences.ts'
import { recordKey } from './records.ts'
import { bestOf, bestScore, resultKey } from './saves/progress.ts'
import { isLowestBest } from './saves/ranking.ts'
import { bestLine, labelledScore, scoreProps, scoreToShow } from './score-words.ts'
import { badgesScreen } from './screens/badges.ts'
import { creditLines, creditsScreen } from './screens/credits.ts'
import { helpScreen } from './screens/help.ts'
import { levelsScreen } from './screens/levels.ts'
import { messageOf, messageScreen } from './screens/message.ts'
import { smallButtons, type Way } from './screens/panel.ts'
import { pauseScreen } from './screens/pause.ts'
import { resultsScreen } from './screens/results.ts'
import { settingsScreen } from './screens/settings.ts'
import { titleScreen } from './screens/title.ts'
import { waysToSave, waysToShare, wayToOpenReplay } from './sharing.ts'
import type { Ending, Screen, ScreenName } from './shell.ts'

/** A way to open another screen over this one. It goes by that screen's name. */
export function wayTo(app: App, name: ScreenName): Way {
  return [name[0].toUpperCase() + name.slice(1), () => app.menus.open(screen(app, name))]
}

function title(app: App): HTMLElement {
  const { game, shell } = app
  const others = [
    shell.levels && 'levels',
    'help',
    shell.badges && 'badges',
    'settings',
    'credits',
  ] as const
  const { min, max } = game.players
  const isAlone = setupFor(app).players === 1
  const best = bestScore(shell, app.save.read(), setupFor(app))
  const mayJoin = app.setup.players ? !isAlone : min === 1 && max > 1
  return titleScreen({
    title: titleOf(game.id, shell),
    tagline: shell.tagline,
    art: shell.art?.title,
    play: [shell.playLabel ?? 'Play', () => begin(app)],
    join: mayJoin ? [max > 2 ? 'More players' : 'Two players', () => join(app)] : undefined,
    online: app.playOnline && ['Play online', app.playOnline],
    choices: choicesOn(app, 'title'),
    more: [
      ...waysToCompete(app, setupFor(app)),
      ...others.flatMap((name) => (name ? [wayTo(app, name)] : [])),
      wayToOpenReplay(app),
    ],
    controls: isAlone ? controlLines(app).slice(0, -1) : [],
    best: shell.levels === 'separate' ? undefined : bestLine(shell.record, best),
  })
}

function pause(app: App): HTMLElement {
  const { online } = app.session.driver
  if (online) return online.menu(app)
  return pauseScreen({
    notice: app.party?.unpluggedNotice(),
    more: [wayTo(app, 'help'), wayTo(app, 'settings'), ...fullScreenWays(app)],
    resume: () => resume(app),
    restart: () => restart(app),
    quit: () => showTitle(app),
  })
}

function recordLine(app: App): string | undefined {
  const { shell, save, session } = app
  if (recordKey(app) === undefined) return 'This run sets no record.'
  const line = bestLine(shell.record, bestScore(shell, save.current, session.tape.setup))
  return line && session.isNewBest ? 'A new best!' : line
}

/** The score to show, and how it stands to the best. A game that never scores has neither. */
function scoringOf(app: App, { score }: Ending): { score?: number; record?: string } {
  if (score === undefined) return {}
  const { shell, session } = app
  const record = dailyRecordLine(app) ?? recordLine(app)
  const shown = scoreToShow(shell.record, score, outcomeHere(session.driver))
  // No points are worth showing beside a best.
  return { score: record && !shell.record ? score : shown, record }
}

const HEADINGS = { won: 'You win!', lost: 'Game over', draw: 'A draw', playing: '' }

function endingOf({ shell, session, party }: App): Ending {
  const { world } = session.tape
  const heading = party?.verdict() ?? HEADINGS[status(world).outcome]
  const ending = shell.ending?.(world) ?? { heading }
  return { ...ending, score: ending.score ?? (areRivals(world) ? undefined : runScore(world)) }
}

function results(app: App): HTMLElement {
  const { shell, session, game } = app
  const { world, setup } = session.tape
  const { level } = status(world)
  const outcome = outcomeHere(session.driver)
  const ending = endingOf(app)
  const race = raceLine(app)
  const hasUnlocked = outcome === 'won' && !session.challenge?.isBorrowed
  const hasNext = hasUnlocked && shell.levels === 'separate' && level + 1 < game.levels.length
  const { score, record } = scoringOf(app, ending)
  const spoken = score !== undefined && `${labelledScore(shell.record, score)}.`
  const waysToLevels = shell.levels && !session.driver.online ? [wayTo(app, 'levels')] : []
  app.page.announce([ending.heading, ending.text, race, spoken].filter(Boolean).join(' '))
  return resultsScreen({
    outcome,
    ending,
    standings: app.party?.standings(),
    art: ending.art ?? (outcome === 'playing' ? undefined : shell.art?.[outcome]),
    score: scoreProps(shell.record, score),
    record,
    race,
    newBadges: session.newBadges,
    credits: creditLines(app),
    more: [...waysToLevels, ...waysToRaceBest(app), ...waysToShare(app)],
    again: session.driver.online ? 'Rematch' : undefined,
    next:
      hasNext && !session.driver.online
        ? () => start(app, { level: level + 1, players: setup.players })
        : undefined,
    restart: () => restart(app),
    quit: () => showTitle(app),
  })
}

function levels(app: App): HTMLElement {
  const { game, shell } = app
  const progress = app.save.read()
  const { players } = app
  const play = players > 1 && app.party?.hasSeats() ? start : begin
  const hasOwnBests = shell.levels === 'separate' || isLowestBest(shell.record)
  // Nothing else says whether a game gives stars.
  const hasStars =
    shell.levels === 'separate' && Object.values(progress.results).some(({ stars }) => stars > 0)
  const tiles = game.levels.map((name, level) => {
    const locked = level > progress.reached
    const result = progress.results[resultKey(shell, setupFor(app, { level, players })) ?? '']
    const press = (): void =>
      locked ? app.page.toast('Win the level before it first.') : play(app, { level, players })
    return {
      name,
      locked,
      press,
      best: hasOwnBests ? bestLine(shell.record, bestOf(shell, result)) : undefined,
      earned: hasStars ? (result?.stars ?? 0) : undefined,
    }
  })
  return levelsScreen({ levels: tiles, players: app.party?.countPicker(), back: app.menus.back })
}

export const STANDARD_SCREENS: Readonly<Record<ScreenName, Screen>> = {
  title,
  pause,
  results,
  levels,
  settings: (app) => settingsScreen(settingsOf(app)),
  help: (app) =>
    helpScreen({
      lines: app.shell.help,
      controls: app.party?.controlLines() ?? controlLines(app),
      back: app.menus.back,
    }),
  credits: (app) => creditsScreen({ lines: creditLines(app), back: app.menus.back }),
  badges: ({ shell, save, menus }) =>
    badgesScreen({ badges: shell.badges ?? [], earned: save.read().badges, back: menus.back }),
}

/** Stops a game that has thrown, and offers the replay that leads there. */
export function fail(app: App, error: unknown): void {
  const text = `The game stopped because of a fault in it: ${messageOf(error)}`
  enter(app, 'failed', () =>
    messageScreen(
      'Something went wrong',
      text,
      [['Main menu', () => showTitle(app)]],
      smallButtons(waysToSave(app)),
    ),
  )
}
