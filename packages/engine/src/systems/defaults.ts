// The mechanics that every game has, and the calls that speak of them by name.

import { checkData } from '../ecs/data.ts'
import { hideEvents } from '../ecs/event-log.ts'
import { stateOf } from '../ecs/private-state.ts'
import { resource } from '../ecs/resource.ts'
import { isStepping } from '../ecs/running.ts'
import { spawn as spawnAny } from '../ecs/spawn.ts'
import type { Players, World } from '../ecs/world.ts'
import { compile } from '../game/compile.ts'
import type { Defaults } from '../game/declarations.ts'
import type { Plan } from '../game/plan.ts'
import { type Outcome, runOf, verdictOf } from '../game/run.ts'
import { type RunStart, runTick, startRun } from '../game/step.ts'
import type { Entity } from '../schema/entity.ts'
import { isRecord, quote } from '../schema/faults.ts'
import { field } from '../schema/field.ts'
import { IS_PRODUCTION } from '../schema/production.ts'
import catalog from './catalog.json' with { type: 'json' }
import { collisionMechanic } from './collision/mechanic.ts'
import type { Components, Vocabulary } from './definition.ts'
import { edgesMechanic } from './edges/edges.ts'
import { gravityMechanic } from './gravity/gravity.ts'
import { type Action, Actions, withDirections } from './input/actions.ts'
import {
  type EachInput,
  gate,
  inputMechanic,
  quantise,
  storeInput,
  type TickInput,
} from './input/input.ts'
import { Lives, livesMechanic } from './lives/lives.ts'
import { movementMechanic } from './movement/mechanic.ts'
import { Score, scoreMechanic } from './score/score.ts'
import { spawningMechanic } from './spawning/mechanic.ts'
import { statusesMechanic } from './statuses/statuses.ts'
import { timersMechanic } from './timers/mechanic.ts'
import { trailsMechanic } from './trails/mechanic.ts'
import { ParticleSwitch } from './trails/simulation.ts'

/** Within a phase, their systems run in this order. */
export const DEFAULT_MECHANICS = [
  inputMechanic,
  movementMechanic,
  gravityMechanic,
  collisionMechanic,
  edgesMechanic,
  trailsMechanic,
  statusesMechanic,
  timersMechanic,
  spawningMechanic,
  scoreMechanic,
  livesMechanic,
] as const

const DEFAULTS: Defaults = { mechanics: DEFAULT_MECHANICS, catalog: IS_PRODUCTION ? {} : catalog }

/** A checked definition. It holds no state: `createWorld` starts a run of it. */
export interface Game<V extends Vocabulary = Vocabulary> {
  readonly id: string
  readonly version: number
  /** Its actions, the four directions first. */
  readonly actions: readonly Action[]
  /** The name of each level; empty where it has none. */
  readonly levels: readonly string[]
  readonly players: Players
  /** @internal */
  readonly compiled: Plan
  /** Never set: it only holds the game's names as types. */
  readonly vocabulary?: V
}

/** `defineGame` for data whose type is not known, such as parsed JSON. */
export function loadGame(data: unknown): Game {
  const compiled = compile(data, DEFAULTS)
  return {
    id: compiled.id,
    version: compiled.version,
    actions: withDirections(compiled.sections.get(Actions) as Action[]),
    levels: compiled.levels.map((level) => level.name),
    players: compiled.players,
    compiled,
  }
}

/** How a run starts. */
export interface RunSetup extends RunStart {
  /** False saves the work of particles, which change nothing else. */
  readonly particles?: boolean
}

let noGame: Plan | undefined

function planFor(game: Game | undefined): Plan {
  if (game === undefined) {
    // The check would insist on an arena, and this world has none.
    noGame ??= compile({ id: 'no game' }, DEFAULTS, false)
    return noGame
  }
  if (!IS_PRODUCTION && !game?.compiled)
    throw new Error(`Expected what defineGame returns, got ${quote(game)}.`)
  return game.compiled
}

/** A world ready for its first tick. With no game it is empty and unbounded. */
export function createWorld(game?: Game, setup: RunSetup = {}): World {
  const { particles = true, ...start } = setup
  const world = startRun(planFor(game), isRecord(setup) ? start : setup)
  if (!IS_PRODUCTION)
    checkData(world, "The run's setup", field.record({ particles: field.boolean() }), { particles })
  stateOf(world, ParticleSwitch).isOn = particles
  return world
}

/** Runs one tick. Once the run has ended, or while it waits for an answer, it only clears the last tick's events. */
export function step(world: World, input?: EachInput): void {
  stepQuantised(world, quantise(world, input))
}

export function stepQuantised(world: World, input: TickInput): void {
  if (runOf(world).outcome === 'playing' && !isStepping(world)) {
    if (gate.isHeldUp?.(world, input)) {
      hideEvents(world)
      return
    }
    storeInput(world, input)
  }
  runTick(world)
}

/** Where a run stands. */
export interface RunStatus {
  readonly tick: number
  readonly level: number
  readonly score: number
  readonly lives: number
  readonly outcome: 'playing' | Outcome
  /** What ended the run: `'lives'`, `'quit'`, or the game's own word. Empty if none was given. */
  readonly reason: string
}

/** Where the run stands for a player. With none given it is player 0, whose outcome then waits for the end of the run. */
export function status(world: World, player?: number): RunStatus {
  const run = runOf(world)
  const own = verdictOf(world, player ?? 0)
  // One who drops out of a team still wins with it.
  const isApart =
    run.outcome === 'playing' ? player !== undefined : !world.blueprint.players.together
  const { outcome, reason } = isApart && own.outcome !== 'playing' ? own : run
  return {
    tick: run.tick,
    level: run.level,
    score: resource(world, Score, player).points,
    lives: resource(world, Lives, player).count,
    outcome,
    reason,
  }
}

/** The built-in components, and any of the game's own, which are checked when the code runs. */
export type SpawnData = Components & { readonly [own: string]: unknown }

/** Adds an entity at once: from a prefab, with overrides that merge field by field, or from bare components. */
export const spawn: {
  (world: World, prefab: string, overrides?: SpawnData): Entity
  (world: World, components: SpawnData): Entity
} = spawnAny
