// When collision turns a parent, its children turn at the same moment. So a child touches nothing
// beyond the wall that stopped its parent.

import { borrowColumns, presence } from '../../ecs/columns.ts'
import { defineCache, stateOf } from '../../ecs/private-state.ts'
import { TICKS_PER_SECOND } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { Collider } from '../collision/shapes/collider.ts'
import { replacePath } from '../collision/solver/pairing.ts'
import type { ShapeProxy } from '../collision/solver/proxy.ts'
import { proxyOf, type Solver, SolverCache } from '../collision/solver/solver.ts'
import { noteBend } from '../collision/solver/trajectory.ts'
import { Attachment } from './attachment.ts'
import { familiesOf } from './families.ts'

/** An entity's own path, where a proxy has that of its collider's centre. */
type Path = Pick<ShapeProxy, 'x' | 'y' | 'dx' | 'dy' | 'since' | 'turns'>

function steer(solver: Solver, child: ShapeProxy, { x, y, dx, dy, since, turns }: Path): void {
  if (turns > 0) noteBend(child, x + dx * since + child.offsetX, y + dy * since + child.offsetY)
  Object.assign(child, { x: x + child.offsetX, y: y + child.offsetY, dx, dy, since })
  child.velocityX = dx * TICKS_PER_SECOND
  child.velocityY = dy * TICKS_PER_SECOND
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
  solver.carry = ({ slot, x, y, offsetX, offsetY, dx, dy, since, turns }) => {
    if (!carrier.children.has(slot)) return
    carryChildren(solver, carrier.children, slot, {
      x: x - offsetX,
      y: y - offsetY,
      dx,
      dy,
      since,
      turns,
    })
  }
  return carrier
})

/** The system: tells collision of this tick's families. */
export function introduceFamilies(world: World): void {
  const { childrenOf, roots } = familiesOf(world)
  stateOf(world, Carrier).children = childrenOf
  stateOf(world, SolverCache).statics.roots = roots
}
