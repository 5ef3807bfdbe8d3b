import { borrowColumns } from '../../ecs/columns.ts'
import { isAlive, slotBits } from '../../ecs/handle.ts'
import { checkBatch, spawnAt } from '../../ecs/spawn.ts'
import type { World } from '../../ecs/world.ts'
import { defineEffect } from '../../game/effect.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { giveTo, ownerOf } from '../../game/players.ts'
import { random, runOf } from '../../game/run.ts'
import { find, prefabIs } from '../../game/targets.ts'
import { defineTrigger } from '../../game/trigger.ts'
import { between } from '../../math/random.ts'
import { cos, sin, TAU } from '../../math/trig.ts'
import type { Vector } from '../../math/vector.ts'
import type { Entity } from '../../schema/entity.ts'
import { field } from '../../schema/field.ts'
import { Heading } from '../movement/components.ts'
import { SpawnerProgress, Spawners, spawners, startSpawners, stillToCome } from './spawners.ts'

function headingOf(world: World, entity: Entity | undefined): number {
  return entity && isAlive(world, entity)
    ? borrowColumns(world, Heading).angle[slotBits(entity)]
    : 0
}

const Spawn = defineEffect(
  'spawn',
  {
    prefab: field.required(field.name('prefab')),
    at: field.name('target'),
    count: field.int(1, { min: 1, max: 10_000 }),
    /** Sends a lone one along the heading of `at`, and several evenly all round. */
    speed: field.float(0, { min: 0 }),
  },
  {
    shorthand: 'prefab',
    run(world, { prefab, at, count, speed }, cause) {
      // With nowhere to take a place from, the prefab's own position stands.
      const places: readonly ((Vector & { entity?: Entity }) | undefined)[] = at
        ? cause.places(at)
        : [cause.at]
      checkBatch(places.length * count, `A rule that spawns "${prefab}"`)
      for (const place of places) {
        const first = count > 1 ? between(random(world), 0, TAU) : headingOf(world, place?.entity)
        for (let i = 0; i < count; i++) {
          const angle = first + (i / count) * TAU
          const entity = spawnAt(
            world,
            prefab,
            place,
            speed ? { x: cos(angle) * speed, y: sin(angle) * speed } : undefined,
          )
          giveTo(world, entity, place ? ownerOf(world, place.entity as Entity) : cause.player)
        }
      }
    },
  },
)

function isCleared(world: World, name: string): boolean {
  return (
    find(world, name) === undefined &&
    !stillToCome(world).some((prefab) => prefabIs(world, prefab, name))
  )
}

const Cleared = defineTrigger('cleared', field.name('target'), {
  occasion: (world, name) => (isCleared(world, name) ? runOf(world).levelsBegun : 0),
})

export const spawningMechanic = defineMechanic({
  name: 'spawning',
  effects: [Spawn],
  triggers: [Cleared],
  sections: [Spawners],
  state: [SpawnerProgress],
  systems: { react: [spawners] },
  enterLevel: startSpawners,
})
