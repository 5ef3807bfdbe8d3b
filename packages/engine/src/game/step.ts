import * as z from 'zod/mini'
import { clearEvents } from '../ecs/events.ts'
import { attachment, resource } from '../ecs/resource.ts'
import { isStepping } from '../ecs/running.ts'
import { runSystems } from '../ecs/schedule.ts'
import { spawnChecked } from '../ecs/spawn.ts'
import { createBlankWorld, type World } from '../ecs/world.ts'
import { createRandom } from '../math/random.ts'
import type { Entity } from '../schema/entity.ts'
import { expecting, findFaults, objectSchema, refuse, show } from '../schema/faults.ts'
import { givenFields, shapeSchema } from '../schema/shape.ts'
import { type Input, quantise, storeInput, type TickInput } from '../systems/input/input.ts'
import { Lives } from '../systems/lives/lives.ts'
import { Score } from '../systems/score/score.ts'
import { Pool } from '../systems/trails/particles.ts'
import { type Compiled, compile } from './compile.ts'
import type { Game } from './define-game.ts'
import type { Components } from './definition.ts'
import { applyStartingValues, goToLevel } from './levels.ts'
import { finishTick } from './rules.ts'
import { Run } from './run.ts'

/** How a run starts. */
export interface RunSetup {
  /** Any whole number. The default is 0. */
  readonly seed?: number
  /** Counted from 0. */
  readonly level?: number
  /** Values for the fields that the game declares with `defineOptions`. */
  readonly options?: Readonly<Record<string, unknown>>
  /** False saves the work of particles, which change nothing else. */
  readonly particles?: boolean
}

/** Where a run stands. */
export interface RunStatus {
  readonly tick: number
  readonly level: number
  readonly score: number
  readonly lives: number
  readonly outcome: 'playing' | 'won' | 'lost'
  /** What ended the run: `'lives'`, or the game's own word. Empty if none was given. */
  readonly reason: string
}

let noGame: Compiled | undefined

function compiledOf(game: Game | undefined): Compiled {
  if (game === undefined) {
    // The check would insist on an arena, and this world has none.
    noGame ??= compile({ id: 'no game' }, false)
    return noGame
  }
  if (!game?.compiled) throw new Error(`Expected what defineGame returns, got ${show(game)}.`)
  return game.compiled
}

function checkSetup({ declared }: Compiled, setup: RunSetup): void {
  const options = declared.resources.get('options') ?? { fields: {} }
  const schema = objectSchema({
    seed: z.optional(z.int(expecting('a whole number'))),
    level: z.optional(z.int(expecting('a whole number'))),
    options: z.optional(shapeSchema(options, declared.names, true)),
    particles: z.optional(z.boolean(expecting('true or false'))),
  })
  refuse("The run's setup", findFaults(schema, setup))
}

/** A world ready for its first tick. With no game it is empty and unbounded. */
export function createWorld(game?: Game, setup: RunSetup = {}): World {
  const compiled = compiledOf(game)
  checkSetup(compiled, setup)
  const { seed = 0, level = 0, options = {}, particles = true } = setup
  const world = createBlankWorld(compiled.blueprint)
  Object.assign(resource(world, Run), { seed, random: createRandom(seed) })
  attachment(world, Pool).enabled = particles
  applyStartingValues(world, compiled.startingValues)
  const modes = compiled.declared.resources.get('options')
  if (modes) Object.assign(resource(world, modes), givenFields(modes, options))
  goToLevel(world, level)
  runSystems(world, [finishTick])
  clearEvents(world)
  return world
}

/** Runs one tick. Once the run has ended, it only clears the last tick's events. */
export function step(world: World, input?: Input): void {
  stepQuantised(world, quantise(world, input))
}

export function stepQuantised(world: World, input: TickInput): void {
  if (isStepping(world)) throw new Error('A system cannot step the world that is running it.')
  const run = resource(world, Run)
  clearEvents(world)
  if (run.outcome !== 'playing') return
  storeInput(world, input)
  run.tick++
  run.levelTick++
  runSystems(world, world.blueprint.systems)
}

/** Where the run stands. */
export function status(world: World): RunStatus {
  const { tick, level, outcome, reason } = resource(world, Run)
  const score = resource(world, Score).points
  return { tick, level, score, lives: resource(world, Lives).count, outcome, reason }
}

/** The built-in components, and any of the game's own, which are checked when the code runs. */
export type SpawnData = Components & { readonly [own: string]: unknown }

/** Adds an entity from a prefab, at once. Overrides merge field by field. */
export function spawn(world: World, prefab: string, overrides?: SpawnData): Entity
/** Adds an entity from bare components, at once. */
export function spawn(world: World, components: SpawnData): Entity
export function spawn(world: World, what: string | SpawnData, overrides?: SpawnData): Entity {
  if (typeof what === 'string') return spawnChecked(world, what, overrides)
  return spawnChecked(world, undefined, what)
}
