import { find, levelTime, resource, status, step } from '@orrery/engine'
import { createBot } from './bot.ts'
import { start } from './space.fixture.ts'
import { Voyage } from './systems/voyage.ts'

/** Plays until so many jumps are made or the run ends. */
export function travel(world, bot, jumps) {
  let firstWormhole = Infinity
  while (status(world).outcome === 'playing' && resource(world, Voyage).jumps < jumps) {
    step(world, bot(world))
    if (firstWormhole === Infinity && find(world, 'wormhole')) firstWormhole = levelTime(world)
  }
  return { arrived: resource(world, Voyage).jumps === jumps, firstWormhole }
}

/** Of a hundred trips, how many must arrive. The other two put the median first wormhole at 60 to 90 s. */
const WANTED = { arrived: 70, notEarly: 50, notLate: 51 }

/**
 * What a hundred trips to a third map fall short in. They are slow, so each mode has a test file, and
 * they stop once the rest could not change the answer. `ALL_SEEDS=1` plays them all.
 */
export function shortfallsOfTrips(mode) {
  const counts = { arrived: 0, notEarly: 0, notLate: 0 }
  const shortfalls = () => Object.entries(counts).filter(([name, count]) => count < WANTED[name])
  let played = 0
  while (played < 100 && (process.env.ALL_SEEDS || shortfalls().length > 0)) {
    const seed = ++played
    const { arrived, firstWormhole } = travel(start(mode, { seed }), createBot(seed), 2)
    if (arrived) counts.arrived++
    if (firstWormhole >= 60) counts.notEarly++
    if (firstWormhole <= 90) counts.notLate++
  }
  console.log(`${mode}: ${counts.arrived} of ${played} reach a third map`)
  return shortfalls()
}
