import { resource } from '../ecs/resource.ts'
import { Arena } from '../game/run.ts'
import { clamp, type Vector } from '../math/vector.ts'
import { refuse } from '../schema/faults.ts'
import type { NameTypes } from '../schema/field-types.ts'
import { findPerspectiveFaults } from './check-camera.ts'
import type { Frame } from './frame.ts'

/** A place, and how much things there are enlarged. A scale of 0 hides them. */
export interface Spot extends Vector {
  scale: number
}

/**
 * A spot to reuse in a hot loop. V8 gives literals that begin with the same keys one layout, and some
 * that begin with `x` hold other things than numbers, which would have each number stored here boxed.
 */
export function createSpot(): Spot {
  return { scale: 0.5, x: 0.5, y: 0.5 }
}

/** Maps the arena to the picture. A game may write its own. */
export interface Camera<V extends NameTypes = NameTypes> {
  /** The picture's size, in the units that art is drawn in. */
  readonly width: number
  readonly height: number
  /** How far it has scrolled, in the picture's units. It is for parallax, and for keeping to whole pixels. */
  readonly scroll?: Vector
  /** How much it enlarges the arena, so that layers are enlarged with it and SVG stays sharp. */
  readonly zoom?: number
  /** The most that `zoom` will be, if it changes. */
  readonly maxZoom?: number
  /** The prefab or tag that it follows, so that a wrong name is refused before the game starts. */
  readonly follows?: string
  /** Called before each frame is drawn. */
  update?(frame: Frame<V>): void
  /** Turns a place in the arena into one in the picture, in place. The scale comes in as 1. */
  project(spot: Spot): void
  /** The reverse, for the pointer. */
  unproject(point: Vector): Vector
}

/** Shows a whole arena as it is. */
export function fixedCamera(width: number, height: number): Camera {
  // A later level's arena may have another size, and is then fitted into the middle.
  let [zoom, left, top] = [1, 0, 0]
  return {
    width,
    height,
    update({ world }) {
      const arena = resource(world, Arena)
      zoom = Math.min(width / arena.width, height / arena.height)
      left = (width - arena.width * zoom) / 2
      top = (height - arena.height * zoom) / 2
    },
    project(spot) {
      spot.x = left + spot.x * zoom
      spot.y = top + spot.y * zoom
      spot.scale = zoom
    },
    unproject: ({ x, y }) => ({ x: (x - left) / zoom, y: (y - top) / zoom }),
  }
}

/** Shows each level's arena as it is, so the picture's size changes with the level. */
export function levelCamera(first: { readonly width: number; readonly height: number }): Camera {
  const camera = {
    width: first.width,
    height: first.height,
    update({ world }: Frame): void {
      const { width, height } = resource(world, Arena)
      Object.assign(camera, { width, height })
    },
    project(): void {},
    unproject: ({ x, y }: Vector): Vector => ({ x, y }),
  }
  return camera
}

/** How a flat road, which runs down the arena, is drawn as if it came from far away. */
export interface Perspective {
  readonly width: number
  readonly height: number
  /** The point of the picture where the arena's top is. */
  readonly horizon: Vector
  /** The arena's x that runs straight down from there. */
  readonly middle: number
  /** The arena's y at which things reach full size, and the picture's y for it. */
  readonly fullSize: { readonly arena: number; readonly picture: number }
}

/** How sharply things swell as they near: they are at this power of their share of the way. */
const SWELL = 2.2

/** Things start as specks at the horizon, grow and fan out, and from full size on move straight down. */
export function perspectiveCamera(perspective: Perspective): Camera {
  refuse('perspectiveCamera', findPerspectiveFaults(perspective))
  const { width, height, horizon, middle, fullSize } = perspective
  const drop = fullSize.picture - horizon.y
  // Below full size they keep the speed that they had there, so that nothing jerks.
  const slope = (SWELL * drop) / fullSize.arena
  return {
    width,
    height,
    project(spot) {
      spot.scale = Math.min(1, Math.max(0, spot.y / fullSize.arena) ** SWELL)
      spot.x = horizon.x + (spot.x - middle) * spot.scale
      spot.y = horizon.y + drop * spot.scale + slope * Math.max(0, spot.y - fullSize.arena)
    },
    unproject({ x, y }) {
      const scale = clamp((y - horizon.y) / drop, 0.001, 1)
      const beyond = Math.max(0, y - fullSize.picture) / slope
      return {
        x: middle + (x - horizon.x) / scale,
        y: fullSize.arena * scale ** (1 / SWELL) + beyond,
      }
    },
  }
}
