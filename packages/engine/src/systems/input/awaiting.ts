// A run that waits for a player's answer.

import type { World } from '../../ecs/world.ts'
import { runOf } from '../../game/run.ts'
import { ANSWER, gate, INPUT_SIZE, QUIT, type TickInput } from './input.ts'

/** Stops the run after this tick, until a player's input has one of so many answers. 0 lets it go on. */
export function awaitAnswer(world: World, options: number, player = 0): void {
  Object.assign(runOf(world), { awaited: options, asked: player })
}

/** Whether the run waits for an answer that this input does not have. Throws if it has one that is not on offer. */
export function isHeldUp(world: World, input: TickInput): boolean {
  const { awaited, asked, players } = runOf(world)
  const answer = input[asked * INPUT_SIZE + ANSWER]
  if (awaited === 0) return false
  if (answer > awaited) throw new Error(`Expected an answer below ${awaited}, got ${answer - 1}.`)
  for (const each of players) if (input[each * INPUT_SIZE + QUIT]) return false
  return answer === 0 && players.includes(asked)
}

// Only `awaitAnswer` can make a run wait. A bundler leaves this file out of a program that never calls it.
gate.isHeldUp = isHeldUp
