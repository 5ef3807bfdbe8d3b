import type { Component } from '../ecs/component.ts'
import type { EventBatch, EventType } from '../ecs/events.ts'
import type { State } from '../ecs/private-state.ts'
import type { Resource } from '../ecs/resource.ts'
import type { System, World } from '../ecs/world.ts'
import { type Fault, recordOf } from '../schema/faults.ts'
import type { Names } from '../schema/field-types.ts'
import type { Effect } from './effect.ts'
import type { Section } from './section.ts'
import type { Tagger } from './targets.ts'
import type { TriggerType } from './trigger.ts'

/** The phases of a tick, in order. */
export const PHASES = [
  'input',
  'control',
  'forces',
  'move',
  'collide',
  'react',
  'rules',
  'cleanup',
] as const

/** A part of a tick, in which systems run. */
export type Phase = (typeof PHASES)[number]

/** A rule as a definition writes it, and where. */
export interface WrittenRule {
  readonly path: string
  readonly rule: Readonly<Record<string, unknown>>
}

/** A definition whose form is sound, with its rules and those of its levels in one list. */
export interface Written {
  readonly game: Readonly<Record<string, unknown>>
  readonly rules: readonly WrittenRule[]
  /** Every component that the game has. */
  readonly components: readonly Component[]
}

/** Declarations and systems that belong together. */
export interface MechanicParts {
  /** What other mechanics call it in `before` and `after`. */
  readonly name?: string
  /** The mechanics that it needs. A game that lists this one has them too. */
  readonly requires?: readonly Mechanic[]
  /** The mechanics, by name, whose systems its own run before or after within a phase. */
  readonly before?: readonly string[]
  readonly after?: readonly string[]
  readonly components?: readonly Component[]
  readonly resources?: readonly Resource[]
  readonly events?: readonly EventType[]
  readonly effects?: readonly Effect[]
  readonly triggers?: readonly TriggerType[]
  readonly sections?: readonly Section[]
  /** What is in snapshots, but that a definition cannot set and the inspector does not show. */
  readonly state?: readonly (Resource | State | EventBatch)[]
  /** Names that entities answer to for a while. */
  readonly tagger?: Tagger
  readonly systems?: { readonly [Name in Phase]?: readonly System[] }
  /** Rewrites a definition before it is checked, as maps are turned into placements.
   * A placement's `$source` says where it came from, for faults to name. */
  expand?(
    game: Readonly<Record<string, unknown>>,
    faults: Fault[],
    declared: { readonly components: ReadonlyMap<string, Component>; readonly names: Names },
  ): Readonly<Record<string, unknown>>
  /** Finds data that would do nothing, or the wrong thing, given an empty world of the game. A build for players does not ask. */
  check?(world: World, written: Written): Fault[]
  /** What it hands, by name, to code outside the simulation, so that a game without it ships none of that. */
  readonly provides?: Readonly<Record<string, unknown>>
  /** Runs once a level's entities are gone, and once the next level's are placed. */
  readonly leaveLevel?: System
  readonly enterLevel?: System
}

/** The same, as a game lists it under `mechanics`. */
export interface Mechanic extends MechanicParts {
  readonly kind: 'mechanic'
}

export const isMechanic = (value: unknown): value is Mechanic => recordOf(value).kind === 'mechanic'

/** Bundles declarations and systems, so that a game takes them in with one word. The types of its state stay its own. */
export function defineMechanic<const Parts extends MechanicParts>(
  parts: Parts,
): Mechanic & { readonly [Key in keyof Parts as Exclude<Key, 'state'>]: Parts[Key] } {
  return { kind: 'mechanic', ...parts }
}

/** The declarations of one kind that some mechanics make, with those that they require, as a union. */
export type Declared<Parts, Key extends keyof MechanicParts> = Parts extends unknown
  ?
      | (Parts extends { readonly [Name in Key]: readonly (infer Item)[] } ? Item : never)
      | (Parts extends { readonly requires: readonly (infer Needed)[] }
          ? Declared<Needed, Key>
          : never)
  : never
