// Helpers for a game's tests. They throw plain errors, so any test runner will do.
export { type Bot, hold, only, type Player, playOut, press, run, runUntil } from './drive.ts'
export { createEyes, type Eyes, keysToward, type Sighting } from './eyes.ts'
export { checkPurity, type PurityCheck } from './purity.ts'
