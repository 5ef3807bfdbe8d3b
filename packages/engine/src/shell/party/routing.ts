// Takes each device's input to its own seat, and each seat's to the run.

import { runOf } from '../../game/run.ts'
import type { Device } from '../../input/controls.ts'
import type { Seating } from '../../input/devices.ts'
import { createInputHub, type InputHub } from '../../input/hub.ts'
import { actionsOn } from '../../input/keyboard.ts'
import type { Tape } from '../../replay/tape.ts'
import type { Input } from '../../systems/input/input.ts'
import type { Bot } from '../../testing/drive.ts'
import type { App } from '../app.ts'
import { readInput } from '../flow.ts'
import { bindingsOfHalf, halfOf } from './halves.ts'
import { fillSeats, playerWithHalf, playerWithPad, playerWithPointer, type Seats } from './seats.ts'
import { shareTouchScreen } from './thumbs.ts'

/** The seats of the run on the screen. */
export interface Routing extends Omit<Seating, 'takesButton'> {
  /** The next tick's input, for each player. */
  inputsFor(tape: Tape): Input[]
  /** The players who are not bots. */
  peopleOf(tape: Tape): number[]
  /** The device to lay the table out for, while the seats decide that and not the last press. */
  layout(): Device | undefined
  /** Call in every frame, before the ticks. */
  update(): void
}

/** What a run has made of the seats. */
interface Sitting {
  readonly tape: Tape
  readonly bots: readonly (Bot | undefined)[]
  readonly people: number[]
  readonly life: AbortController
}

export function createRouting(app: App, connectedPads: () => number[]): Routing {
  const hubs = Array.from({ length: app.game.players.max }, createInputHub)
  /** For the devices that have no seat. Nothing reads it. */
  const nobody = createInputHub()
  let sitting: Sitting | undefined
  app.hubs.push(...hubs)

  const isSeated = (): boolean => Boolean(app.session.driver.isSeated) && app.phase !== 'title'
  // The mouse, the touch screen and any plugin feed the game's own hub.
  const hubOf = (player: number): InputHub =>
    player < 0 ? nobody : player === playerWithPointer(app.seats) ? app.hub : hubs[player]

  function sittingOf(tape: Tape): Sitting {
    if (sitting?.tape === tape) return sitting
    const { players, seed = 0 } = tape.setup
    const seats = fillSeats(app, players, connectedPads())
    app.seats = seats
    sitting?.life.abort()
    sitting = {
      tape,
      bots: seats.map(({ kind }, player) =>
        kind === 'bot' ? app.createBot?.(seed, player) : undefined,
      ),
      people: seats.flatMap(({ kind }, player) => (kind === 'bot' ? [] : [player])),
      life: new AbortController(),
    }
    // A key that was down for joining is still held in a lone player's hub.
    app.hub.releaseAll()
    shareTouchScreen(app, hubOf, sitting.life.signal)
    return sitting
  }

  /** The seats of the run on the screen. A key may go down before that run's first frame. */
  function settledSeats(): Seats {
    sittingOf(app.session.tape)
    return app.seats
  }

  function inputOf({ tape: { world }, bots }: Sitting, player: number): Input {
    const { players, awaited, asked } = runOf(world)
    const bot = bots[player]
    if (!players.includes(player)) return {}
    // A bot that knows nothing of questions must not hold the others up for ever.
    if (bot) return { ...(awaited > 0 && asked === player && { answer: 0 }), ...bot(world) }
    return readInput(app, world, player, hubOf(player))
  }

  function layout(): Device | undefined {
    if (!isSeated() || app.phase === 'results') return undefined
    if (app.seats.some((seat) => seat?.kind === 'touch')) return 'touch'
    return app.device === 'touch' ? 'keyboard' : app.device
  }

  return {
    layout,
    peopleOf: (tape) => (sitting?.tape === tape || isSeated() ? sittingOf(tape).people : []),
    inputsFor(tape) {
      const present = sittingOf(tape)
      return present.bots.map((_, player) => inputOf(present, player))
    },
    routeOfKey(code) {
      if (!isSeated()) return undefined
      const half = halfOf(app, code)
      const hub = hubOf(playerWithHalf(settledSeats(), half))
      return { hub, actions: actionsOn(bindingsOfHalf(app, half), code) }
    },
    hubOfPad: (pad) => (isSeated() ? hubOf(playerWithPad(settledSeats(), pad)) : undefined),
    update() {
      if (isSeated()) sittingOf(app.session.tape)
      else {
        sitting?.life.abort()
        sitting = undefined
      }
      for (const hub of hubs) hub.turned = app.hub.turned
      const { dataset } = app.page.root
      const device = layout() ?? app.device
      if (dataset.device && dataset.device !== device) dataset.device = device
    },
  }
}
