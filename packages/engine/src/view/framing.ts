// Whom a following camera keeps in view, and how far it must zoom out for that.
import type { World } from '../ecs/world.ts'
import { ownerOf, playerCount } from '../game/players.ts'
import { find, findAll } from '../game/targets.ts'
import type { Vector } from '../math/vector.ts'
import type { Entity } from '../schema/entity.ts'
import { drawnPosition, type Frame } from './frame.ts'

/** The box round some entities, in the arena. */
export interface Group {
  readonly middle: Vector
  readonly size: Vector
}

/** The share of the picture that a group may fill, which leaves its members room to see where they go. */
const FILL = 0.7

/** In a run for one it is the first target, unless `wantsAll`. Players at other screens are left out, while one is left here. */
export function targetsOf({ world, viewers }: Frame, target: string, wantsAll: boolean): Entity[] {
  if (!wantsAll && playerCount(world) === 1) return firstOf(world, target)
  const all = findAll(world, target)
  const own = all.filter((entity) => viewers?.includes(ownerOf(world, entity) ?? -1))
  return own.length > 0 ? own : all
}

function firstOf(world: World, target: string): Entity[] {
  const entity = find(world, target)
  return entity === undefined ? [] : [entity]
}

export function groupOf(frame: Frame, entities: readonly Entity[]): Group | undefined {
  if (entities.length === 0) return undefined
  const places = entities.map((entity) => drawnPosition(frame, entity))
  const group = { middle: { x: 0, y: 0 }, size: { x: 0, y: 0 } }
  for (const axis of ['x', 'y'] as const) {
    const least = places.reduce((found, place) => Math.min(found, place[axis]), Infinity)
    const most = places.reduce((found, place) => Math.max(found, place[axis]), -Infinity)
    group.middle[axis] = (least + most) / 2
    group.size[axis] = most - least
  }
  return group
}

/** The greatest zoom at which a group fits a picture. */
export function zoomToFit({ size }: Group, width: number, height: number): number {
  return FILL * Math.min(width / size.x, height / size.y)
}
