import { fitColumns } from '../ecs/capacity.ts'
import { releaseHeldSlots } from '../ecs/entities.ts'
import { hideEvents, turnLog } from '../ecs/event-log.ts'
import { defineCache, stateOf } from '../ecs/private-state.ts'
import { resource } from '../ecs/resource.ts'
import { isStepping } from '../ecs/running.ts'
import { runSystems } from '../ecs/schedule.ts'
import { copyState } from '../ecs/snapshot.ts'
import { createBlankWorld, type System, type World } from '../ecs/world.ts'
import { createRandom } from '../math/random.ts'
import { objectSchema, textSchema } from '../schema/checks.ts'
import { numberSchema } from '../schema/column-fields.ts'
import { refuse } from '../schema/faults.ts'
import { allOptional, either, findFaults, typeSchema } from '../schema/schema.ts'
import { givenFields, shapeSchema } from '../schema/shape.ts'
import { applyStartingValues, changeLevel, goToLevel } from './levels.ts'
import type { Plan } from './plan.ts'
import { answerAll } from './rules.ts'
import { Run } from './run.ts'
import { settleStandings } from './standings.ts'

/** How a run starts. */
export interface RunStart {
  /** Any whole number. The default is 0. */
  readonly seed?: number
  /** Its name, or its number from 0. */
  readonly level?: number | string
  /** How many play. The default is the fewest that the game takes. */
  readonly players?: number
  /** Values for the fields that the game declares with `defineOptions`. */
  readonly options?: Readonly<Record<string, unknown>>
}

function checkStart({ declared, players }: Plan, start: RunStart): void {
  const options = declared.resources.get('options') ?? { fields: {} }
  const whole = typeSchema('a whole number', Number.isSafeInteger)
  const schema = objectSchema(
    allOptional({
      seed: whole,
      players: numberSchema(players, true),
      level: either(whole, textSchema('a name')),
      options: shapeSchema(options, declared.names, true),
    }),
  )
  refuse("The run's setup", findFaults(schema, start))
}

/** The last system of a tick: answers the events that came after the rules' phase, settles who is left, and changes level. */
export function finishTick(world: World): void {
  answerAll(world, false)
  settleStandings(world)
  answerAll(world, false)
  changeLevel(world)
  answerAll(world, false)
}

/** A world that is ready for its first tick. */
export function startRun(plan: Plan, start: RunStart): World {
  checkStart(plan, start)
  const { seed = 0, level = 0, options = {}, players = plan.players.min } = start
  const world = createBlankWorld(plan)
  const verdicts = Array.from({ length: players }, () => ({ outcome: 'playing', reason: '' }))
  Object.assign(resource(world, Run), {
    seed,
    random: createRandom(seed),
    players: [...verdicts.keys()],
    verdicts,
  })
  applyStartingValues(world, plan.startingValues)
  const modes = plan.declared.resources.get('options')
  if (modes) Object.assign(resource(world, modes), givenFields(modes, options))
  goToLevel(world, level)
  finishTick(world)
  releaseHeldSlots(world)
  fitColumns(world)
  hideEvents(world)
  return world
}

/** Runs one tick with the input as it stands: of all the game's systems, or else only of these. */
export function runTick(world: World, systems: readonly System[] = world.blueprint.systems): void {
  if (isStepping(world)) throw new Error('A system cannot step the world that is running it.')
  const run = resource(world, Run)
  hideEvents(world)
  if (run.outcome !== 'playing') return
  turnLog(world.log)
  run.tick++
  run.levelTick++
  runSystems(world, systems)
}

const Rehearsal = /* @__PURE__ */ defineCache((world) => createBlankWorld(world.blueprint))

/** A copy of a world, to try things out in. Each call resets and returns the same one. */
export function rehearse(world: World): World {
  const copy = stateOf(world, Rehearsal)
  copyState(world, copy)
  resource(copy, Run).outcome = 'playing'
  return copy
}
