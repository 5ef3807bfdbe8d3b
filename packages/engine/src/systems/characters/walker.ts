import { borrowColumns } from '../../ecs/columns.ts'
import { defineComponent } from '../../ecs/component.ts'
import { Velocity } from '../../ecs/core.ts'
import { query } from '../../ecs/query.ts'
import type { World } from '../../ecs/world.ts'
import { field } from '../../schema/field.ts'
import { ShapeKind } from '../collision/shapes/collider.ts'
import { effectiveCopy } from '../statuses/effective.ts'
import { Character } from './character.ts'
import { cast } from './feeler.ts'
import type { Characters, Stride } from './stride.ts'

/** Has a character walk by itself, and turn at a wall or a ledge. */
export const Walker = defineComponent(
  'walker',
  {
    speed: field.required(field.float(0, { min: 0 })),
    /** The way that it is going. */
    toward: field.enum(['left', 'right']),
    /** If false, it walks off. */
    turnsAtLedges: field.boolean(true),
  },
  { shorthand: 'speed', requires: [Character] },
)

const sideOf = (toward: number): number => 2 * toward - 1

/** The system: sets each walker going. */
export function walk(world: World): void {
  const { speed, toward } = effectiveCopy(world, Walker)
  const { x } = borrowColumns(world, Velocity)
  for (const slot of query(world, [Walker])) x[slot] = sideOf(toward[slot]) * speed[slot]
}

/** Whether there is no ground under its leading foot, even down a slope. It leaves the feeler a point. */
function isAtLedge({ settings, feeler }: Characters, { body }: Stride, side: number): boolean {
  const point = feeler.probe.a
  Object.assign(point, { kind: ShapeKind.Circle, outline: undefined, halfWidth: 0, halfHeight: 0 })
  point.radius = point.reachX = point.reachY = Math.min(body.reachX, body.reachY) / 16
  feeler.x += side * (body.reachX - point.radius)
  // On a slope it stands on its other corner, and the ground here is lower by up to its width.
  return cast(feeler, 0, body.reachY + 2 * body.reachX + settings.step[body.slot]).length === 0
}

/** Turns a walker that has found its footing, if it can go no further. */
export function turnWalker(world: World, characters: Characters, stride: Stride): void {
  const { toward, turnsAtLedges } = borrowColumns(world, Walker)
  const { floor, wall } = characters.state
  const { slot } = stride.body
  const side = sideOf(toward[slot])
  const isStopped = wall[slot] === side && Math.abs(stride.body.vx) < Math.abs(stride.walk)
  const looksDown = turnsAtLedges[slot] === 1 && floor[slot] !== 0
  if (isStopped || (looksDown && isAtLedge(characters, stride, side))) toward[slot] ^= 1
}
