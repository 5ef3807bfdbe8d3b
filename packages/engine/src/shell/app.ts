import type { Audio } from '../audio/audio.ts'
import type { WorldEvent } from '../ecs/events.ts'
import type { Controls, Device } from '../input/controls.ts'
import type { InputHub } from '../input/hub.ts'
import type { Tape } from '../replay/tape.ts'
import type { Question } from '../systems/choices/questions.ts'
import type { Game, RunSetup } from '../systems/defaults.ts'
import type { CreateBot } from '../testing/drive.ts'
import type { View } from '../view/view.ts'
import type { Driver } from './driver.ts'
import type { Menus } from './menus.ts'
import type { Page } from './page.ts'
import type { Party } from './party/party.ts'
import type { Seats } from './party/seats.ts'
import type { Race } from './replays/race.ts'
import type { DailyBests } from './saves/daily-bests.ts'
import type { Ghosts } from './saves/ghosts.ts'
import type { Progress } from './saves/progress.ts'
import type { Store } from './saves/store.ts'
import type { Badge, Screen, ScreenName, Shell } from './shell.ts'

/** What the game is doing. In `ending` the picture holds before the result screen. */
export type Activity = 'title' | 'playing' | 'paused' | 'ending' | 'results' | 'watching' | 'failed'

/** What sets a race or a daily run apart from other runs. */
export interface Challenge {
  readonly race?: Race
  /** The UTC date whose run this is. */
  readonly day?: string | undefined
  /** Whether the player has yet to unlock its level or options. Such a run changes nothing in the save. */
  readonly isBorrowed: boolean
  /** The daily best that this run has set. */
  dailyBestSet?: number
  /** Starts it afresh. */
  again(): void
}

/** One run on the screen. */
export interface Session {
  readonly driver: Driver
  /** The driver's tape. */
  readonly tape: Tape
  /** For a replay that is being watched: the session to go back to, and what to do on leaving. */
  readonly watched?: {
    readonly from: Session | undefined
    readonly onClose: (() => void) | undefined
  }
  readonly challenge?: Challenge
  /** How fast time runs: 1 as a rule, and 0 for still. */
  speed: number
  /** Seconds since the run ended. */
  sinceEnd: number
  readonly newBadges: Badge[]
  isNewBest: boolean
}

/** A question while it is on the screen. */
export interface ShownQuestion extends Question {
  /** The option that a replay or a bot is about to pick. Undefined when it is for the player to answer. */
  readonly picked: number | undefined
  /** Gives the player's answer, by an option's index. A press left over from play does not count. */
  answer(index?: number): void
  /** In a run for several, says whose turn it is. */
  readonly turn: HTMLElement | undefined
}

/** Shows a run's questions, and tells the loop when to go on. */
export interface Questioner {
  /** Whether the next tick must wait. */
  readonly isHolding: boolean
  /** The player's answer, for the next tick. */
  readonly answer: number | undefined
  /** Call after each frame's ticks. */
  update(elapsed: number): void
}

/** A game on a page. Plugins and tools work through it. */
export interface App {
  readonly game: Game
  readonly shell: Shell
  readonly controls: Controls
  /** What `play` was told of every run's setup. */
  readonly setup: RunSetup
  readonly page: Page
  readonly view: View
  readonly audio: Audio
  /** Where a lone player's devices meet. Among several, it belongs to the seat with the mouse or touch. */
  readonly hub: InputHub
  /** That hub, and those of the other seats. */
  readonly hubs: InputHub[]
  readonly createBot: CreateBot | undefined
  readonly menus: Menus
  /** The engine's own screens, which a game's may replace. */
  readonly standardScreens: Readonly<Record<ScreenName, Screen>>
  readonly save: Store<Progress>
  readonly dailyBests: Store<DailyBests>
  readonly ghosts: Store<Ghosts>
  /** What is printed on the keys, where the browser tells. */
  readonly keyboardLayout: ReadonlyMap<string, string> | undefined
  /** Aborted when the game is destroyed. */
  readonly signal: AbortSignal
  /** Called at the start of every frame, with the seconds since the last. */
  readonly everyFrame: Set<(elapsed: number) => void>
  /** Called after every tick, with its events. */
  readonly everyTick: Set<(events: readonly WorldEvent[]) => void>
  /** Called with the score that a player's run shows, when it ends or may never be finished, if that may be a best. */
  readonly everyScore: Set<(score: number) => void>
  /** Only a game with the `asking` mechanic has one. */
  questioner?: Questioner | undefined
  /** The question on the screen, if there is one. */
  question?: ShownQuestion | undefined
  /** Who sits where, among several. They keep their seats from run to run. */
  seats: Seats
  /** All else that is for several players. It is fetched when it is first needed. */
  party?: Party | undefined
  /** Fetches that if need be, and then calls back. */
  withParty(use?: (party: Party) => void): void
  /** Opens the way to a new room. Only a game that can be played online here has it. */
  playOnline?: (() => void) | undefined
  /** How many played the last run, and so how many the level select is for. */
  players: number
  phase: Activity
  session: Session
  device: Device
  /** Whether the picture must be drawn again although no time has passed. */
  stale: boolean
}
