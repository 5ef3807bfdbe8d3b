// What a game looks like to its author, as types.

import type { ComponentInput } from '../ecs/access.ts'
import type { Component } from '../ecs/component.ts'
import type { EventType } from '../ecs/events.ts'
import type { Resource } from '../ecs/resource.ts'
import type { System } from '../ecs/world.ts'
import type { core } from '../game/core.ts'
import type { Effect } from '../game/effect.ts'
import type { Declared, MechanicParts, Phase } from '../game/mechanic.ts'
import type { playersMechanic } from '../game/players.ts'
import type { Section } from '../game/section.ts'
import type { TriggerType } from '../game/trigger.ts'
import type { InputOf, Inputs, NameTypes, WithNames } from '../schema/field-types.ts'
import type { Action } from '../systems/input/actions.ts'
import type { SPAWNER_FIELDS } from '../systems/spawning/spawners.ts'
import type { DEFAULT_MECHANICS } from './defaults.ts'
import type { DIRECTIONS } from './input/actions.ts'

type DefaultMechanic = typeof core | typeof playersMechanic | (typeof DEFAULT_MECHANICS)[number]
type BuiltIn<Key extends keyof MechanicParts> = Declared<DefaultMechanic, Key>

/** All that a game has declared, as types. */
export interface Vocabulary extends NameTypes {
  components: Component
  resources: Resource
  effects: Effect
  triggers: TriggerType
  sections: Section
}

/** The vocabulary of a game that is not known: any name, and the built-in mechanics. */
export interface AnyVocabulary extends NameTypes {
  components: BuiltIn<'components'>
  resources: BuiltIn<'resources'>
  effects: BuiltIn<'effects'>
  triggers: BuiltIn<'triggers'>
  sections: BuiltIn<'sections'>
}

type AskerIn<Each> = Each extends { readonly name: 'choices' } ? 'asker' : never

/** The vocabulary that a definition's own names and declarations make. */
export interface VocabularyOf<
  PrefabName extends string,
  Tag extends string,
  StatusName extends string,
  Layer extends string,
  LevelName extends string,
  OwnAction extends Action,
  Parts,
> {
  prefab: PrefabName
  target: PrefabName | Tag | StatusName | AskerIn<Declared<Parts, 'sections'>>
  status: StatusName
  layer: Layer | 'default'
  level: LevelName
  choice: string
  answer: string
  upgrade: string
  action: (OwnAction | (typeof DIRECTIONS)[number])['name']
  event: (Extract<Declared<Parts, 'events'>, EventType> | BuiltIn<'events'>)['name']
  components: Extract<Declared<Parts, 'components'>, Component> | BuiltIn<'components'>
  resources: Extract<Declared<Parts, 'resources'>, Resource> | BuiltIn<'resources'>
  effects: Extract<Declared<Parts, 'effects'>, Effect> | BuiltIn<'effects'>
  triggers: Extract<Declared<Parts, 'triggers'>, TriggerType> | BuiltIn<'triggers'>
  sections: Extract<Declared<Parts, 'sections'>, Section> | BuiltIn<'sections'>
}

/** Components by name, as a prefab writes them. `null` removes one that would be inherited. */
export type Components<V extends Vocabulary = AnyVocabulary> = {
  readonly [Each in V['components'] as Each['name']]?: ComponentInput<Each, V> | null
}

/** Starting values for resources, by name. */
export type StartingValues<V extends Vocabulary = AnyVocabulary> = {
  readonly [Each in V['resources'] as Each['name']]?: WithNames<
    Inputs<Each['fields'], Each['shorthand']>,
    V
  >
}

/** The sections of one scope, by name. `defineGame` itself types those that declare names. */
type Sections<V extends Vocabulary, Scope> = {
  readonly [Each in V['sections'] as Each['scope'] extends Scope
    ? Exclude<Each['name'], 'actions' | 'layers' | 'statuses'>
    : never]?: WithNames<InputOf<ReturnType<Each['field']>>, V>
}

/** A kind of entity. */
export type Prefab<V extends Vocabulary = AnyVocabulary> = Components<V> & {
  readonly extends?: V['prefab']
}

/** An entity that a level starts with. Its components override the prefab's, field by field. */
export type Placement<V extends Vocabulary = AnyVocabulary> = Components<V> & {
  readonly prefab?: V['prefab']
  readonly x?: number
  readonly y?: number
}

/** Makes entities over time. */
export type Spawner<V extends Vocabulary = AnyVocabulary> = WithNames<
  Inputs<typeof SPAWNER_FIELDS>,
  V
>

/** When a rule runs. Give exactly one, apart from `of`. */
export type Trigger<V extends Vocabulary = AnyVocabulary> = {
  readonly [Each in V['triggers'] as Each['name']]?: WithNames<InputOf<Each['field']>, V>
} & {
  readonly event?: V['event']
  /** Narrows `event` to those about such an entity, or such a status. */
  readonly of?: V['target']
}

/** One or more statuses that the run holds, or for each name something that it must also answer to. */
export type Condition<V extends Vocabulary = AnyVocabulary> =
  V['status'] | readonly V['status'][] | { readonly [Name in V['target']]?: V['target'] }

/** One step of a rule. Give exactly one. */
export type EffectCall<V extends Vocabulary = AnyVocabulary> = {
  readonly [Each in V['effects'] as Each['name']]?: WithNames<
    Inputs<Each['fields'], Each['shorthand']>,
    V
  >
}

/** When something happens, do these things. */
export interface Rule<V extends Vocabulary = AnyVocabulary> {
  readonly on: Trigger<V>
  readonly if?: Condition<V>
  readonly unless?: Condition<V>
  readonly do: readonly EffectCall<V>[]
}

/** What a level starts with, and the rules that hold only in it. */
export type Level<V extends Vocabulary = AnyVocabulary> = StartingValues<V> &
  Sections<V, 'level'> & {
    readonly name?: string
    /** The file that it came from, for faults to name. */
    readonly file?: string
    readonly place?: readonly Placement<V>[]
    readonly rules?: readonly Rule<V>[]
  }

/** A passing state, such as slowed or charged. */
export interface Status<V extends Vocabulary = AnyVocabulary> {
  /** Seconds. Left out, it lasts until it is cleared. */
  readonly duration?: number
  /** What applying it again does. It never doubles the effect. The default is `refresh`. */
  readonly stack?: 'refresh' | 'extend' | 'ignore'
  /** The most seconds that extending can reach. */
  readonly limit?: number
  /** The prefabs and tags that it acts on while the run, not an entity, holds it. */
  readonly affects?: V['target'] | readonly V['target'][]
  /** Factors for float fields, written like components: `{ pace: 0.5, collider: { radius: 2 } }`. */
  readonly multiply?: {
    readonly [Each in V['components'] as Each['name']]?:
      | { readonly [Key in keyof Each['fields']]?: number }
      | (NonNullable<Each['shorthand']> extends never ? never : number)
  }
  /** Multiplies all points won while it is in force. */
  readonly multiplyScore?: number
  /** Whether the run keeps holding it through a change of level. */
  readonly keep?: boolean
}

/** The parts of a definition that refer to names, and declare none. */
export type GameData<V extends Vocabulary = AnyVocabulary> = StartingValues<V> &
  Sections<V, 'game'> & {
    /** Names the game in saves and snapshots. */
    readonly id: string
    /** Raise it when a system's code changes, so that older replays say that the rules differ. */
    readonly version?: number
    /** How many can play, up to four. With this left out, one does. */
    readonly players?: {
      readonly min?: number
      readonly max: number
      /** What they have one of between them, where each would have their own: `'score'`, `'lives'`. */
      readonly share?: readonly V['resources']['name'][]
      /** Whether they win and lose as one. Otherwise they are rivals. */
      readonly together?: boolean
    }
    /** It may be left out if the first level has one, or has a map. */
    readonly arena?: { readonly width: number; readonly height: number }
    readonly levels?: readonly Level<V>[]
    readonly rules?: readonly Rule<V>[]
    /** The game's own systems. In each phase they run after the engine's and the mechanics'. */
    readonly systems?: { readonly [Name in Phase]?: readonly System[] }
  }
