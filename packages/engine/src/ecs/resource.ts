import { quote } from '../schema/faults.ts'
import type { Fields, Values } from '../schema/field-types.ts'
import type { Row } from '../schema/shape.ts'
import { nextId } from './declaration.ts'
import { refuseUnlisted } from './unlisted.ts'
import type { World } from './world.ts'

/** State that belongs to no entity. It is snapshotted and hashed with the rest. */
export interface Resource<
  Name extends string = string,
  Of extends Fields = Fields,
  Shorthand extends string = string,
> {
  readonly kind: 'resource'
  /** @internal */
  readonly id: number
  /** The key under which a game or a level gives its starting values. */
  readonly name: Name
  readonly fields: Of
  readonly shorthand?: Shorthand | undefined
  /** A level's resource starts afresh with each level. A run's carries over. */
  readonly scope: 'level' | 'run'
  /** Whether it only decides how things look. Then it is in snapshots, but not the hash or the fingerprint. */
  readonly cosmetic?: boolean | undefined
  /** Whether each player has their own, unless the game's players `share` it. */
  readonly perPlayer?: boolean | undefined
}

/** Declares a resource, by default of the level. A game lists its own under `resources`. */
export function defineResource<
  const Name extends string,
  const Of extends Fields,
  const Shorthand extends keyof Of & string = never,
>(
  name: Name,
  fields: Of,
  options: Partial<
    Pick<Resource<Name, Of, Shorthand>, 'scope' | 'shorthand' | 'cosmetic' | 'perPlayer'>
  > = {},
): Resource<Name, Of, NoInfer<Shorthand>> {
  const { scope = 'level', shorthand, cosmetic, perPlayer } = options
  return { kind: 'resource', id: nextId(), name, fields, scope, shorthand, cosmetic, perPlayer }
}

/** Declares the modes of a run, which `createWorld` takes as `options`. List it under `resources`. */
export function defineOptions<const Of extends Fields>(fields: Of): Resource<'options', Of, never> {
  return defineResource('options', fields, { scope: 'run' })
}

/** A resource's values for each player. Those who share it have the same object. */
export function rowsOf(world: World, which: Resource): readonly Row[] {
  return (world.byId[which?.id] as Row[]) ?? refuseUnlisted(world, 'resource', which?.name)
}

/** Those rows, each once. Players either all share one, or each have their own. */
export function distinctRows(rows: readonly Row[]): readonly Row[] {
  return rows[0] === rows[1] ? [rows[0]] : rows
}

export function refusePlayer(player: unknown): never {
  throw new Error(`There is no player ${quote(player)}.`)
}

/** A resource's live values, by default player 0's. Systems change them in place. */
export function resource<Of extends Fields>(
  world: World,
  which: Resource<string, Of>,
  player = 0,
): Values<Of> {
  return (rowsOf(world, which)[player] ?? refusePlayer(player)) as Values<Of>
}
