// Puts a replay on the screen.

import type { Replay } from '../../replay/replay.ts'
import { verifyReplay } from '../../replay/verify.ts'
import { status } from '../../systems/defaults.ts'
import type { App, Session } from '../app.ts'
import {
  begin,
  createSession,
  enter,
  hasHeldEnding,
  replaceSession,
  resetPicture,
  stopWatching,
} from '../flow.ts'
import { explain } from '../interrupting.ts'
import { lineupOf } from '../outcome.ts'
import { shownScore } from '../records.ts'
import { scoreProps, scoreToShow } from '../score-words.ts'
import { messageOf } from '../screens/message.ts'
import type { Way } from '../screens/panel.ts'
import { createPlayback, type Playback } from './playback.ts'
import { raceWatched } from './racing.ts'
import { replayCaption } from './replay-words.ts'
import { type ReplayEnding, watchScreen } from './watch-screen.ts'

const wayToPlay = (app: App): Way => [app.shell.playLabel ?? 'Play', () => begin(app)]

function endingOf(app: App, { tape, verdict }: Playback): ReplayEnding {
  const { outcome } = status(tape.world)
  const { record } = app.shell
  const score = scoreProps(record, scoreToShow(record, shownScore(app, tape.world), outcome))
  if (verdict?.error !== undefined)
    return { heading: 'The game stopped here', text: verdict.error, score }
  const own = outcome === 'playing' ? undefined : app.shell.ending?.(tape.world)
  // The ending's text is left out, since it speaks to whoever played: of what they unlocked, say.
  return {
    heading: own?.heading ?? app.party?.verdict() ?? 'The end of the replay',
    stars: own?.stars,
    score,
  }
}

function screenOf(app: App, session: Session, playback: Playback): HTMLElement {
  const { replay, tape } = playback
  const [playLabel, play] = wayToPlay(app)
  const hasEnded = (): boolean =>
    playback.isOver && playback.verdict !== undefined && hasHeldEnding(app)
  const { screen, update } = watchScreen({
    length: tape.length,
    playLabel,
    tick: () => playback.target ?? tape.tick,
    speed: () => session.speed,
    caption: () =>
      playback.target === undefined
        ? replayCaption(replay, playback.verdict, lineupOf(app))
        : 'Seeking…',
    hasEnded,
    ending: () => endingOf(app, playback),
    setSpeed: (speed) => Object.assign(session, { speed }),
    seek: playback.seek,
    play,
    race: app.view.ghost && (() => raceWatched(app, playback)),
    close: () => stopWatching(app),
  })
  const whileShown = (): unknown =>
    screen.isConnected ? update() : app.everyFrame.delete(whileShown)
  app.everyFrame.add(whileShown)
  return screen
}

/** The run to go back to when a replay is closed, if there is one. */
function runOnScreen({ phase, session }: App): Session | undefined {
  if (session.watched) return session.watched.from
  return phase === 'title' || phase === 'failed' ? undefined : session
}

function openPlayback(app: App, replay: Replay): Playback | undefined {
  try {
    return createPlayback(app.game, replay, {
      scoreOf: (world) => shownScore(app, world),
      onArrive: () => resetPicture(app),
    })
  } catch {
    return undefined
  }
}

/**
 * Watches a replay. One that cannot be played is explained instead, and nothing else changes.
 * `onClose` is called when the player leaves either.
 */
export function watch(app: App, read: () => Replay, onClose?: () => void): void {
  try {
    const replay = read()
    const playback = openPlayback(app, replay)
    if (playback) {
      const watched = { from: runOnScreen(app), onClose }
      const session = createSession(playback, { watched })
      replaceSession(app, session)
      playback.work(0)
      enter(app, 'watching', () => screenOf(app, session, playback))
    } else {
      // This is quick, since the run does not start. For another game's replay, it throws.
      const caption = replayCaption(replay, verifyReplay(app.game, replay), lineupOf(app))
      explain(app, 'A recorded run', caption, [wayToPlay(app)], onClose)
    }
  } catch (error) {
    explain(app, 'This replay cannot be played', messageOf(error), [], onClose)
  }
}
