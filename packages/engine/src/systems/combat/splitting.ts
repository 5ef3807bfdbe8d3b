import { get, has } from '../../ecs/access.ts'
import { defineComponent } from '../../ecs/component.ts'
import { events } from '../../ecs/events.ts'
import { slotOf } from '../../ecs/handle.ts'
import { checkBatch, despawn, spawnAt } from '../../ecs/spawn.ts'
import type { World } from '../../ecs/world.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { giveTo, ownerOf } from '../../game/players.ts'
import { random } from '../../game/run.ts'
import { between } from '../../math/random.ts'
import { cos, sin, TAU } from '../../math/trig.ts'
import { field } from '../../schema/field.ts'
import { effective } from '../statuses/effective.ts'
import { Died } from './health.ts'
import { healthKeeping } from './health-keeping.ts'

/** When its health runs out, it is replaced by pieces that fly apart. */
export const Splits = defineComponent('splits', {
  into: field.required(field.name('prefab')),
  count: field.int(2, { min: 1, max: 1000 }),
  speed: field.float(100, { min: 0 }),
  /** How far from its centre the pieces start. */
  spread: field.float(0, { min: 0 }),
})

function split(world: World): void {
  const deaths = events(world, Died)
  if (deaths.length === 0) return
  const broken = deaths.filter(({ entity }) => has(world, entity, Splits))
  const pieces = broken.reduce((sum, { entity }) => sum + get(world, entity, Splits).count, 0)
  checkBatch(pieces, 'Splitting')
  for (const { entity, x, y } of broken) {
    if (!has(world, entity, Splits)) continue
    const { into, count } = get(world, entity, Splits)
    const slot = slotOf(world, entity)
    const [speed, spread] = [
      effective(world, Splits).speed[slot],
      effective(world, Splits).spread[slot],
    ]
    const first = between(random(world), 0, TAU)
    despawn(world, entity)
    for (let i = 0; i < count; i++) {
      const [across, down] = [cos(first + (i / count) * TAU), sin(first + (i / count) * TAU)]
      const piece = spawnAt(
        world,
        into,
        { x: x + across * spread, y: y + down * spread },
        { x: across * speed, y: down * speed },
      )
      giveTo(world, piece, ownerOf(world, entity))
    }
  }
}

/** Lets prefabs with `health` have `splits`. */
export const splitting = defineMechanic({
  name: 'splitting',
  requires: [healthKeeping],
  components: [Splits],
  systems: { cleanup: [split] },
})
