import { find, levelTime, resource, status, step } from '@orrery/engine'
import { createBot } from './bot.ts'
import { seeds, start } from './space.fixture.ts'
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

/** A hundred trips to a third map. They are slow, so each mode has a test file, and the two run side by side. */
export function hundredTrips(mode) {
  const trips = seeds(100).map((seed) => travel(start(mode, { seed }), createBot(seed), 2))
  const arrived = trips.filter((trip) => trip.arrived).length
  const firstWormhole = trips.map((trip) => trip.firstWormhole).sort((a, b) => a - b)[50]
  console.log(`${mode}: ${arrived} of 100, first wormhole at ${firstWormhole.toFixed(0)} s`)
  return { arrived, firstWormhole }
}
