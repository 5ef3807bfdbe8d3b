// When collision turns a parent, its children turn at the same moment. So a child touches nothing
// beyond the wall that stopped its parent.

import { borrowColumns, presence } from '../../ecs/columns.ts'
import { slotCount } from '../../ecs/handle.ts'
import { defineCache, stateOf } from '../../ecs/private-state.ts'
import { TICKS_PER_SECOND } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { Collider } from '../collision/shapes/collider.ts'
import { replacePath } from '../collision/solver/paths.ts'
import type { ShapeProxy } from '../collision/solver/proxy.ts'
import { proxyOf, type Solver, SolverCache } from '../collision/solver/solver.ts'
import { noteBend } from '../collision/solver/trajectory.ts'
import { Body } from '../movement/components.ts'
import { Attachment } from './attachment.ts'
import { type Families, familiesOf } from './families.ts'

/** An entity's own path, where a proxy has that of its collider's centre. */
type Path = Pick<ShapeProxy, 'x' | 'y' | 'dx' | 'dy' | 'since' | 'turnCount'>

/**
 * A child follows only this many of its parent's turns in a tick, and is put right afterwards. A solid
 * one pushes bodies that may turn its parent again, which would go on and on.
 */
const MOST_TURNS = { solid: 2, sensor: 32 }

function steer(solver: Solver, child: ShapeProxy, { x, y, dx, dy, since, turnCount }: Path): void {
  if (child.turnCount >= (child.blocks === 0 ? MOST_TURNS.sensor : MOST_TURNS.solid)) return
  if (turnCount > 0) noteBend(child, x + dx * since + child.offsetX, y + dy * since + child.offsetY)
  Object.assign(child, { x: x + child.offsetX, y: y + child.offsetY, dx, dy, since })
  child.vx = dx * TICKS_PER_SECOND
  child.vy = dy * TICKS_PER_SECOND
  child.isChanged = true
  replacePath(solver, child)
}

function carryChildren(
  solver: Solver,
  children: Map<number, number[]>,
  parent: number,
  path: Path,
): void {
  const { offsetX, offsetY, lastX, lastY } = borrowColumns(solver.world, Attachment)
  for (const slot of children.get(parent) ?? []) {
    const own = {
      ...path,
      x: path.x + lastX[slot],
      y: path.y + lastY[slot],
      dx: path.dx + offsetX[slot] - lastX[slot],
      dy: path.dy + offsetY[slot] - lastY[slot],
    }
    // A collider's new path comes back through the solver, for its own children.
    if (presence(solver.world, Collider)[slot]) steer(solver, proxyOf(solver, slot), own)
    else carryChildren(solver, children, slot, own)
  }
}

const Carrier = defineCache((world) => {
  const solver = stateOf(world, SolverCache)
  const carrier = { children: new Map<number, number[]>() }
  solver.carry = ({ slot, x, y, offsetX, offsetY, dx, dy, since, turnCount }) => {
    if (!carrier.children.has(slot)) return
    carryChildren(solver, carrier.children, slot, {
      x: x - offsetX,
      y: y - offsetY,
      dx,
      dy,
      since,
      turnCount,
    })
  }
  return carrier
})

/** The roots as the contact filter takes them: negative throughout a family in which a body carries a solid. */
function signRoots(world: World, { order, roots }: Families): Int32Array {
  if (order.length === 0) return roots
  const [hasBody, hasCollider] = [presence(world, Body), presence(world, Collider)]
  const { sensor } = borrowColumns(world, Collider)
  const carried = order.filter((slot) => hasCollider[slot] && !sensor[slot] && hasBody[roots[slot]])
  if (carried.length === 0) return roots
  const signed = roots.slice()
  for (const slot of carried) signed[roots[slot]] = -roots[slot]
  for (const slot of order) signed[slot] = signed[roots[slot]] || roots[slot]
  return signed
}

/** The system: tells collision of this tick's families. */
export function introduceFamilies(world: World): void {
  const families = familiesOf(world)
  stateOf(world, Carrier).children = families.childrenOf
  const { statics } = stateOf(world, SolverCache)
  const [before, roots] = [statics.roots, signRoots(world, families)]
  if (before === roots) return
  statics.roots = roots
  // One that joins or leaves a family ends or begins touches, even if it stands still.
  for (let slot = 1; slot < slotCount(world); slot++) {
    if ((before?.[slot] ?? 0) !== (roots[slot] ?? 0)) statics.written.add(slot)
  }
}
