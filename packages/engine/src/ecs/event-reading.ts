// Gives each system every event once: those of this tick so far, and those of the last that came after its turn.

import { collect, isOfType, type Wanted } from './event-log.ts'
import type { WorldEvent } from './events.ts'
import { defineCache, stateOf } from './private-state.ts'
import type { World } from './world.ts'

/** The events of a type that a system was given, and how many entries there were then. */
interface Reading {
  readonly wanted: Wanted
  runCount: number
  found: readonly WorldEvent[]
  upTo: number
}

/** What was last asked for of each type. */
const Readings = defineCache(({ log }) => {
  const readings = new Map<string | undefined, Reading>()
  const isRead = (type?: string): boolean => readings.get(type)?.runCount === log.runCount
  log.wasRead = (events, batch) =>
    isRead() || (batch?.types.some(({ name }) => isRead(name)) ?? isRead(events?.[0].type))
  return readings
})

function readFresh(world: World, from: number, wanted: Wanted): WorldEvent[] {
  const { backlog, tickStart } = world.log
  const fresh: WorldEvent[] = []
  for (let i = from; i < backlog.length; i++) {
    const entry = backlog[i]
    const isOwn = entry.origin === world.running
    if (i >= tickStart) {
      const before = fresh.length
      collect(world, entry, wanted, fresh)
      if (isOwn && fresh.length > before) entry.isLate = false
    } else if (entry.origin > world.running || (isOwn && entry.isLate)) {
      collect(world, entry, wanted, fresh)
    }
  }
  return fresh
}

/** The events of a type, or of all, that have come since the running system's last turn. */
export function readForSystem(world: World, type: string | undefined): readonly WorldEvent[] {
  const { backlog, runCount } = world.log
  const readings = stateOf(world, Readings)
  const reading = readings.get(type) ?? { wanted: isOfType(type), runCount: -1, found: [], upTo: 0 }
  if (reading.runCount < 0) readings.set(type, reading)
  if (reading.runCount !== runCount) {
    reading.runCount = runCount
    reading.found = []
    reading.upTo = 0
  }
  // A system may ask once for each of its entities, so it looks at each entry only once.
  if (reading.upTo === backlog.length) return reading.found
  const fresh = readFresh(world, reading.upTo, reading.wanted)
  if (fresh.length > 0) reading.found = reading.found.concat(fresh)
  reading.upTo = backlog.length
  return reading.found
}
