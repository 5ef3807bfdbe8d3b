import type { WorldEvent } from '../ecs/events.ts'
import { isAlive } from '../ecs/handle.ts'
import { resource } from '../ecs/resource.ts'
import { type Subject, subject } from '../ecs/spawn.ts'
import { toTicks } from '../ecs/time.ts'
import type { World } from '../ecs/world.ts'
import type { Vector } from '../math/vector.ts'
import type { Entity } from '../schema/entity.ts'
import type { TouchDetails } from '../systems/collision/contacts/events.ts'
import { wasPressed } from '../systems/input/input.ts'
import { Score } from '../systems/score/score.ts'
import { stillToCome } from '../systems/spawning/spawners.ts'
import { find, findAll, is, prefabIs } from '../systems/statuses/matching.ts'
import type { Trigger } from './definition.ts'
import type { Cause } from './effect.ts'
import { Run } from './run.ts'
import { isSpent } from './spent.ts'

/** An entity that a trigger calls by a name. */
interface Named extends Subject {
  readonly name: string
}

/** The type of event that a trigger waits for, if it waits for one. */
export function awaitedEvent(on: Trigger): string | undefined {
  return on.touch ? 'touch' : on.touchEnd ? 'touchEnd' : on.event
}

export function createCause(world: World, event?: WorldEvent, named: readonly Named[] = []): Cause {
  const places = (name: string): Subject[] => {
    const own = named.filter((each) => each.name === name)
    return own.length > 0 ? own : findAll(world, name).map((entity) => subject(world, entity))
  }
  return {
    event,
    at: typeof event?.x === 'number' ? ({ x: event.x, y: event.y } as Vector) : undefined,
    places,
    entities: (name) =>
      places(name)
        .map((each) => each.entity)
        .filter((entity) => isAlive(world, entity)),
  }
}

/** Names an entity from an event if it answers to the name. One that is gone is judged by its prefab. */
function tryName(world: World, name: string, entity: Entity, prefab: string, at: Vector): Named[] {
  if (isAlive(world, entity))
    return is(world, entity, name) ? [{ ...subject(world, entity), name }] : []
  return prefabIs(world, prefab, name) ? [{ entity, prefab, x: at.x, y: at.y, name }] : []
}

function matchPair(
  world: World,
  names: readonly string[],
  touch: TouchDetails,
): Named[] | undefined {
  for (const [first, second] of [names, [names[1], names[0]]]) {
    const a = tryName(world, first, touch.a, touch.prefabA, touch)
    const b = a.length > 0 ? tryName(world, second, touch.b, touch.prefabB, touch) : []
    if (b.length > 0) return [...a, ...b]
  }
  return undefined
}

function matchSubject(world: World, name: string, event: WorldEvent): Named[] | undefined {
  if (event.status === name) return []
  if (event.entity === undefined) return undefined
  const about = event as unknown as Subject
  const named = tryName(world, name, about.entity, about.prefab, about)
  return named.length > 0 ? named : undefined
}

/** The cause, if this event sets the trigger off. */
export function matchEvent(world: World, on: Trigger, event: WorldEvent): Cause | undefined {
  if (event.type !== awaitedEvent(on)) return undefined
  const touch = event as unknown as TouchDetails
  if (on.touch && (isSpent(world, touch.a) || isSpent(world, touch.b))) return undefined
  const pair = on.touch ?? on.touchEnd
  const named = pair
    ? matchPair(world, pair, touch)
    : on.of
      ? matchSubject(world, on.of, event)
      : []
  return named && createCause(world, event, named)
}

/**
 * For a trigger that is a condition: 0 while it does not hold, and otherwise a number that stays the
 * same for as long as it is the same occasion.
 */
export function occasionOf(world: World, on: Trigger): number {
  const { tick, levelTick, levelsBegun } = resource(world, Run)
  if (on.press) return wasPressed(world, { name: on.press }) ? tick : 0
  if (on.every !== undefined) return levelTick % toTicks(on.every) === 0 ? tick : 0
  if (on.time !== undefined) return levelTick >= toTicks(on.time) ? levelsBegun : 0
  if (on.score !== undefined) return resource(world, Score).points >= on.score ? 1 : 0
  return on.cleared && isCleared(world, on.cleared) ? levelsBegun : 0
}

function isCleared(world: World, name: string): boolean {
  return (
    find(world, name) === undefined &&
    !stillToCome(world).some((prefab) => prefabIs(world, prefab, name))
  )
}
