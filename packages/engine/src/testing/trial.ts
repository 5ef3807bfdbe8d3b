// One run, with every invariant checked on the way.

import { hash } from '../ecs/snapshot.ts'
import { toTicks } from '../ecs/time.ts'
import type { World } from '../ecs/world.ts'
import { restore, snapshot } from '../game/snapshot.ts'
import {
  createWorld,
  type Game,
  type RunSetup,
  status,
  stepQuantised,
} from '../systems/defaults.ts'
import { isHeldUp } from '../systems/input/awaiting.ts'
import type { TickInput } from '../systems/input/input.ts'
import { isOver } from './drive.ts'
import { builtInInvariants, type Invariant } from './invariants.ts'
import { createUsedWorld } from './used-world.ts'

/** What to check besides the built-in invariants. */
export interface Checks {
  /** The game's own, by name. */
  readonly invariants?: Readonly<Record<string, Invariant>>
  /** The default is 5,000. */
  readonly maxEntities?: number
}

/** An invariant that did not hold. */
export interface Breach {
  readonly invariant: string
  readonly detail: string
  readonly tick: number
}

/** A run that was played, up to its end or its first breach. */
export interface Trial {
  readonly world: World
  readonly inputs: readonly TickInput[]
  readonly breach: Breach | undefined
}

export const PURITY = 'snapshot and restore change nothing'

/** Every so many ticks, the last few are played again from a snapshot, in a used world. */
const REHEARSAL = { every: 97, ticks: 20 }

/** A player may think about a question for this long. */
const LONGEST_WAIT = toTicks(10)

export const UNANSWERED = {
  invariant: 'the player answers',
  detail:
    'the run waited ten seconds for an answer. Give the input an answer while question(world) has one',
}

function breachOf(
  world: World,
  invariants: readonly [string, Invariant][],
): Omit<Breach, 'tick'> | undefined {
  for (const [invariant, holds] of invariants) {
    const result = holds(world)
    if (result !== true) return { invariant, detail: result || 'it does not hold' }
  }
  return undefined
}

function isWaiting(world: World, input: TickInput): boolean {
  try {
    return isHeldUp(world, input)
  } catch {
    // The step throws the same, and that is then reported as a breach.
    return false
  }
}

/** Plays for as long as `next` gives input. Without an `understudy` to restore into, it makes its own. */
export function runTrial(
  game: Game,
  setup: RunSetup,
  next: (world: World) => TickInput | undefined,
  checks: Checks,
  understudy?: World,
): Trial {
  const world = createWorld(game, { ...setup, particles: false })
  const inputs: TickInput[] = []
  let saved = snapshot(world)

  function goesOnAlike(): boolean | string {
    const phase = inputs.length % REHEARSAL.every
    if (phase === 0) saved = snapshot(world)
    if (phase !== REHEARSAL.ticks) return true
    understudy ??= createUsedWorld(game, setup)
    restore(understudy, saved)
    for (const input of inputs.slice(-REHEARSAL.ticks)) stepQuantised(understudy, input)
    return (
      hash(understudy) === hash(world) ||
      'a restored copy went another way, so some state is outside the world'
    )
  }

  const invariants = Object.entries({
    ...builtInInvariants(checks.maxEntities ?? 5000),
    ...checks.invariants,
    [PURITY]: goesOnAlike,
  })
  let waited = 0
  for (let input = next(world); input; input = isOver(world) ? undefined : next(world)) {
    let breach: Omit<Breach, 'tick'> | undefined
    waited = isWaiting(world, input) ? waited + 1 : 0
    if (waited > LONGEST_WAIT)
      return { world, inputs, breach: { ...UNANSWERED, tick: status(world).tick } }
    if (waited > 0) continue
    inputs.push(input)
    try {
      stepQuantised(world, input)
      breach = breachOf(world, invariants)
    } catch (error) {
      breach = { invariant: 'nothing throws', detail: String(error) }
    }
    if (breach) return { world, inputs, breach: { ...breach, tick: status(world).tick } }
  }
  return { world, inputs, breach: undefined }
}

/** Plays recorded inputs. */
export function retry(
  game: Game,
  setup: RunSetup,
  inputs: readonly TickInput[],
  checks: Checks,
  understudy?: World,
): Trial {
  let tick = 0
  return runTrial(game, setup, () => inputs[tick++], checks, understudy)
}

export function describeBreach({ invariant, detail, tick }: Breach): string {
  return `"${invariant}" failed at tick ${tick}: ${detail}`
}
