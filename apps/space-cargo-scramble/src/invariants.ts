import {
  Arena,
  borrowColumns,
  Collider,
  type Entity,
  findAll,
  get,
  is,
  ownerOf,
  Position,
  raycast,
  resource,
  runOf,
  slotOf,
  status,
  type World,
} from '@orrery/engine'

/** Rounding may sink a ship this far into what it slides along, in pixels. */
const SLACK = 0.01

// These run in every tick, and `get` would decode the whole collider.
const radiusOf = (world: World, craft: Entity): number =>
  borrowColumns(world, Collider).radius[slotOf(world, craft)] - SLACK

export const invariants: Record<string, (world: World) => boolean> = {
  'no ship is in a wall that blocks it': (world) =>
    findAll(world, 'craft').every((craft) => {
      if (is(world, craft, 'phaser')) return true
      const place = get(world, craft, Position)
      return !raycast(world, place, place, { radius: radiusOf(world, craft), layers: ['wall'] })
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
