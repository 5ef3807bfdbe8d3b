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
type SpriteAsGiven<V extends NameTypes, SheetName extends string, Given> = Given extends {
  readonly state: (...rest: never[]) => infer State
}
  ? Stateful<V, SheetName, StateName<AnimationsOf<Given>, State & string>>
  : SpriteLook<SheetName, string, V>

type LooksAsGiven<
  V extends NameTypes,
  SheetName extends string,
  Given,
> = Given extends readonly unknown[]
  ? { readonly [Index in keyof Given]: SpriteAsGiven<V, SheetName, Given[Index]> }
  : string | SpriteAsGiven<V, SheetName, Given>

/** With an array type here, the compiler would blame a whole sprite for one wrong field. */
type AnyLooks<Sprite> = string | Sprite | ArrayLike<Sprite>

type SpritesAsGiven<V extends NameTypes, SheetName extends string, Given> = {
  readonly [Key in SpriteName<V>]?: Key extends keyof Given
    ? LooksAsGiven<V, SheetName, Given[Key]>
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
> = NoInfer<Omit<Look<never, SheetName, AnimationName, V>, 'sheets' | 'sprites'>> & {
  readonly sheets?: Readonly<Record<SheetName, string | Sheet>>
  readonly sprites?: NoInfer<SpritesAsGiven<V, SheetName, Given>> & Inferring<Given, Given>
} & Inferring<
    AnimationName,
    { sprites: Record<string, Animated<AnimationName> | readonly Animated<AnimationName>[]> }
  >
