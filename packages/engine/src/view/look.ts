// What a game looks like, as data. A look reads the world and never writes it.
import type { Container, Renderer, Sprite, Texture } from 'pixi.js'
import type { EventOf, EventType, WorldEvent } from '../ecs/events.ts'
import type { World } from '../ecs/world.ts'
import type { Vector } from '../math/vector.ts'
import type { Entity } from '../schema/entity.ts'
import { refuse } from '../schema/faults.ts'
import type { Game } from '../systems/defaults.ts'
import type { Vocabulary } from '../systems/definition.ts'
import type { Camera } from './camera.ts'
import { findLookFaults, lookOf } from './check.ts'
import type { Feedback } from './feedback.ts'
import type { Frame } from './frame.ts'

/** An image or SVG file: one picture, or a grid of frames numbered row by row from 0. */
export interface Sheet {
  readonly src: string
  /** A frame's width and height. */
  readonly cell?: readonly [number, number]
  /** For an SVG that is drawn larger than it is written: how much larger. */
  readonly detail?: number
}

/** Frames of a sheet, in order. */
export interface Animation {
  readonly frames: readonly number[]
  /** The default is 10. */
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

/** How an entity is drawn. */
export interface SpriteLook<SheetName extends string = string> extends Picture<SheetName> {
  /** For `state` and `effects.animate` to name. The sprite's `fps` and `loop` are their defaults. */
  readonly animations?: Readonly<Record<string, Animation>>
  /** Names the animation for this moment. Undefined hides the sprite. */
  readonly state?: (world: World, entity: Entity) => string | undefined
  /** Mirrors or turns art that faces right, to the entity's heading or else its velocity. */
  readonly face?: 'flip' | 'turn'
  /** Radians a second. */
  readonly spin?: number
  /**
   * Sizes it by the collider. A number is how many pixels of art the collider's width stands for.
   * `stretch` fills the collider's bounds; `tile` fills them from a sheet of three by three tiles.
   */
  readonly fit?: number | 'stretch' | 'tile'
  /** Has the last word on the PixiJS sprite, in every frame. */
  readonly each?: (sprite: Sprite, entity: Entity, frame: Frame) => void
}

/** A piece of scenery. It is placed in the picture, by its top left corner unless anchored. */
export interface Layer<SheetName extends string = string>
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
  readonly each?: (layer: Container, frame: Frame) => void
}

/** What a game's own drawing code can reach. */
export interface Stage {
  readonly renderer: Renderer
  /** Holds everything that is drawn, ordered by `zIndex`, in the picture's units. */
  readonly container: Container
  readonly camera: Camera
  readonly effects: Feedback
  /** Aborted when the game is destroyed. */
  readonly signal: AbortSignal
  textures(sheet: string): readonly Texture[]
}

/** Shows the picture on the canvas. One of a game's own might fold it, or show it twice. */
export interface Projector {
  /** Sizes the renderer for a box in CSS pixels, and says what came of that. */
  fit(width: number, height: number): Display
  render(frame: Frame): void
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
}

/** Is shown every event, and may answer it. */
export type Reaction = (event: WorldEvent, effects: Feedback, world: World) => void

/** A game's appearance. With none of it, entities are drawn from their colliders. */
export interface Look<Name extends string = string, SheetName extends string = string> {
  readonly background?: string
  /** Draws on a coarse grid with hard edges. It is how many of the picture's units an art pixel is. */
  readonly pixelArt?: number
  /** On an upright screen, turns the field a quarter so that it fills it. */
  readonly turnToFit?: boolean
  /** On a narrow screen the picture may lose its sides, down to this width, so that the rest is larger. */
  readonly narrowest?: number
  /** Among sprites with the same `z`, draws the lower ones in front. */
  readonly depthSort?: boolean
  readonly camera?: () => Camera
  /** Puts the picture on the canvas in a way of the game's own. */
  readonly projector?: (stage: Stage) => Projector
  readonly sheets?: Readonly<Record<SheetName, string | Sheet>>
  readonly layers?: readonly Layer<NoInfer<SheetName>>[]
  /** By prefab or tag. A colour tints the default look, and an empty list draws nothing. */
  readonly sprites?: {
    readonly [Key in Name]?:
      | string
      | SpriteLook<NoInfer<SheetName>>
      | readonly SpriteLook<NoInfer<SheetName>>[]
  }
  readonly reactions?: readonly Reaction[]
  /** Each sets up PixiJS objects of its own, and returns what to do in every frame. */
  readonly scenery?: readonly ((stage: Stage) => (frame: Frame) => void)[]
}

/** Answers each event of a kind with effects. */
export function on<Type extends EventType>(
  type: Type,
  run: (event: EventOf<Type>, effects: Feedback, world: World) => void,
): Reaction {
  if (type?.kind !== 'event' || typeof run !== 'function')
    throw new Error('on needs a kind of event, such as Scored, and then a function.')
  return (event, effects, world) => {
    if (event.type === type.name) run(event as EventOf<Type>, effects, world)
  }
}

/** Checks every field of a look against its game, and reports every fault at once. */
export function defineLook<V extends Vocabulary, SheetName extends string = never>(
  game: Game<V>,
  look: Look<NoInfer<V['target']>, SheetName>,
): Look {
  refuse(lookOf(game), findLookFaults(look, game.compiled))
  return look as Look
}
