import { borrowColumns } from '../ecs/columns.ts'
import { Position } from '../ecs/core.ts'
import { slotOf } from '../ecs/handle.ts'
import type { World } from '../ecs/world.ts'
import { lerp, type Vector } from '../math/vector.ts'
import type { Entity } from '../schema/entity.ts'
import type { NameTypes } from '../schema/field-types.ts'

/** One picture's worth of time. */
export interface Frame<V extends NameTypes = NameTypes> {
  readonly world: World<V>
  /** How far the picture is from the tick before the last to the last, from 0 to 1. */
  readonly between: number
  /** Seconds on the view's clock, which stops in a pause; and how many since the last frame. */
  readonly time: number
  readonly elapsed: number
  /** Whether this is the first picture of a run. */
  readonly isFirst: boolean
  /** Whether the field is turned a quarter clockwise, to fill an upright screen. */
  readonly turned: boolean
  /** How many of the picture's units a narrow screen cuts off its left side, and as many off its right. */
  readonly cropped: number
  /** How many of the picture's units a pixel of the canvas takes. */
  readonly pixel: number
  /** The players at this screen, where others play at screens of their own. */
  readonly viewers?: readonly number[] | undefined
  /** Whether the player has asked for less motion. */
  readonly reducedMotion: boolean
  /** Online, by slot: how far from its position an entity is drawn while a correction is smoothed. */
  readonly offsets?: ReadonlyMap<number, Vector> | undefined
}

/** Where an entity is in this picture, in the arena. */
export function drawnPosition(
  { world, between, offsets }: Pick<Frame, 'world' | 'between' | 'offsets'>,
  entity: Entity,
): Vector {
  const slot = slotOf(world, entity)
  const { x, y, fromX, fromY } = borrowColumns(world, Position)
  const place = { x: lerp(fromX[slot], x[slot], between), y: lerp(fromY[slot], y[slot], between) }
  shift(place, offsets?.get(slot))
  return place
}

/** Moves a place by one of a frame's offsets, if there is one. */
export function shift(place: { x: number; y: number }, offset: Vector | undefined): void {
  if (!offset) return
  place.x += offset.x
  place.y += offset.y
}
