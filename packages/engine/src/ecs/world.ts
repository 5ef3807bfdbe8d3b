import { createWorld as createBitecsWorld } from 'bitecs'
import type { Names, NameTypes } from '../schema/field-types.ts'
import type { Schema } from '../schema/schema.ts'
import { completeFields, type Row } from '../schema/shape.ts'
import { openToBitecs } from './bitecs-access.ts'
import { capacityFor, type RetiredColumn } from './capacity.ts'
import type { ColumnSet } from './columns.ts'
import type { Component } from './component.ts'
import type { Slots } from './entities.ts'
import { createEventLog, type EventLog } from './event-log.ts'
import type { EventBatch } from './events.ts'
import type { Parts } from './parts.ts'
import type { PrefabIndex } from './prefab-index.ts'
import type { State } from './private-state.ts'
import { createQueryCache, type QueryCache } from './query.ts'
import type { Resource } from './resource.ts'
import { BETWEEN_TICKS } from './running.ts'

/** A step of the simulation: a plain function of the world, with no state of its own. */
export type System = (world: World) => void

/** A prefab, merged with those it extends. */
export interface Template {
  readonly name: string
  readonly parts: Parts
  /** @internal Its own name, its ancestors' and its tags. */
  readonly answersTo: ReadonlySet<string>
}

/** How many play a game, and what they have in common. */
export interface Players {
  readonly min: number
  readonly max: number
  /** The resources of which they have one between them, such as the score. */
  readonly share: readonly string[]
  /** Whether they win and lose as one. */
  readonly together: boolean
}

/** All that the worlds of one game share. It never changes. */
export interface Blueprint {
  readonly id: string
  readonly names: Names
  readonly players: Players
  readonly components: ReadonlyMap<string, Component>
  readonly resources: readonly Resource[]
  /** @internal The components that are relations. */
  readonly relations: readonly Component[]
  /** @internal All that the mechanics list under `state`. */
  readonly listed: readonly (Resource | State | EventBatch)[]
  readonly prefabs: ReadonlyMap<string, Template>
  /** @internal The check on components as `spawn` and `set` take them. */
  readonly partsSchema: Schema
  readonly systems: readonly System[]
}

/**
 * One run of a game. Use it through the engine's functions; its fields may change in any release.
 * It is also a bitECS world, which bitECS's own functions can read but not write.
 */
export interface World<V extends NameTypes = NameTypes> {
  /**
   * Never set: it only holds the game's names as types. It is a method so that a plain `World`, which
   * takes any name, and one with names each pass for the other.
   */
  vocabulary?(names: V): void
  /** @internal */
  readonly blueprint: Blueprint
  /** The bitECS world that the engine writes to. */
  readonly ecs: object
  /** @internal */
  readonly slots: Slots
  /** @internal */
  readonly columnSets: Map<Component, ColumnSet>
  /** @internal By player. */
  readonly resources: Map<Resource, Row[]>
  /** @internal By a declaration's id: a component's columns, a resource's rows, a state or a cache. */
  readonly byId: unknown[]
  /** @internal */
  readonly queries: QueryCache
  /** @internal */
  prefabIndex: PrefabIndex | undefined
  /** @internal */
  readonly log: EventLog
  /** @internal Columns that were replaced, and have not been checked for stray writes yet. */
  readonly retired: RetiredColumn[]
  /** @internal The number of the system that is running. */
  running: number
}

function createRows({ players }: Blueprint, which: Resource): Row[] {
  const rows = Array.from({ length: players.max }, () => completeFields(which, {}))
  return which.perPlayer && !players.share.includes(which.name) ? rows : rows.fill(rows[0])
}

/** A world with no entities, and every resource at its default. */
export function createBlankWorld(blueprint: Blueprint): World {
  const capacity = capacityFor(1)
  const world: World = {
    blueprint,
    ecs: createBitecsWorld(),
    slots: {
      capacity,
      // bitECS counts from 1, so slot 0 stays empty.
      end: 1,
      searchFrom: 1,
      use: new Uint8Array(capacity),
      generation: new Uint32Array(capacity),
      parked: new Uint8Array(capacity),
      timesParked: 0,
      held: [],
    },
    columnSets: new Map(),
    resources: new Map(blueprint.resources.map((each) => [each, createRows(blueprint, each)])),
    byId: [],
    queries: createQueryCache(),
    prefabIndex: undefined,
    log: createEventLog(),
    retired: [],
    running: BETWEEN_TICKS,
  }
  for (const [{ id }, rows] of world.resources) world.byId[id] = rows
  openToBitecs(world)
  return world
}
