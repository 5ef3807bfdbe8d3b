// What a game looks like, as data. A look reads the world and never writes it.
import type { Container, Renderer, Sprite, Texture } from 'pixi.js'
import type { EventIn, EventType, WorldEvent } from '../ecs/events.ts'
import type { World } from '../ecs/world.ts'
import type { Vector } from '../math/vector.ts'
import type { Entity } from '../schema/entity.ts'
import { refuse } from '../schema/faults.ts'
import type { NameTypes } from '../schema/field-types.ts'
import type { Name } from '../schema/names.ts'
import type { Game } from '../systems/defaults.ts'
import type { Vocabulary } from '../systems/definition.ts'
import type { Atlas } from './atlas.ts'
import type { Camera } from './camera.ts'
import { findLookFaults, lookOf } from './check.ts'
import type { Feedback } from './feedback.ts'
import type { Frame } from './frame.ts'
import type { LookAsGiven } from './inference.ts'
import type { Overlay } from './overlay.ts'

/** An image or SVG file: one picture, a grid of frames numbered row by row from 0, or an atlas. */
export interface Sheet {
  readonly src: string
  /** A frame's width and height. */
  readonly cell?: readonly [number, number]
  /** The pixels between the image's edge and the frames, and between one frame and the next. */
  readonly margin?: number
  readonly spacing?: number
  /** The JSON that Aseprite or TexturePacker exported with the image. */
  readonly atlas?: Atlas
  /** For an SVG that is drawn larger than it is written: how much larger. */
  readonly detail?: number
}

/** Frames of a sheet, in order. */
export interface Animation {
  /** By number. In an atlas also by name, or the name of one tag or frame in place of the list. */
  readonly frames: readonly (number | string)[] | string
  /** By default each frame takes as long as its atlas says, or else a tenth of a second. */
  readonly fps?: number
  /** False holds the last frame. */
  readonly loop?: boolean
}

/** What sprites, layers and effects all say about their picture. */
export interface Picture<SheetName extends string = string> extends Partial<Animation> {
  readonly sheet: SheetName
  /** The point of the frame that is placed, as shares of its size. */
  readonly anchor?: Vector
  readonly scale?: number
  /** Higher is in front. Sprites default to 0, particles are at -1 and layers behind them. */
  readonly z?: number
  readonly tint?: string
  readonly alpha?: number
  /** Adds its light to what is behind it. */
  readonly glow?: boolean
}

/** Any text. The literal has the compiler keep what a `state` returns as a literal too. */
type AnyState = 'shown' | (string & {})

type StateIn<AnimationName extends string> = [AnimationName] extends [never]
  ? AnyState
  : string extends AnimationName
    ? AnyState
    : AnimationName

/** How an entity is drawn. */
export interface SpriteLook<
  SheetName extends string = string,
  AnimationName extends string = string,
  V extends NameTypes = NameTypes,
> extends Picture<SheetName> {
  /**
   * For `state` and `effects.animate` to name, beside the tags of an atlas. The sprite's `fps` and
   * `loop` are their defaults.
   */
  readonly animations?: Readonly<Record<AnimationName, Animation>>
  /** Names the animation for this moment. Undefined hides the sprite. */
  readonly state?: (world: World<V>, entity: Entity) => StateIn<AnimationName> | undefined
  /** Mirrors or turns art that faces right, to the entity's heading or else its velocity. */
  readonly face?: 'flip' | 'turn'
  /** Radians a second. */
  readonly spin?: number
  /**
   * Sizes it by the collider, and centres it on that. A number is how many pixels of art the collider's width stands for.
   * `stretch` fills the collider's bounds; `tile` fills them from a sheet of three by three tiles,
   * or a polygon with the middle one.
   */
  readonly fit?: number | 'stretch' | 'tile'
  /** Has the last word on the PixiJS sprite, in every frame. */
  readonly each?: (sprite: Sprite, entity: Entity, frame: Frame<V>) => void
}

/** A piece of scenery. It is placed in the picture, by its top left corner unless anchored. */
export interface Layer<SheetName extends string = string, V extends NameTypes = NameTypes>
  extends Picture<SheetName>,
    Partial<Vector> {
  /** How much of the camera's scroll it follows: 0 is the far sky, and 1, the default, the arena. */
  readonly parallax?: number
  /** Repeats it to fill the picture. */
  readonly repeat?: 'x' | 'both'
  /** Keeps it standing on its anchor when the field is turned. */
  readonly upright?: boolean
  /** Pixels a second. */
  readonly drift?: Partial<Vector>
  readonly each?: (layer: Container, frame: Frame<V>) => void
}

/** What a game's own drawing code can reach. */
export interface Stage<SheetName extends string = string, AnimationName extends string = string> {
  readonly renderer: Renderer
  /** Holds everything that is drawn, ordered by `zIndex`, in the picture's units. */
  readonly container: Container
  readonly camera: Camera
  /**
   * Adds a container that scrolls and zooms with the camera, for things placed in the arena's pixels.
   * At the default `z`, -2, it is in front of layers and behind particles and sprites.
   */
  inArena(z?: number): Container
  readonly effects: Feedback<SheetName, AnimationName>
  /** Aborted when the game is destroyed. */
  readonly signal: AbortSignal
  textures<Given extends string>(sheet: Name<SheetName, Given>): readonly Texture[]
}

/** Shows the picture on the canvas. One of a game's own might fold it, or show it twice. */
export interface Projector<V extends NameTypes = NameTypes> {
  /** Sizes the renderer for a box in CSS pixels, and says what came of that. */
  fit(width: number, height: number): Display
  render(frame: Frame<V>): void
  /** A point of the canvas, as shares of its width and height, as a point in the picture. */
  toPicture(across: number, down: number): Vector
}

/** How the picture is being shown. */
export interface Display {
  /** The canvas's size in CSS pixels. */
  readonly width: number
  readonly height: number
  /** The pixels that one of the picture's units takes, which is how sharply art is painted. */
  readonly resolution: number
  /** Whether it is turned a quarter clockwise. */
  readonly turned: boolean
  /** How many of the picture's units are cut off its left side, and as many off its right. */
  readonly cropped?: number
}

/**
 * Is shown every event, and may answer it. Because it is a function, the compiler types a call of `on`
 * after the rest of the look, when the names of sheets and animations are known.
 */
export type Reaction<
  SheetName extends string = string,
  AnimationName extends string = string,
  V extends NameTypes = NameTypes,
> = (event: WorldEvent, effects: Feedback<SheetName, AnimationName>, world: World<V>) => void

/** What stands for a recorded run in a race. */
export interface GhostLook<Target extends string = string, In = World> {
  /** The prefab or tag of the player's avatar. */
  readonly target: Target
  /** For a game that waits for the player: whether a run has set off. The race is timed from then. */
  readonly from?: (world: In) => boolean
}

/** A game's appearance. With none of it, entities are drawn from their colliders. */
export interface Look<
  SpriteName extends string = string,
  SheetName extends string = string,
  AnimationName extends string = string,
  V extends NameTypes = NameTypes,
> {
  readonly background?: string
  /** Draws on a coarse grid with hard edges. It is how many of the picture's units an art pixel is. */
  readonly pixelArt?: number
  /** On an upright screen, turns the field a quarter so that it fills it. */
  readonly turnToFit?: boolean
  /** On a narrow screen the picture may lose its sides, down to this width, so that the rest is larger. */
  readonly narrowest?: number
  /** Among sprites with the same `z`, draws the lower ones in front. */
  readonly depthSort?: boolean
  readonly camera?: () => Camera<V>
  /** Puts the picture on the canvas in a way of the game's own. */
  readonly projector?: (stage: Stage<SheetName, AnimationName>) => Projector<V>
  readonly sheets?: Readonly<Record<SheetName, string | Sheet>>
  readonly layers?: readonly Layer<SheetName, V>[]
  /** By prefab or tag. A colour tints the default look, and an empty list draws nothing. */
  readonly sprites?: {
    readonly [Key in SpriteName]?:
      | string
      | SpriteLook<SheetName, string, V>
      | readonly SpriteLook<SheetName, string, V>[]
  }
  /** Lets runs be raced, and names what to draw of them. */
  readonly ghost?: V['prefab'] | V['target'] | GhostLook<V['prefab'] | V['target'], World<V>>
  /** Bars, labels and damage numbers. Those on one entity stack upward in this order. */
  readonly overlays?: readonly Overlay<V>[]
  readonly reactions?: readonly Reaction<SheetName, AnimationName, V>[]
  /** Each sets up PixiJS objects of its own, and returns what to do in every frame. */
  readonly scenery?: readonly ((
    stage: Stage<SheetName, AnimationName>,
  ) => (frame: Frame<V>) => void)[]
}

/** Answers each event of a kind with effects. */
export function on<
  Type extends EventType,
  SheetName extends string,
  AnimationName extends string,
  V extends NameTypes,
>(
  type: Type,
  run: (
    event: EventIn<V, Type>,
    effects: Feedback<SheetName, AnimationName>,
    world: World<V>,
  ) => void,
): Reaction<SheetName, AnimationName, V> {
  if (type?.kind !== 'event' || typeof run !== 'function')
    throw new Error('on needs a kind of event, such as Scored, and then a function.')
  return (event, effects, world) => {
    if (event.type === type.name) run(event as EventIn<V, Type>, effects, world)
  }
}

/** Checks every field of a look against its game, and reports every fault at once. */
export function defineLook<
  V extends Vocabulary,
  SheetName extends string = never,
  AnimationName extends string = never,
  Given = unknown,
  Sheets = unknown,
>(game: Game<V>, look: LookAsGiven<V, SheetName, AnimationName, Given, Sheets>): Look {
  refuse(lookOf(game), findLookFaults(look, game.compiled))
  return look as Look
}
