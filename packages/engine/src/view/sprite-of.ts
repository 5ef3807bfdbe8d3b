import type { Blueprint } from '../ecs/world.ts'
import type { Look } from './look.ts'

/** What the look says for a prefab: under its own name, or else its nearest ancestor's or tag's. */
export function spriteOf(
  look: Look,
  { prefabs }: Blueprint,
  prefab: string,
): NonNullable<Look['sprites']>[string] {
  const sprites = new Map(Object.entries(look.sprites ?? {}))
  const names = [...(prefabs.get(prefab)?.answersTo ?? [])].reverse()
  return [prefab, ...names].map((name) => sprites.get(name)).find(Boolean)
}
