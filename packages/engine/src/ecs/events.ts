import type { World } from './world.ts'

/** Something that happened in a tick. */
export interface WorldEvent {
  readonly type: string
  readonly [field: string]: unknown
}

/** A kind of event, and the type of what it carries. */
export interface EventType<Name extends string = string, Payload extends object = object> {
  readonly kind: 'event'
  readonly name: Name
  /** Never set: it only holds the type. */
  readonly payload?: Payload
}

/** The events of one kind, as `events` gives them. */
export type EventOf<Type extends EventType> = Readonly<
  { type: Type['name'] } & NonNullable<Type['payload']>
>

/** Events that are made into objects only if someone reads them. */
export interface EventBatch {
  readonly types: readonly EventType[]
  readonly make: () => WorldEvent[]
  made?: WorldEvent[]
}

/** The events of the current tick. */
export interface EventLog {
  readonly entries: ({ event: WorldEvent } | EventBatch)[]
  all: readonly WorldEvent[] | undefined
  /** How many entries the rules have seen. */
  answered: number
}

/**
 * Declares a kind of event. A game lists its own under `events`. The second call takes the payload's
 * type: `defineEvent('chomp')<{ points: number }>()`.
 */
export function defineEvent<const Name extends string>(
  name: Name,
): <Payload extends object = Record<never, never>>() => EventType<Name, Payload> {
  return () => ({ kind: 'event', name })
}

/** Reports an event to later systems in this tick, to rules, and to whoever reads it after. */
export function emit<Payload extends object>(
  world: World,
  type: EventType<string, Payload>,
  payload: NoInfer<Payload>,
): void {
  world.log.entries.push({ event: { ...payload, type: type.name } })
  world.log.all = undefined
}

export function emitBatch(world: World, batch: EventBatch): void {
  world.log.entries.push(batch)
  world.log.all = undefined
}

/** The events of the wanted types, from an entry of the log on. */
export function readLog(
  world: World,
  from: number,
  wanted: (type: string) => boolean,
): WorldEvent[] {
  const { entries } = world.log
  const found: WorldEvent[] = []
  for (let i = from; i < entries.length; i++) {
    const entry = entries[i]
    if ('event' in entry) {
      if (wanted(entry.event.type)) found.push(entry.event)
    } else if (entry.types.some((type) => wanted(type.name))) {
      entry.made ??= entry.make()
      for (const event of entry.made) if (wanted(event.type)) found.push(event)
    }
  }
  return found
}

/** What the last tick reported, in order. In a system: what this tick has reported so far. */
export function events(world: World): readonly WorldEvent[]
/** The same, of one kind only. */
export function events<Type extends EventType>(world: World, type: Type): readonly EventOf<Type>[]
export function events(world: World, type?: EventType): readonly object[] {
  if (type) return readLog(world, 0, (name) => name === type.name)
  world.log.all ??= readLog(world, 0, () => true)
  return world.log.all
}

export function clearEvents(world: World): void {
  world.log.entries.length = 0
  world.log.answered = 0
  world.log.all = undefined
}
