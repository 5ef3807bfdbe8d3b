import { has } from '../../ecs/access.ts'
import { borrowColumns } from '../../ecs/columns.ts'
import { defineComponent } from '../../ecs/component.ts'
import { Velocity } from '../../ecs/core.ts'
import { entityAt } from '../../ecs/handle.ts'
import { query } from '../../ecs/query.ts'
import type { World } from '../../ecs/world.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { atan2 } from '../../math/trig.ts'
import { Heading } from '../movement/components.ts'
import { Knock } from './knock.ts'

/** Keeps an entity's heading along its velocity. At rest, or while it is knocked back, it keeps the last. */
export const FacesTravel = defineComponent('facesTravel', {}, { requires: [Heading] })

function faceTravel(world: World): void {
  const { x, y } = borrowColumns(world, Velocity)
  for (const slot of query(world, [FacesTravel])) {
    if ((x[slot] !== 0 || y[slot] !== 0) && !has(world, entityAt(world, slot), Knock))
      borrowColumns(world, Heading).angle[slot] = atan2(y[slot], x[slot])
  }
}

/** Lets prefabs have `facesTravel`. It looks before collision, so a wall does not turn a ship that slides along it. */
export const facing = defineMechanic({
  name: 'facing',
  components: [FacesTravel],
  systems: { move: [faceTravel] },
})
