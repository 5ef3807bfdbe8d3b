import { defineMechanic } from '../game/mechanic.ts'
import { atan2 } from '../math/trig.ts'
import { Heading } from '../systems/movement/components.ts'
import { defineComponent } from '../world/component.ts'
import { Velocity } from '../world/core.ts'
import { writePart } from '../world/parts.ts'
import { query } from '../world/query.ts'
import { columns } from '../world/stores.ts'
import type { World } from '../world/world.ts'

/** Keeps an entity's heading along its velocity. At rest it keeps the last. */
export const FacesTravel = defineComponent(
  'facesTravel',
  {},
  { afterWrite: (world, slot) => writePart(world, slot, Heading, {}) },
)

function faceTravel(world: World): void {
  const { x, y } = columns(world, Velocity)
  for (const slot of query(world, [FacesTravel])) {
    if (x[slot] !== 0 || y[slot] !== 0)
      columns(world, Heading).angle[slot] = atan2(y[slot], x[slot])
  }
}

/** Lets prefabs have `facesTravel`. It looks before collision, so a wall does not turn a ship that slides along it. */
export const facing = defineMechanic({ components: [FacesTravel], systems: { move: [faceTravel] } })
