// Upgrades that would change nothing.
import type { Component } from '../../ecs/component.ts'
import { Pace, Position, Velocity } from '../../ecs/core.ts'
import { namesOf } from '../../ecs/data.ts'
import { prefabValues } from '../../ecs/spawn.ts'
import type { World } from '../../ecs/world.ts'
import type { Written } from '../../game/mechanic.ts'
import { section } from '../../game/section.ts'
import { prefabIs } from '../../game/targets.ts'
import { type Fault, listOf, recordOf } from '../../schema/faults.ts'
import { Upgrades } from './kinds.ts'

/** What an entity has without its prefab saying so. A child gets its attachment from its parent. */
const UNWRITTEN = [Position.name, Velocity.name, Pace.name, 'attachment']

/** The names of the components that the entities of some prefabs start with. */
function componentsOf(world: World, { game, components }: Written, prefabs: string[]): unknown[] {
  const isGiven = (each: Component): boolean =>
    prefabs.some((prefab) => prefabValues(world, prefab, each))
  const given = components.filter(isGiven).flatMap((each) => [each, ...(each.requires ?? [])])
  const placed = listOf(game.levels)
    .flatMap((level) => listOf(recordOf(level).place).map(recordOf))
    .filter(({ prefab }) => prefabs.includes(String(prefab)))
  return [...UNWRITTEN, ...given.map(({ name }) => name), ...placed.flatMap(Object.keys)]
}

export function checkUpgrades(world: World, written: Written): Fault[] {
  return section(world, Upgrades).flatMap(({ name, affects, changes }) => {
    const prefabs = namesOf(world, 'prefab').filter((prefab) =>
      affects.some((each) => prefabIs(world, prefab, each)),
    )
    const had = componentsOf(world, written, prefabs)
    const missing = changes
      .map(({ component }) => component.name)
      .filter((each) => !had.includes(each))
    return [...new Set(missing)].map((each) => ({
      path: `upgrades.${name}.affects`,
      message: `none of these has a ${each} to change. A child is an entity of its own, so name the one that has it`,
    }))
  })
}
