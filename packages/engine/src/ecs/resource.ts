import type { Fields, Values } from '../schema/field-types.ts'
import { refuseUnlisted } from './unlisted.ts'
import type { World } from './world.ts'

/** State that belongs to no entity. It is snapshotted and hashed with the rest. */
export interface Resource<
  Name extends string = string,
  Of extends Fields = Fields,
  Shorthand extends string = string,
> {
  readonly kind: 'resource'
  /** The key under which a game or a level gives its starting values. */
  readonly name: Name
  readonly fields: Of
  readonly shorthand?: Shorthand | undefined
  /** A level's resource starts afresh with each level. A run's carries over. */
  readonly scope: 'level' | 'run'
  /** Whether it only decides how things look. Then it is in snapshots, but not the hash or the fingerprint. */
  readonly cosmetic?: boolean
}

/** Declares a resource, by default of the level. A game lists its own under `resources`. */
export function defineResource<
  const Name extends string,
  const Of extends Fields,
  const Shorthand extends keyof Of & string = never,
>(
  name: Name,
  fields: Of,
  options: { scope?: 'level' | 'run'; shorthand?: Shorthand; cosmetic?: boolean } = {},
): Resource<Name, Of, NoInfer<Shorthand>> {
  return { kind: 'resource', name, fields, scope: 'level', ...options }
}

/** Declares the modes of a run, which `createWorld` takes as `options`. List it under `resources`. */
export function defineOptions<const Of extends Fields>(fields: Of): Resource<'options', Of, never> {
  return defineResource('options', fields, { scope: 'run' })
}

/** A resource's live values. Systems change them in place. */
export function resource<Of extends Fields>(world: World, which: Resource<string, Of>): Values<Of> {
  const values = world.resources.get(which)
  if (values) return values as Values<Of>
  return refuseUnlisted(world, 'resource', which?.name)
}
