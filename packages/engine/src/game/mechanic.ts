import type { Component } from '../ecs/component.ts'
import type { EventType } from '../ecs/events.ts'
import type { Resource } from '../ecs/resource.ts'
import type { System } from '../ecs/world.ts'
import type { Phase } from './built-ins.ts'
import type { Effect } from './effect.ts'

/** Declarations and systems that belong together. */
export interface MechanicParts {
  readonly components?: readonly Component[]
  readonly resources?: readonly Resource[]
  readonly events?: readonly EventType[]
  readonly effects?: readonly Effect[]
  readonly systems?: { readonly [Name in Phase]?: readonly System[] }
}

/** The same, as a game lists it under `mechanics`. */
export interface Mechanic extends MechanicParts {
  readonly kind: 'mechanic'
}

/** Bundles declarations and systems, so that a game takes them in with one word. */
export function defineMechanic<const Parts extends MechanicParts>(
  parts: Parts,
): Parts & { readonly kind: 'mechanic' } {
  return { kind: 'mechanic', ...parts }
}

/** The declarations of one kind that some mechanics make, as a union. */
export type Declared<Parts, Key extends keyof MechanicParts> = Parts extends {
  readonly [Name in Key]: readonly (infer Item)[]
}
  ? Item
  : never
