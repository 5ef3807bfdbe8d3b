import {
  Arena,
  Collider,
  findAll,
  get,
  is,
  Position,
  raycast,
  resource,
  type World,
} from '@orrery/engine'

/** Rounding may sink a ship this far into what it slides along, in pixels. */
const SLACK = 0.01

export const invariants: Record<string, (world: World) => boolean> = {
  'no ship is in a wall that blocks it': (world) =>
    findAll(world, 'craft').every((craft) => {
      const place = get(world, craft, Position)
      const radius = get(world, craft, Collider).radius - SLACK
      return (
        is(world, craft, 'phaser') || !raycast(world, place, place, { radius, layers: ['wall'] })
      )
    }),

  'no ship is out of bounds': (world) =>
    findAll(world, 'craft').every((craft) => {
      const { width, height } = resource(world, Arena)
      const { x, y } = get(world, craft, Position)
      return Math.min(x, y, width - x, height - y) > get(world, craft, Collider).radius - SLACK
    }),
}
