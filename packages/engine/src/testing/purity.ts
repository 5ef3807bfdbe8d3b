import { hash } from '../ecs/snapshot.ts'
import { toTicks } from '../ecs/time.ts'
import type { World } from '../ecs/world.ts'
import { restore, snapshot } from '../game/snapshot.ts'
import { createWorld, type Game, type RunSetup, status, step } from '../systems/defaults.ts'
import type { EachInput } from '../systems/input/input.ts'
import { inputOf, isOver, type Player } from './drive.ts'
import { createUsedWorld } from './used-world.ts'

/** A run to check, and who plays it. */
export interface PurityCheck extends RunSetup {
  readonly player?: Player
  /** How long to play, if the run does not end sooner. The default is 30. */
  readonly seconds?: number
}

const CHECKPOINTS = 4

interface PlayedTick {
  readonly input: EachInput
  readonly before: Uint8Array | undefined
  /** The hash that it led to. */
  readonly after: string
}

function expectAlike(copy: World, ticks: readonly PlayedTick[], where: string): void {
  const from = status(copy).tick
  for (const { input, after } of ticks) {
    step(copy, input)
    if (hash(copy) === after) continue
    throw new Error(
      `Restored from tick ${from} into ${where}, the run went another way at tick ${status(copy).tick}. ` +
        'A system keeps state outside the world, or reads a clock or Math.random.',
    )
  }
}

/**
 * Throws unless the run goes on alike from snapshots taken in the middle of it, each restored into a
 * new world and into one with another past. It fails when a game keeps state outside the world, such
 * as in a module's variable.
 */
export function checkPurity(game: Game, check: PurityCheck = {}): void {
  const { player, seconds = 30, ...setup } = check
  const world = createWorld(game, setup)
  const ticks: PlayedTick[] = []
  while (ticks.length < toTicks(seconds) && !isOver(world)) {
    // An odd interval keeps the checkpoints out of step with a game's own timers.
    const before = ticks.length % 37 === 1 ? snapshot(world) : undefined
    const input = inputOf(world, player)
    step(world, input)
    ticks.push({ input, before, after: hash(world) })
  }
  const saved = ticks.flatMap(({ before }, index) => (before ? [{ before, index }] : []))
  if (saved.length === 0) throw new Error('The run was too short to take a snapshot in.')
  const stride = Math.ceil(saved.length / CHECKPOINTS)
  const used = createUsedWorld(game, setup)
  for (const { before, index } of saved.filter((_, i) => i % stride === 0)) {
    for (const copy of [createWorld(game, setup), used]) {
      restore(copy, before)
      expectAlike(copy, ticks.slice(index), copy === used ? 'a used world' : 'a new world')
    }
  }
}
