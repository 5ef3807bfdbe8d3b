// Brief answers to events. None of them touches the run.
import { type Container, Sprite, Texture } from 'pixi.js'
import { resource } from '../ecs/resource.ts'
import type { World } from '../ecs/world.ts'
import { type Easing, ease } from '../math/easing.ts'
import type { Vector } from '../math/vector.ts'
import type { Entity } from '../schema/entity.ts'
import type { Name } from '../schema/names.ts'
import { isGrounded } from '../systems/collision/contacts/touches.ts'
import { Gravity } from '../systems/gravity/gravity.ts'
import { burst } from '../systems/trails/burst.ts'
import type { BurstOptions } from '../systems/trails/components.ts'
import { type Actor, playOnce } from './actor.ts'
import type { Actors } from './actors.ts'
import type { Art } from './art.ts'
import type { Camera, Spot } from './camera.ts'
import type { Frame } from './frame.ts'
import { letter } from './lettering.ts'
import type { Picture } from './look.ts'
import { createSprite, lengthOf, showFrame, textureAt } from './picture.ts'

/** A sprite that plays once and goes. */
export interface Apparition<SheetName extends string = string> extends Picture<SheetName> {
  /** By default, as long as its frames take. */
  readonly seconds?: number
  /** Runs in every frame, after the sprite has been placed, with the progress from 0 to 1. */
  readonly each?: (sprite: Sprite, progress: number) => void
}

/** How floating text looks. */
export interface TextStyle {
  readonly color?: string
  readonly size?: number
  readonly seconds?: number
  /** How far above its place it starts, on the screen. */
  readonly above?: number
}

/** What a reaction can do. Places are in the arena. With reduced motion set, each is calmer. */
export interface Feedback<
  SheetName extends string = string,
  AnimationName extends string = string,
> {
  /** Never set: they only hold the names as types, as `World` does. */
  sheetNames?(name: SheetName): void
  animationNames?(name: AnimationName): void
  /** Shakes the whole picture, by up to so much. */
  shake(pixels: number): void
  /** Lights an entity up for a moment. */
  flash(entity: Entity): void
  /** Washes the whole picture with a colour for a moment. */
  wash(color: string, seconds?: number): void
  /** Squashes an entity, and lets it spring back. One that stands on the ground keeps its feet there. */
  squash(entity: Entity): void
  /** Plays one of an entity's animations once. */
  animate<Given extends string>(entity: Entity, animation: Name<AnimationName, Given>): void
  /** Text that rises and fades. */
  text(at: Vector, text: string, style?: TextStyle): void
  burst(at: Vector, options?: BurstOptions): void
  sprite<Given extends string>(at: Vector, apparition: Apparition<Name<SheetName, Given>>): void
  /** Calls back in every frame for a time, with eased progress that ends at exactly 1. */
  tween(seconds: number, update: (progress: number) => void, easing?: Easing): void
}

/** What feedback needs of the view. */
export interface FeedbackSetting {
  readonly container: Container
  readonly camera: Camera
  readonly art: Art
  readonly actors: Actors
  readonly unit: number
  readonly font: string
  /** Kept up to date by the view. */
  readonly display: Pick<Frame, 'turned' | 'cropped' | 'pixel'>
}

/** Feedback, with what the view needs to run it. */
export interface RunningFeedback extends Feedback {
  /** Says which world the next events are of. */
  watch(world: World): void
  update(frame: Frame): void
  /** Ends everything that is under way. */
  finish(): void
}

/** No more than three flashes a second, for players whom flashing harms. */
const FLASH_GAP = 0.34
const SHAKE_HALF_LIFE = 0.07

/** Moves the middle of something of this size so that all of it is in `room`, less a margin at each end. */
function keepInside(middle: number, size: number, room: number, margin = 0): number {
  return Math.max(margin + size / 2, Math.min(middle, room - margin - size / 2))
}

export function createFeedback(setting: FeedbackSetting): RunningFeedback {
  const { container, camera, art, actors, unit, font, display } = setting
  let tweens: { since: number; seconds: number; update: (progress: number) => void }[] = []
  let world: World
  let time = 0
  let reducedMotion = false
  let shaking = 0
  let washedAt = -Infinity

  function tween(seconds: number, update: (progress: number) => void, easing = ease.linear): void {
    tweens.push({
      since: time,
      seconds,
      update: (progress) => update(progress < 1 ? easing(progress) : 1),
    })
  }

  /** Keeps something on the stage, at a place in the arena, for a time. */
  function appear(
    thing: Container,
    at: Vector,
    seconds: number,
    update: (spot: Spot, progress: number) => void,
  ): void {
    const { x, y } = at
    container.addChild(thing)
    tween(seconds, (progress) => {
      const spot = { x, y, scale: 1 }
      camera.project(spot)
      thing.position.set(spot.x, spot.y)
      if (progress < 1) update(spot, progress)
      else thing.destroy()
    })
  }

  function withActors(entity: Entity, change: (actor: Actor) => void): void {
    actors.of(world, entity, time).forEach(change)
  }

  const text: Feedback['text'] = (
    at,
    words,
    { color = '#ffffff', size = 24, seconds = 0.9, above = 0 } = {},
  ) => {
    const { texture } = letter(art, { words: String(words), family: font, size, color, unit })
    const label = new Sprite({ texture: texture(), anchor: 0.5, zIndex: 1000 })
    const [across, down] = display.turned
      ? [label.height, label.width]
      : [label.width, label.height]
    label.rotation = display.turned ? -Math.PI / 2 : 0
    appear(label, at, seconds, (spot, progress) => {
      label.texture = texture()
      const rise = above + size * (reducedMotion ? 1 : 0.8 + 1.4 * ease.out(progress))
      label.x = keepInside(
        spot.x - (display.turned ? rise : 0),
        across,
        camera.width,
        display.cropped,
      )
      label.y = keepInside(spot.y - (display.turned ? 0 : rise), down, camera.height)
      label.scale.set(reducedMotion || unit > 1 ? 1 : ease.back(Math.min(1, progress * 5)))
      label.alpha = Math.min(1, 4 * (1 - progress))
    })
  }

  const sprite: Feedback['sprite'] = (at, apparition) => {
    const sheet = art.sheet(apparition.sheet)
    const shown = createSprite({ z: 500, ...apparition }, textureAt(apparition, sheet, 0))
    const seconds = apparition.seconds ?? lengthOf(apparition, sheet)
    appear(shown, at, seconds, (spot, progress) => {
      showFrame(shown, textureAt(apparition, sheet, progress * seconds), apparition)
      shown.scale.set((apparition.scale ?? 1) * unit * spot.scale)
      shown.rotation = display.turned ? -Math.PI / 2 : 0
      apparition.each?.(shown, progress)
    })
  }

  const wash: Feedback['wash'] = (color, seconds = 0.3) => {
    if (time - washedAt < FLASH_GAP) return
    washedAt = time
    // Larger than the picture, so that a shake does not show its edge.
    const size = { x: -40, y: -40, width: camera.width + 80, height: camera.height + 80 }
    const veil = container.addChild(
      new Sprite({
        texture: Texture.WHITE,
        tint: color,
        blendMode: 'add',
        zIndex: 900,
        alpha: 0,
        ...size,
      }),
    )
    tween(reducedMotion ? seconds * 2 : seconds, (progress) => {
      veil.alpha = reducedMotion ? 0.12 * Math.sin(progress * Math.PI) : 0.4 * (1 - progress)
      if (progress === 1) veil.destroy()
    })
  }

  return {
    text,
    sprite,
    wash,
    tween,
    shake(pixels) {
      shaking = Math.max(shaking, pixels)
    },
    flash: (entity) =>
      withActors(entity, (actor) => {
        if (time - actor.flashedAt >= FLASH_GAP) actor.flashedAt = time
      }),
    squash: (entity) =>
      withActors(entity, (actor) => {
        actor.squashedAt = time
        // Seen from above, a wall to the south is no ground.
        actor.keepsFooting = resource(world, Gravity).y > 0 && isGrounded(world, entity)
      }),
    animate: (entity, name) => playOnce(actors.of(world, entity, time), name, time),
    burst: (at, options) => burst(world, at, options),
    watch(next) {
      world = next
    },
    update(frame) {
      time = frame.time
      reducedMotion = frame.reducedMotion
      shaking =
        reducedMotion || shaking < 0.2 ? 0 : shaking * 0.5 ** (frame.elapsed / SHAKE_HALF_LIFE)
      container.position.set(shaking * Math.sin(time * 83), shaking * Math.cos(time * 67))
      const running = tweens
      tweens = running.filter(({ since, seconds }) => time - since < seconds)
      for (const { since, seconds, update } of running)
        update(time - since < seconds ? (time - since) / seconds : 1)
    },
    finish() {
      for (const { update } of tweens.splice(0)) update(1)
      shaking = 0
    },
  }
}
