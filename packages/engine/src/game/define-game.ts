import type { Component } from '../ecs/component.ts'
import type { EventType } from '../ecs/events.ts'
import type { Resource } from '../ecs/resource.ts'
import type { Action } from '../systems/input/actions.ts'
import { type Compiled, compile } from './compile.ts'
import type { GameData, Prefab, Status, Vocabulary, VocabularyOf } from './definition.ts'
import type { Effect } from './effect.ts'
import type { Mechanic } from './mechanic.ts'

/** A checked definition. It holds no state: `createWorld` starts a run of it. */
export interface Game<V extends Vocabulary = Vocabulary> {
  readonly id: string
  readonly version: number
  /** Its actions, the four directions first. */
  readonly actions: readonly Action[]
  /** The name of each level; empty where it has none. */
  readonly levels: readonly string[]
  /** For the engine's own use. */
  readonly compiled: Compiled
  /** Never set: it only holds the game's names as types. */
  readonly vocabulary?: V
}

type Own<Components, Resources, Events, Effects> = {
  components: Components
  resources: Resources
  events: Events
  effects: Effects
}

/** The parts of a definition that declare names. Only the names are inferred from them. */
type Declaring<V extends Vocabulary, PrefabName extends string, StatusName extends string, Tag> = {
  readonly prefabs?: Record<PrefabName, NoInfer<Prefab<V>> & { readonly tags?: readonly Tag[] }>
  readonly statuses?: Record<StatusName, NoInfer<Status<V>> & { readonly tags?: readonly Tag[] }>
} & NoInfer<GameData<V>>

/** Checks a game's definition. If it is faulty, throws a `DataError` that lists every fault. */
export function defineGame<
  const PrefabName extends string = never,
  const Tag extends string = never,
  const StatusName extends string = never,
  const Layer extends string = never,
  Mechanics extends readonly Mechanic[] = [],
  Components extends readonly Component[] = [],
  Resources extends readonly Resource[] = [],
  Actions extends readonly Action[] = [],
  Events extends readonly EventType[] = [],
  Effects extends readonly Effect[] = [],
>(
  definition: {
    /** The collision layers besides `default`. */
    readonly layers?: readonly Layer[]
    readonly mechanics?: Mechanics
    readonly components?: Components
    readonly resources?: Resources
    readonly actions?: Actions
    readonly events?: Events
    readonly effects?: Effects
  } & Declaring<
    VocabularyOf<
      PrefabName,
      Tag,
      StatusName,
      Layer,
      Actions[number],
      Mechanics[number] | Own<Components, Resources, Events, Effects>
    >,
    PrefabName,
    StatusName,
    Tag
  >,
): Game<
  NoInfer<
    VocabularyOf<
      PrefabName,
      Tag,
      StatusName,
      Layer,
      Actions[number],
      Mechanics[number] | Own<Components, Resources, Events, Effects>
    >
  >
> {
  return loadGame(definition) as Game<never>
}

/** The same for data whose type is not known, such as parsed JSON. */
export function loadGame(data: unknown): Game {
  const compiled = compile(data)
  return {
    id: compiled.blueprint.id,
    version: (data as GameData).version ?? 1,
    actions: [...compiled.declared.actions.values()],
    levels: compiled.levels.map((level) => level.name),
    compiled,
  }
}
