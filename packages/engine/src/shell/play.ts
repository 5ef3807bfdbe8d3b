import { createAudio } from '../audio/audio.ts'
import { loadSamples } from '../audio/cues.ts'
import { defineSound, type Sound } from '../audio/sound.ts'
import type { World } from '../ecs/world.ts'
import { snapshot } from '../game/snapshot.ts'
import { findControlFaults } from '../input/check.ts'
import type { Controls } from '../input/controls.ts'
import { createInputHub } from '../input/hub.ts'
import type { Transport } from '../online/transport.ts'
import { createTape } from '../replay/tape.ts'
import { entriesSchema } from '../schema/checks.ts'
import { quote, refuse } from '../schema/faults.ts'
import { anySchema, findFaults } from '../schema/schema.ts'
import { type Game, type RunSetup, type RunStatus, status } from '../systems/defaults.ts'
import { findBindingFaults } from '../systems/input/key-codes.ts'
import type { CreateBot } from '../testing/drive.ts'
import { type Destroyable, destroyable } from '../view/destroyable.ts'
import { defineLook, type Look } from '../view/look.ts'
import { createView } from '../view/view.ts'
import type { App } from './app.ts'
import { pauseWhenAway } from './away.ts'
import { holdContests } from './contests.ts'
import { defineShell } from './define-shell.ts'
import { isDemo, openDemoProgress, runDemo } from './demo.ts'
import { fitToRoom } from './fitting.ts'
import { createSession, liveDriver, pause, restart, resume, showTitle, start } from './flow.ts'
import { createHud } from './hud.ts'
import { startLoop } from './loop.ts'
import { createMenus } from './menus.ts'
import { offerOnline } from './online-support.ts'
import { createPage, type Page, titleOf } from './page.ts'
import { loadParty } from './party-support.ts'
import { loadQuestionSupport } from './question-support.ts'
import { noteWhenLeaving } from './records.ts'
import { openDailyBests } from './saves/daily-bests.ts'
import { openGhosts } from './saves/ghosts.ts'
import { openProgress } from './saves/progress.ts'
import { createLoadingScreen } from './screens/loading.ts'
import { messageOf, messageScreen } from './screens/message.ts'
import { acceptReplays } from './sharing.ts'
import type { Shell } from './shell.ts'
import { fail, STANDARD_SCREENS } from './standard-screens.ts'
import { checkBrowser, LOADING_EVENT, NOTICE_ID } from './starting.ts'
import { connectDevices } from './wiring.ts'

/** Adds to a game on a page: an input device of its own, say. */
export type Plugin = (app: App, handle: Handle) => void

/** Where and how a game is shown. A seed, level, options or number of players given here hold for every run. */
export interface PlayOptions extends Omit<RunSetup, 'particles'> {
  /** The game fills this element, or the whole window if it is the body. */
  readonly parent: HTMLElement
  readonly look?: Look
  readonly sound?: Sound
  readonly shell?: Shell
  readonly controls?: Controls
  readonly plugins?: readonly Plugin[]
  /** Lets a bot take a seat, and the game play itself when its page is opened as `?demo`. */
  readonly createBot?: CreateBot
  /** Offers online play: through PeerJS if the page has servers set, or through a transport of your own. */
  readonly online?: boolean | Transport
}

const OPTION_NAMES: readonly (keyof PlayOptions)[] = [
  ...(['parent', 'look', 'sound', 'shell', 'controls', 'plugins', 'createBot', 'online'] as const),
  ...(['seed', 'level', 'options', 'players'] as const),
]

/** Controls a game on a page. */
export interface Handle {
  /** Everything inside, for plugins and tools. */
  readonly app: App
  /** The world of the run on the screen. */
  readonly world: World
  status(player?: number): RunStatus
  snapshot(): Uint8Array
  start(setup?: RunSetup): void
  pause(): void
  resume(): void
  restart(): void
  /** Goes to the title screen. */
  quit(): void
  /** Removes the game, with every listener, timer and context that it had. */
  destroy(): void
}

/** A game that is loading. It can already be destroyed, and then rejects with an `AbortError`. */
export type Loading = Destroyable<Handle>

/** A loaded game sends this from its element, with its handle as the event's `detail`. */
const READY_EVENT = 'orrery:ready'

type KeyboardNavigator = Navigator & {
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> }
}

async function load(
  game: Game,
  options: PlayOptions,
  page: Page,
  signal: AbortSignal,
): Promise<App> {
  checkBrowser()
  refuse('The call of play', findFaults(entriesSchema(anySchema, OPTION_NAMES), options))
  refuse(`The game ${quote(game.id)}`, findBindingFaults(game.actions))
  const look = defineLook(game, options.look ?? {})
  const sound = defineSound(options.sound ?? {})
  const shell = defineShell(game, options.shell ?? {})
  const { controls = {}, seed, level, players, createBot } = options
  if (options.online && game.players.max < 2)
    throw new Error('Online play needs a game for two or more: set its players.max.')
  refuse(`The game ${quote(game.id)}`, findControlFaults(game, controls))
  const setup = { seed, level, players, options: options.options }
  const { screen, track } = createLoadingScreen(titleOf(game.id, shell))
  page.overlay.append(screen)
  page.root.classList.toggle('is-pixel-art', Boolean(look.pixelArt))
  const tape = createTape(game, setup)
  const font = shell.theme?.displayFont ?? shell.theme?.font
  const [view, samples, createQuestioner, keyboardLayout] = await Promise.all([
    createView({ look, world: tape.world, font, signal, track }),
    loadSamples(sound, track),
    loadQuestionSupport(tape.world, track),
    // A frame in another site's page is refused the layout, and then keys go by their codes.
    (navigator as KeyboardNavigator).keyboard?.getLayoutMap().catch(() => undefined),
  ])
  signal.throwIfAborted()
  page.field.append(view.canvas)
  const hub = createInputHub()
  const app: App = {
    game,
    shell,
    controls,
    setup,
    page,
    view,
    keyboardLayout,
    signal,
    audio: createAudio(sound, samples, signal, page.toast),
    hub,
    hubs: [hub],
    createBot,
    seats: [],
    players: tape.setup.players,
    withParty: (use) => loadParty(app, use),
    standardScreens: STANDARD_SCREENS,
    menus: createMenus(page),
    save: isDemo() && createBot ? openDemoProgress(game.id) : openProgress(game.id, page.toast),
    everyFrame: new Set(),
    everyTick: new Set(),
    everyScore: new Set(),
    dailyBests: openDailyBests(game.id, shell.record),
    ghosts: openGhosts(game.id, shell.record),
    phase: 'title',
    session: createSession(liveDriver({ hub, view, controls }, tape)),
    device: matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard',
    stale: true,
  }
  app.questioner = createQuestioner?.(app)
  return app
}

function createHandle(app: App, destroy: () => void): Handle {
  return {
    app,
    get world() {
      return app.session.tape.world
    },
    status: (player) => status(app.session.tape.world, player),
    snapshot: () => snapshot(app.session.tape.world),
    start: (setup) => start(app, setup),
    pause: () => pause(app),
    resume: () => resume(app),
    restart: () => restart(app),
    quit: () => showTitle(app),
    destroy,
  }
}

function open(app: App, handle: Handle, { plugins = [], createBot, online }: PlayOptions): Handle {
  app.audio.setVolumes(app.save.current.music, app.save.current.effects)
  const demo = isDemo() && createBot
  if (!demo) connectDevices(app)
  pauseWhenAway(app)
  noteWhenLeaving(app)
  fitToRoom(app)
  startLoop(app, createHud(app, handle.pause), (error) => fail(app, error))
  if (online && !demo) offerOnline(app, online)
  if (demo) runDemo(app, demo)
  else showTitle(app)
  acceptReplays(app)
  for (const plugin of plugins) plugin(app, handle)
  if (!demo) holdContests(app)
  app.page.root.dispatchEvent(
    new CustomEvent(READY_EVENT, { detail: handle, bubbles: true, composed: true }),
  )
  return handle
}

/** Shows a game in an element. If it cannot load, the player is told why and the promise rejects. */
export function play(game: Game, options: PlayOptions): Loading {
  if (!game?.compiled) throw new Error('play needs what defineGame returns.')
  if (!(options?.parent instanceof HTMLElement)) throw new Error('play needs a parent element.')
  const life = new AbortController()
  const page = createPage(options.parent, game.id, options.shell ?? {}, life.signal)
  const loading = load(game, options, page, life.signal)
    .then((app) => {
      life.signal.throwIfAborted()
      return open(
        app,
        createHandle(app, () => life.abort()),
        options,
      )
    })
    .catch((error) => {
      page.overlay.replaceChildren(
        messageScreen('The game could not start', messageOf(error), [
          ['Try again', () => location.reload()],
        ]),
      )
      throw error
    })
  const detail = destroyable(loading, life)
  // The notice is still in the page if its own script did not load.
  document.getElementById(NOTICE_ID)?.remove()
  page.root.dispatchEvent(new CustomEvent(LOADING_EVENT, { detail, bubbles: true, composed: true }))
  return detail
}
