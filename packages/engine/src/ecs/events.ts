import type { NameTypes } from '../schema/field-types.ts'
import { IS_PRODUCTION } from '../schema/production.ts'
import { addEntry, isOfType, keepNumbers, readLog } from './event-log.ts'
import { readForSystem } from './event-reading.ts'
import { isStepping } from './running.ts'
import type { Subject } from './spawn.ts'
import type { World } from './world.ts'

/** Something that happened in a tick. It is plain data. */
export interface WorldEvent {
  readonly type: string
  readonly [field: string]: unknown
}

/** What a rule's `of` can say about a kind of event. */
export interface EventOptions<Payload = never> {
  /** The entities that it is about. By default that is its `entity`; false says that it has none. */
  readonly subjects?: false | ((event: Payload) => Subject[])
  /** A field whose text `of` may also name. */
  readonly topic?: string
}

/** A kind of event, and the type of what it carries. */
export interface EventType<Name extends string = string, Payload extends object = object>
  extends EventOptions {
  readonly kind: 'event'
  readonly name: Name
  /** Never set: it only holds the type. */
  readonly payload?: Payload
}

/** A payload with a game's own names in the fields that hold a prefab, and in a status beside one. */
type WithOwnNames<Payload, V extends NameTypes> = {
  [Key in keyof Payload]: string extends Payload[Key]
    ? Key extends 'prefab' | 'prefabA' | 'prefabB'
      ? V['prefab'] | ''
      : [Key, 'prefab'] extends ['status', keyof Payload]
        ? V['status']
        : Payload[Key]
    : Payload[Key]
}

/** The events of one kind, as `events` gives them. */
export type EventOf<Type extends EventType> = Readonly<
  { type: Type['name'] } & NonNullable<Type['payload']>
>

/** The same, in a game whose names are known. */
export type EventIn<V extends NameTypes, Type extends EventType> = WithOwnNames<EventOf<Type>, V>

/** Events that are reported as numbers, and made into objects only if someone reads them. */
export interface EventBatch {
  readonly kind: 'batch'
  readonly types: readonly EventType[]
  unpack(numbers: Float64Array, world: World): WorldEvent[]
}

/**
 * Declares a kind of event. A game lists its own under `events`. The second call takes the payload's
 * type: `defineEvent('chomp')<{ points: number }>()`.
 */
export function defineEvent<const Name extends string>(
  name: Name,
): <Payload extends object = Record<never, never>>(
  options?: EventOptions<Payload>,
) => EventType<Name, Payload> {
  return (options) => ({ kind: 'event', name, ...options })
}

/** Declares a batch, for events that come by the hundred. A mechanic lists it under `state`. */
export function defineEventBatch(parts: Omit<EventBatch, 'kind'>): EventBatch {
  return { kind: 'batch', ...parts }
}

/** Reports an event to every system, to the rules, and to whoever reads it after the tick. */
export function emit<Payload extends object>(
  world: World,
  type: EventType<string, Payload>,
  payload: NoInfer<Payload>,
): void {
  addEntry(world, [Object.assign({}, payload, { type: type.name })])
}

/** Reports a batch of events. The numbers are copied. */
export function emitBatch(world: World, batch: EventBatch, numbers: Float64Array): void {
  if (!IS_PRODUCTION && !world.blueprint.listed.includes(batch)) {
    throw new Error("This batch is not part of the game. List it under a mechanic's state.")
  }
  addEntry(world, undefined, batch, keepNumbers(world.log, numbers))
}

/**
 * In a system: what has been reported since it last ran, so that it sees each event once, whatever
 * its phase. Outside one: what the last tick reported. Either way they are in order.
 */
export function events(world: World): readonly WorldEvent[]
/** The same, of one kind only. */
export function events<Type extends EventType>(world: World, type: Type): readonly EventOf<Type>[]
export function events(world: World, type?: EventType): readonly object[] {
  if (isStepping(world)) return readForSystem(world, type?.name)
  return readLog(world, world.log.shownFrom, isOfType(type?.name))
}
