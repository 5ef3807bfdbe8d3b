import { IS_PRODUCTION } from '../schema/production.ts'
import type { World } from './world.ts'

/** Throws for a declaration that code has used, but that the game does not list. */
export function refuseUnlisted(world: World, kind: string, name: string): never {
  const remedy = IS_PRODUCTION
    ? ''
    : ` ${world.blueprint.names.whereIs?.(kind, name) ?? `List it under ${kind}s.`}`
  throw new Error(`The ${kind} "${name}" is not part of this game.${remedy}`)
}
