// What a character would accept, and then not do.
import type { Component } from '../../ecs/component.ts'
import { namesOf } from '../../ecs/data.ts'
import { prefabValues } from '../../ecs/spawn.ts'
import type { World } from '../../ecs/world.ts'
import type { Written } from '../../game/mechanic.ts'
import { type Fault, listOf, recordOf } from '../../schema/faults.ts'
import { Body } from '../movement/components.ts'
import { Character } from './character.ts'

const UPSIDE_DOWN = 'a character stands only on what is below it, so its gravity cannot pull up'

function isCharacter(world: World, prefab: string, components: readonly Component[]): boolean {
  return components.some(
    (each) =>
      [each, ...(each.requires ?? [])].includes(Character) && prefabValues(world, prefab, each),
  )
}

export function checkCharacters(world: World, { game, components }: Written): Fault[] {
  const pulls = [game, ...listOf(game.levels)].map((each) =>
    Number(recordOf(recordOf(each).gravity).y),
  )
  return namesOf(world, 'prefab').flatMap((prefab) => {
    const body = isCharacter(world, prefab, components) && prefabValues(world, prefab, Body)
    if (!body) return []
    const path = `prefabs.${prefab}.body`
    if (pulls.some((pull) => pull * body.gravity < 0)) return { path, message: UPSIDE_DOWN }
    const message =
      'friction never acts on a character. Give its control a thrust, for how soon it stops'
    return body.friction > 0 ? { path: `${path}.friction`, message } : []
  })
}
