// How `defineLook` learns the names that a look itself declares, and holds the rest of it to them.
import type { World } from '../ecs/world.ts'
import type { Entity } from '../schema/entity.ts'
import type { NameTypes } from '../schema/field-types.ts'
import type { Inferring, Name } from '../schema/names.ts'
import type { Look, Sheet, SpriteLook } from './look.ts'

/** What a sprite may be named for. A status comes and goes, and so is left out. */
type SpriteName<V extends NameTypes> = V['prefab'] | Exclude<V['target'], V['status']>

/** Not a `Record`: inference gives up at one inside another. */
type Animated<AnimationName extends string> = {
  readonly animations?: { readonly [Key in AnimationName]: unknown }
}

type AnimationsOf<Sprite> = Sprite extends { readonly animations?: infer Animations }
  ? `${keyof NonNullable<Animations> & (string | number)}`
  : never

type AtlasOf<Given> = Given extends { readonly atlas: infer Atlas } ? Atlas : never

type KeyedTags<Atlas> = Atlas extends { readonly animations?: infer Animations }
  ? keyof NonNullable<Animations> & string
  : never

type ListedTags<Atlas> = Atlas extends {
  readonly meta?: { readonly frameTags?: readonly (infer Tag)[] }
}
  ? Tag[keyof Tag & 'name'] & string
  : never

/** A sheet's tags. Of imported JSON the compiler knows the keys, but takes each text for any `string`. */
type TagsOf<Given> = KeyedTags<AtlasOf<Given>> | ListedTags<AtlasOf<Given>>

/** The tags that a sprite's state picks from: none, if it has frames of its own. */
type TagsFor<Sprite, Sheets> = Sprite extends { readonly frames: unknown }
  ? never
  : Sprite extends { readonly sheet: infer SheetName }
    ? TagsOf<Sheets[SheetName & keyof Sheets]>
    : never

/**
 * What a state may return. Without animations it only shows or hides, so anything will do. So will
 * a number, since the compiler forgets those of `stills` when they are spread.
 */
type StateName<Known extends string, Given extends string> = [Known] extends [never]
  ? Given
  : Name<Known, Given> | Extract<Given, `${number}`>

type Stateful<V extends NameTypes, SheetName extends string, State> = Omit<
  SpriteLook<SheetName, string, V>,
  'state'
> & {
  readonly state: (world: World<V>, entity: Entity) => State | undefined
}

/** A sprite's `state` is required here, as only then is an error laid on the very word. */
type SpriteAsGiven<V extends NameTypes, SheetName extends string, Sheets, Given> = Given extends {
  readonly state: (...rest: never[]) => infer State
}
  ? Stateful<V, SheetName, StateName<AnimationsOf<Given> | TagsFor<Given, Sheets>, State & string>>
  : SpriteLook<SheetName, string, V>

type LooksAsGiven<
  V extends NameTypes,
  SheetName extends string,
  Sheets,
  Given,
> = Given extends readonly unknown[]
  ? { readonly [Index in keyof Given]: SpriteAsGiven<V, SheetName, Sheets, Given[Index]> }
  : string | SpriteAsGiven<V, SheetName, Sheets, Given>

/** With an array type here, the compiler would blame a whole sprite for one wrong field. */
type AnyLooks<Sprite> = string | Sprite | ArrayLike<Sprite>

type SpritesAsGiven<V extends NameTypes, SheetName extends string, Sheets, Given> = {
  readonly [Key in SpriteName<V>]?: Key extends keyof Given
    ? LooksAsGiven<V, SheetName, Sheets, Given[Key]>
    : AnyLooks<SpriteLook<SheetName, string, V>>
}

/**
 * A look as `defineLook` takes it. The names of sheets and animations are inferred before its
 * functions are typed, since those use them. `Given`, the sprites as they are written, is inferred
 * after, since it holds what each `state` returns.
 */
export type LookAsGiven<
  V extends NameTypes,
  SheetName extends string,
  AnimationName extends string,
  Given,
  Sheets,
> = NoInfer<
  Omit<
    Look<never, SheetName, AnimationName | TagsOf<Sheets[keyof Sheets]>, V>,
    'sheets' | 'sprites'
  >
> & {
  readonly sheets?: Readonly<Record<SheetName, string | Sheet>> & Inferring<Sheets, Sheets>
  readonly sprites?: NoInfer<SpritesAsGiven<V, SheetName, Sheets, Given>> & Inferring<Given, Given>
} & Inferring<
    AnimationName,
    { sprites: Record<string, Animated<AnimationName> | readonly Animated<AnimationName>[]> }
  >
