import {
  Arena,
  borrowColumns,
  Collider,
  clamp,
  distance,
  effective,
  findAll,
  get,
  Lifetime,
  Position,
  resource,
  slotOf,
  the,
  type Vector,
  type World,
} from '@orrery/engine'

/** Which side of the line from a to b a point is on, as a signed area. */
function side(a: Vector, b: Vector, point: Vector): number {
  return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x)
}

function distanceToLine(start: Vector, end: Vector, point: Vector): number {
  const [x, y] = [end.x - start.x, end.y - start.y]
  const share = clamp(((point.x - start.x) * x + (point.y - start.y) * y) / (x * x + y * y), 0, 1)
  return distance(point, { x: start.x + x * share, y: start.y + y * share })
}

export const invariants: Record<string, (world: World) => boolean> = {
  'the orb is inside the field': (world) => {
    const { width, height } = resource(world, Arena)
    const { x, y } = get(world, the(world, 'orb'), Position)
    return Math.min(x, y, width - x, height - y) > 21.99
  },

  'the orb never passes through a drawn line': (world) => {
    const slot = slotOf(world, the(world, 'orb'))
    const { x, y, fromX, fromY } = borrowColumns(world, Position)
    const [from, to] = [
      { x: fromX[slot], y: fromY[slot] },
      { x: x[slot], y: y[slot] },
    ]
    // A line that has just been drawn across the orb is still easing it out to one side.
    const { seconds } = borrowColumns(world, Lifetime)
    const { x2, y2 } = borrowColumns(world, Collider)
    return findAll(world, 'line').every((entity) => {
      const line = slotOf(world, entity)
      const reach = Math.abs(x2[line]) + Math.abs(to.x - from.x)
      if (seconds[line] >= 2.5 || Math.abs(x[line] - to.x) > reach + 1) return true
      const start = { x: x[line], y: y[line] }
      const end = { x: start.x + x2[line], y: start.y + y2[line] }
      if (side(start, end, from) * side(start, end, to) >= 0) return true
      if (side(from, to, start) * side(from, to, end) > 0) return true
      // An orb that has just grown over a line is taken out round its end, and not straight across.
      return distanceToLine(start, end, from) < effective(world, Collider).radius[slot] - 1
    })
  },
}
