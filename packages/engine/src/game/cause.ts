import type { EventType, WorldEvent } from '../ecs/events.ts'
import { isAlive } from '../ecs/handle.ts'
import { type Subject, subject } from '../ecs/spawn.ts'
import type { World } from '../ecs/world.ts'
import type { Vector } from '../math/vector.ts'
import type { Entity } from '../schema/entity.ts'
import type { Cause } from './effect.ts'
import { ownerOf } from './players.ts'
import { runOf } from './run.ts'
import { isSpent } from './spent.ts'
import { findAll, is, prefabIs } from './targets.ts'
import type { Awaited } from './trigger.ts'

/** An entity that a trigger calls by a name. */
interface Named extends Subject {
  readonly name: string
}

/** `player` is the one whom the trigger is about, as a press or a lost life is. */
export function createCause(
  world: World,
  event?: WorldEvent,
  named: readonly Named[] = [],
  player?: number,
): Cause {
  const places = (name: string): Subject[] => {
    const own = named.filter((each) => each.name === name)
    if (own.length > 0) return own
    return findAll(world, name)
      .filter((each) => player === undefined || (ownerOf(world, each) ?? player) === player)
      .map((each) => subject(world, each))
  }
  const owners = [...named, event].map((each) => ownerOf(world, each?.entity as Entity))
  return {
    event,
    player: player ?? owners.find((each) => each !== undefined),
    at: typeof event?.x === 'number' ? ({ x: event.x, y: event.y } as Vector) : undefined,
    places,
    entities: (name) =>
      places(name)
        .map((each) => each.entity)
        .filter((entity) => isAlive(world, entity)),
  }
}

/** The entities that an event is about. */
export function subjectsOf(world: World, type: EventType, event: WorldEvent): Subject[] {
  if (type.subjects) return type.subjects(event as never)
  const about = event as unknown as Subject
  if (about.entity === undefined) return []
  const isBare = about.prefab === undefined && isAlive(world, about.entity)
  return [isBare ? subject(world, about.entity) : about]
}

/** Names a subject if it answers to the name. One that is gone is judged by its prefab. */
function tryName(world: World, name: string, { entity, prefab, x, y }: Subject): Named[] {
  if (isAlive(world, entity))
    return is(world, entity, name) ? [{ name, ...subject(world, entity) }] : []
  return prefabIs(world, prefab, name) ? [{ name, entity, prefab, x, y }] : []
}

function matchPair(world: World, names: readonly string[], [a, b]: readonly Subject[]): Named[] {
  for (const [first, second] of b
    ? [
        [a, b],
        [b, a],
      ]
    : []) {
    const named = [...tryName(world, names[0], first), ...tryName(world, names[1], second)]
    if (named.length === 2) return named
  }
  return []
}

/** The cause, if an event is one that is awaited. */
export function matchEvent(
  world: World,
  { about, unlessSpent }: Awaited,
  type: EventType,
  event: WorldEvent,
): Cause | undefined {
  // A game's own event may mean something else by the word.
  const player = runOf(world).verdicts[event.player as number] && (event.player as number)
  if (about.length === 0 || (type.topic && event[type.topic] === about[0]))
    return createCause(world, event, [], player)
  const subjects = subjectsOf(world, type, event)
  if (unlessSpent && subjects.some(({ entity }) => isSpent(world, entity))) return undefined
  const named =
    about.length === 1
      ? subjects.flatMap((each) => tryName(world, about[0], each))
      : matchPair(world, about, subjects)
  return named.length > 0 ? createCause(world, event, named, player) : undefined
}
