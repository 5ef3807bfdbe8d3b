import {
  Arena,
  borrowColumns,
  Collider,
  type Entity,
  encode,
  findAll,
  get,
  is,
  length,
  ownerOf,
  Position,
  query,
  raycast,
  resource,
  runOf,
  slotOf,
  status,
  type Vector,
  type World,
} from '@orrery/engine'

/** Rounding may sink a ship this far into what it slides along, in pixels. */
const SLACK = 0.01

// These run in every tick, and `get` would decode the whole collider.
const radiusOf = (world: World, craft: Entity): number =>
  borrowColumns(world, Collider).radius[slotOf(world, craft)] - SLACK

/** Whether a circle may reach into a wall. It is exact for upright boxes, and spares nearly every cast. */
function mayMeetWall(world: World, { x, y }: Vector, radius: number): boolean {
  const position = borrowColumns(world, Position)
  const { layer, shape, width, height, angle, offsetX, offsetY } = borrowColumns(world, Collider)
  const wallLayer = encode(world, Collider.fields.layer, 'wall')
  const box = encode(world, Collider.fields.shape, 'box')
  for (const slot of query(world, [Collider])) {
    if (layer[slot] !== wallLayer) continue
    const across = Math.abs(position.x[slot] + offsetX[slot] - x) - width[slot] / 2
    const down = Math.abs(position.y[slot] + offsetY[slot] - y) - height[slot] / 2
    const isUprightBox = shape[slot] === box && angle[slot] === 0
    if (!isUprightBox || length(Math.max(across, 0), Math.max(down, 0)) <= radius + SLACK / 2)
      return true
  }
  return false
}

export const invariants: Record<string, (world: World) => boolean> = {
  'no ship is in a wall that blocks it': (world) =>
    findAll(world, 'craft').every((craft) => {
      const [place, radius] = [get(world, craft, Position), radiusOf(world, craft)]
      if (!mayMeetWall(world, place, radius) || is(world, craft, 'phaser')) return true
      return !raycast(world, place, place, { radius, layers: ['wall'] })
    }),

  'no ship is out of bounds': (world) =>
    findAll(world, 'craft').every((craft) => {
      const { width, height } = resource(world, Arena)
      const { x, y } = get(world, craft, Position)
      return Math.min(x, y, width - x, height - y) > radiusOf(world, craft)
    }),

  'each pilot has one ship or one lifeboat': (world) => {
    const owners = findAll(world, 'crewed').map((craft) => ownerOf(world, craft))
    return (
      runOf(world).players.every((each) => owners.filter((owner) => owner === each).length === 1) ||
      status(world).outcome !== 'playing'
    )
  },
}
