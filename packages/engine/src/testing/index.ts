// Helpers for a game's tests. They throw plain errors, so any test runner will do.
export {
  answer,
  type Bot,
  type CreateBot,
  hold,
  only,
  type Player,
  playOut,
  press,
  run,
  runUntil,
} from './drive.ts'
export { createEyes, type Eyes, extrapolate, keysToward, type Sighting } from './eyes.ts'
export type { Invariant } from './invariants.ts'
export { createMonkey } from './monkey.ts'
export { type Conditions, createNetwork, type Network } from './network.ts'
export {
  checkInvariants,
  checkReplay,
  type Failure,
  type PlaytestOptions,
  type PlaytestReport,
  playtest,
  type RunReport,
} from './playtest.ts'
export { checkPurity, type PurityCheck } from './purity.ts'
export { checkRollback, type RollbackCheck } from './rollback.ts'
export { type Summary, summarise } from './summary.ts'
export type { Checks } from './trial.ts'
