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
  /** How many systems have been run. */
  runCount: number
  /** Whether the running system has read such events already. It is there once any system has read. */
  wasRead: ((events?: WorldEvent[], batch?: EventBatch) => boolean) | undefined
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
    wasRead: undefined,
  }
}

export function addEntry(
  world: World,
  events: WorldEvent[] | undefined,
  batch?: EventBatch,
  numbers?: Float64Array,
): void {
  const { backlog, wasRead } = world.log
  const isLate = wasRead?.(events, batch) ?? false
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

export type Wanted = (type: string) => boolean

/** With no type, all are wanted. */
export function isOfType(type: string | undefined): Wanted {
  return (each) => type === undefined || each === type
}

/** Adds an entry's events of the wanted types to a list. */
export function collect(world: World, entry: LogEntry, wanted: Wanted, found: WorldEvent[]): void {
  const { batch, numbers } = entry
  if (batch && numbers) {
    if (!batch.types.some((type) => wanted(type.name))) return
    entry.events ??= batch.unpack(numbers, world)
  }
  for (const event of entry.events ?? []) if (wanted(event.type)) found.push(event)
}

/** The events of the wanted types, from an entry on. */
export function readLog(world: World, from: number, wanted: Wanted): WorldEvent[] {
  const { backlog } = world.log
  const found: WorldEvent[] = []
  for (let i = from; i < backlog.length; i++) collect(world, backlog[i], wanted, found)
  return found
}
