import { type Entity, get, Lifetime, type World } from '@orrery/engine'

/** A marker brightens when its crate is nearly due. That is all that a player is told of its timer. */
export function isBright(world: World, marker: Entity): boolean {
  return get(world, marker, Lifetime).seconds < 5
}
