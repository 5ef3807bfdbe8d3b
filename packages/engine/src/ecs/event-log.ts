// Events are kept for the tick that reports them and the next, which gives each system its turn.
import { withRoom } from '../math/table.ts'
import type { EventBatch, WorldEvent } from './events.ts'
import type { World } from './world.ts'

/** One event, or a batch of them. */
export interface LogEntry {
  /** The number of the system that reported it. Those before that one read it in the next tick. */
  origin: number
  /** Whether that system had already done its reading. Then it too reads it in the next tick. */
  isLate: boolean
  /** Undefined for a batch that nobody has read. */
  events: WorldEvent[] | undefined
  readonly batch: EventBatch | undefined
  readonly numbers: Float64Array | undefined
}

/** The last tick's entries, then this one's. */
export interface EventLog {
  backlog: LogEntry[]
  /** Where this tick's entries start, and where those that `events` shows between ticks do. */
  tickStart: number
  shownFrom: number
  /** How many entries the rules have been offered. */
  answered: number
  /** Holds the numbers of this tick's batches, and of the last tick's. They swap, and leave no garbage. */
  buffer: Float64Array
  lastBuffer: Float64Array
  used: number
  /** How many systems have been run, and what was last asked for of each type. */
  runCount: number
  readonly readings: Map<string | undefined, Reading>
}

/** The events that a system was given, and how many entries there were then. */
interface Reading {
  runCount: number
  found: readonly WorldEvent[]
  upTo: number
}

export function createEventLog(): EventLog {
  return {
    backlog: [],
    tickStart: 0,
    shownFrom: 0,
    answered: 0,
    buffer: new Float64Array(0),
    lastBuffer: new Float64Array(0),
    used: 0,
    runCount: 0,
    readings: new Map(),
  }
}

export function addEntry(
  world: World,
  events: WorldEvent[] | undefined,
  batch?: EventBatch,
  numbers?: Float64Array,
): void {
  const { backlog, readings, runCount } = world.log
  const wasRead = (type?: string): boolean => readings.get(type)?.runCount === runCount
  const isLate =
    wasRead() || (batch?.types.some(({ name }) => wasRead(name)) ?? wasRead(events?.[0].type))
  backlog.push({ origin: world.running, isLate, events, batch, numbers })
}

/** A copy of some numbers that lasts as long as this tick's entries do. */
export function keepNumbers(log: EventLog, numbers: Float64Array): Float64Array {
  const start = log.used
  log.used += numbers.length
  log.buffer = withRoom(log.buffer, log.used)
  log.buffer.set(numbers, start)
  return log.buffer.subarray(start, log.used)
}

/** Starts a tick: drops the entries that every system has had its turn at. */
export function turnLog(log: EventLog): void {
  log.backlog.splice(0, log.tickStart)
  log.answered = Math.max(0, log.answered - log.tickStart)
  log.tickStart = log.shownFrom = log.backlog.length
  const spare = log.lastBuffer
  log.lastBuffer = log.buffer
  log.buffer = spare
  log.used = 0
}

/** Has `events` show nothing until more is reported. Systems still get what they have not read. */
export function hideEvents({ log }: World): void {
  log.shownFrom = log.backlog.length
}

/** Keeps the entries from one on from systems and rules. Looks and sounds still get them. */
export function withholdEvents({ log }: World, from: number): void {
  for (const entry of log.backlog.slice(from)) entry.origin = -1
  log.answered = log.backlog.length
}

type Wanted = (type: string) => boolean

/** With no type, all are wanted. */
export function isOfType(type: string | undefined): Wanted {
  return (each) => type === undefined || each === type
}

/** Adds an entry's events of the wanted types to a list. Says whether it has any such type. */
function collect(world: World, entry: LogEntry, wanted: Wanted, found: WorldEvent[]): boolean {
  const { batch, numbers } = entry
  if (batch && numbers) {
    if (!batch.types.some((type) => wanted(type.name))) return false
    entry.events ??= batch.unpack(numbers, world)
  }
  const before = found.length
  for (const event of entry.events ?? []) if (wanted(event.type)) found.push(event)
  return found.length > before
}

/** The events of the wanted types, from an entry on. */
export function readLog(world: World, from: number, wanted: Wanted): WorldEvent[] {
  const { backlog } = world.log
  const found: WorldEvent[] = []
  for (let i = from; i < backlog.length; i++) collect(world, backlog[i], wanted, found)
  return found
}

function readFresh(world: World, from: number, wanted: Wanted): WorldEvent[] {
  const { backlog, tickStart } = world.log
  const fresh: WorldEvent[] = []
  for (let i = from; i < backlog.length; i++) {
    const entry = backlog[i]
    const isOwn = entry.origin === world.running
    if (i >= tickStart) {
      if (collect(world, entry, wanted, fresh) && isOwn) entry.isLate = false
    } else if (entry.origin > world.running || (isOwn && entry.isLate)) {
      collect(world, entry, wanted, fresh)
    }
  }
  return fresh
}

/** The events of a type, or of all, that have come since the running system's last turn. */
export function readForSystem(world: World, type: string | undefined): readonly WorldEvent[] {
  const { backlog, readings, runCount } = world.log
  const reading = readings.get(type) ?? { runCount: -1, found: [], upTo: 0 }
  if (reading.runCount < 0) readings.set(type, reading)
  if (reading.runCount !== runCount) {
    reading.runCount = runCount
    reading.found = []
    reading.upTo = 0
  }
  // A system may ask once for each of its entities, so it looks at each entry only once.
  if (reading.upTo === backlog.length) return reading.found
  const fresh = readFresh(world, reading.upTo, isOfType(type))
  if (fresh.length > 0) reading.found = reading.found.concat(fresh)
  reading.upTo = backlog.length
  return reading.found
}
