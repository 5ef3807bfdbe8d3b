import type { Component } from '../ecs/component.ts'
import type { EventType } from '../ecs/events.ts'
import type { Resource } from '../ecs/resource.ts'
import type { Effect } from '../game/effect.ts'
import type { Mechanic } from '../game/mechanic.ts'
import { type Game, loadGame } from './defaults.ts'
import type { GameData, Level, Prefab, Status, Vocabulary, VocabularyOf } from './definition.ts'
import type { Action } from './input/actions.ts'

type Own<Components, Resources, Events, Effects> = {
  components: Components
  resources: Resources
  events: Events
  effects: Effects
}

/** The parts of a definition that declare names. Only the names are inferred from them. */
type Declaring<
  V extends Vocabulary,
  PrefabName extends string,
  StatusName extends string,
  Tag,
  LevelName,
> = {
  readonly prefabs?: Record<PrefabName, NoInfer<Prefab<V>> & { readonly tags?: readonly Tag[] }>
  readonly statuses?: Record<StatusName, NoInfer<Status<V>> & { readonly tags?: readonly Tag[] }>
  readonly levels?: readonly (NoInfer<Level<V>> & { readonly name?: LevelName })[]
} & NoInfer<Omit<GameData<V>, 'levels'>>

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
  const LevelName extends string = string,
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
      LevelName,
      Actions[number],
      Mechanics[number] | Own<Components, Resources, Events, Effects>
    >,
    PrefabName,
    StatusName,
    Tag,
    LevelName
  >,
): Game<
  NoInfer<
    VocabularyOf<
      PrefabName,
      Tag,
      StatusName,
      Layer,
      LevelName,
      Actions[number],
      Mechanics[number] | Own<Components, Resources, Events, Effects>
    >
  >
> {
  return loadGame(definition) as Game<never>
}
