import type { Component } from '../ecs/component.ts'
import type { World } from '../ecs/world.ts'
import type { Field, NameKind } from '../schema/field-types.ts'
import { IS_PRODUCTION } from '../schema/production.ts'
import { planOf } from './plan.ts'
import { runOf } from './run.ts'

/** A key of a game's or a level's definition that belongs to a mechanic. Its value never changes. */
export interface Section<
  Name extends string = string,
  Of extends Field = Field,
  Scope extends 'game' | 'level' = 'game' | 'level',
> {
  readonly kind: 'section'
  readonly name: Name
  readonly scope: Scope
  /** Its form, which may depend on the game's components. */
  field(components: readonly Component[]): Of
  /** The names that it declares. It is given the data before that is checked. */
  declares?(data: unknown): { readonly [Kind in NameKind]?: readonly string[] }
  /** The part of its value that can change a run, for the fingerprint. By default, all but what it says of cosmetic components. */
  essence?(value: Of['default']): unknown
}

/** Declares a section. A mechanic lists it under `sections`. */
export function defineSection<
  const Name extends string,
  Of extends Field,
  const Scope extends 'game' | 'level',
>(name: Name, parts: Omit<Section<Name, Of, Scope>, 'kind' | 'name'>): Section<Name, Of, Scope> {
  return { kind: 'section', name, ...parts }
}

/** A section's value, with its defaults filled in: the game's, or a level's, by default the present one's. */
export function section<Of extends Field>(
  world: World,
  which: Section<string, Of>,
  level = runOf(world).level,
): Readonly<Of['default']> {
  const { sections } = which.scope === 'game' ? planOf(world) : planOf(world).levels[level]
  if (IS_PRODUCTION || sections.has(which)) return sections.get(which) as Of['default']
  throw new Error(
    `The section "${which.name}" is not part of this game. List it under a mechanic's sections.`,
  )
}
