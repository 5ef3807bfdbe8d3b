import type { Bot } from '@orrery/engine/testing'
import { createBot as createSkilledBot } from './bot.ts'

/** A fixed, poor pilot, by whose win rate the levels are put in order. */
export function createBot(seed: number, player = 0): Bot {
  return createSkilledBot(seed, player, { thinkEvery: 0.25, slips: 0.2, dashes: false })
}
