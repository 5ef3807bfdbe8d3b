import type { World } from '../ecs/world.ts'
import { playerCount } from '../game/players.ts'
import { restore, snapshot } from '../game/snapshot.ts'
import { quote } from '../schema/faults.ts'
import {
  createWorld,
  type Game,
  type RunSetup,
  status,
  step,
  stepQuantised,
} from '../systems/defaults.ts'
import { isHeldUp } from '../systems/input/awaiting.ts'
import { type EachInput, quantise, type TickInput } from '../systems/input/input.ts'
import { clearParticles } from '../systems/trails/pool.ts'
import { addKeyframe, type Keyframe } from './keyframes.ts'
import { CHECK_INTERVAL, checkOf, describeRun, type Replay } from './replay.ts'
import { isSameInput, translateInputs } from './tick-input.ts'

/** Snapshots hold no particles, so a seek starts at least this many ticks early, for trails to grow. */
const RUN_UP = 60

/** A run together with its inputs, so that it can be wound back and forth. */
export interface Tape {
  readonly game: Game
  readonly setup: RunSetup & { readonly level: number; readonly players: number }
  readonly world: World
  /** The tick that the world is at, and how many ticks of input there are. */
  readonly tick: number
  readonly length: number
  /** Whether the world was changed by hand. Such a run cannot be made into a replay. */
  readonly edited: boolean
  /** Plays a tick with new input. Whatever was recorded after this tick is dropped. Waiting for an answer is no tick. */
  record(input?: EachInput): void
  /** Plays the next recorded tick. False if there is none, or the run has ended. */
  advance(): boolean
  /** Goes to a tick, or as near to it as the run lasts. With `mostTicks`, it plays no more than so many on the way. */
  seek(tick: number, mostTicks?: number): void
  /** Keeps a change that was made to the world by hand, and drops what was recorded after it. */
  keepEdit(): void
  /** The run from its start up to the present tick. */
  toReplay(): Replay
  /** The same setup and inputs for another definition of the game, at its start. */
  forGame(game: Game): Tape
}

/** Starts a run that is recorded, with any inputs that it already has. */
export function createTape(
  game: Game,
  asked: RunSetup = {},
  recorded: readonly TickInput[] = [],
): Tape {
  const world = createWorld(game, asked)
  // A level that was given by name is kept by its number.
  const setup = { ...asked, level: status(world).level, players: playerCount(world) }
  const { names } = game.compiled
  const inputs = [...recorded]
  const checks: string[] = []
  let keyframes: Keyframe[] = [{ tick: 0, bytes: snapshot(world), edited: false }]
  let tick = 0

  const isOver = (): boolean => status(world).outcome !== 'playing'
  const keep = (edited: boolean): void => {
    keyframes = addKeyframe(keyframes, { tick, bytes: snapshot(world), edited })
  }

  function advance(): boolean {
    if (tick >= inputs.length || isOver()) return false
    stepQuantised(world, inputs[tick++])
    const known = keyframes.find((each) => each.tick === tick)
    if (known?.edited) restore(world, known.bytes)
    if (tick % CHECK_INTERVAL !== 0) return true
    checks[tick / CHECK_INTERVAL - 1] = checkOf(world)
    if (!known) keep(false)
    return true
  }

  function dropFuture(): void {
    if (inputs.length === tick) return
    inputs.length = tick
    keyframes = keyframes.filter((each) => each.tick <= tick)
  }

  function toReplay(): Replay {
    if (tape.edited) throw new Error('A run that was edited by hand cannot be made into a replay.')
    return describeRun(game, setup, inputs.slice(0, tick), checks, world)
  }

  const tape: Tape = {
    game,
    setup,
    world,
    get tick() {
      return tick
    },
    get length() {
      return inputs.length
    },
    get edited() {
      return keyframes.some((each) => each.edited && each.tick <= tick)
    },
    advance,
    toReplay,
    record(input) {
      if (isOver()) return step(world)
      const last = inputs[tick - 1]
      const next = quantise(world, input)
      // Waiting changes nothing, so a replay need not hold it.
      if (isHeldUp(world, next)) return step(world)
      dropFuture()
      // Most ticks repeat the last, and can share its array.
      inputs.push(last && isSameInput(last, next) ? last : next)
      advance()
    },
    seek(wanted, mostTicks = Infinity) {
      const nearest =
        keyframes.filter((each) => each.tick <= Math.max(0, wanted - RUN_UP)).at(-1) ?? keyframes[0]
      if (wanted < tick || nearest.tick > tick) {
        restore(world, nearest.bytes)
        clearParticles(world)
        tick = nearest.tick
      }
      const last = Math.min(wanted, tick + mostTicks)
      while (tick < last && advance());
    },
    keepEdit() {
      dropFuture()
      keep(true)
    },
    forGame: (other) =>
      createTape(other, setup, translateInputs(inputs, names.action, other.compiled.names.action)),
  }
  return tape
}

/** A tape at the start of a replay. Throws if the replay is of another game. */
export function openReplay(game: Game, replay: Replay): Tape {
  if (replay.game !== game.id)
    throw new Error(`The replay is of another game: ${quote(replay.game)}, not "${game.id}".`)
  const { seed, level, players, options, inputs, actions } = replay
  return createTape(
    game,
    { seed, level, players, options },
    translateInputs(inputs, actions, game.compiled.names.action),
  )
}
