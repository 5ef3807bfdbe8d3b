// Where things go over an entity. Overlays are laid out on the screen's axes, so up is up on a turned field.
import type { Container } from 'pixi.js'
import { borrowColumns, presence } from '../../ecs/columns.ts'
import { Position } from '../../ecs/core.ts'
import { slotCount } from '../../ecs/handle.ts'
import { resize } from '../../math/table.ts'
import {
  Collider,
  type ColliderColumns,
  ShapeKind,
} from '../../systems/collision/shapes/collider.ts'
import { effectiveCopy } from '../../systems/statuses/effective.ts'
import type { Spot } from '../camera.ts'
import { type Frame, shift } from '../frame.ts'
import type { OverlaySetting } from '../overlay.ts'
import { snap } from '../pixels.ts'

/** An entity on the screen: its place, and the camera's scale there. */
export interface Perch extends Spot {
  /** Before that scale: how far above that place it ends, how far right its middle is, and its width. */
  top: number
  aside: number
  width: number
  /** How far from that place an overlay reaches, for `isInSight`. */
  reach: number
}

/** What it takes to find a place on the screen. */
export interface Viewpoint {
  readonly setting: OverlaySetting
  readonly frame: OverlaySetting['display']
}

/** What placing overlays reads, looked up once a frame and shared by all of a view's. */
export interface Layout extends Viewpoint {
  readonly frame: Frame
  readonly position: Readonly<Record<'x' | 'y' | 'fromX' | 'fromY', Float64Array>>
  readonly collider: ColliderColumns
  readonly hasCollider: Readonly<Uint8Array>
  /** By slot: the height that earlier overlays have taken over the entity, in the picture's units. */
  readonly taken: Float64Array
  /** What `perchOf` fills. */
  readonly perch: Perch
}

/** It begins with `scale`, for the reason that `createSpot` does. */
export function createPerch(): Perch {
  return { scale: 0.5, x: 0.5, y: 0.5, top: 0.5, aside: 0.5, width: 0.5, reach: 0.5 }
}

const layouts = new WeakMap<OverlaySetting, Layout>()

export function layoutOf(setting: OverlaySetting, frame: Frame): Layout {
  const last = layouts.get(setting)
  if (last?.frame === frame) return last
  const { world } = frame
  const taken = last?.taken.fill(0) ?? new Float64Array(0)
  const layout = {
    setting,
    frame,
    position: borrowColumns(world, Position),
    collider: effectiveCopy(world, Collider),
    hasCollider: presence(world, Collider),
    taken: taken.length < slotCount(world) ? resize(taken, 2 * slotCount(world)) : taken,
    perch: last?.perch ?? createPerch(),
  }
  layouts.set(setting, layout)
  return layout
}

/** Default sizes are written for a picture of 960 by 540. This is what to multiply them by. */
export function proportionOf({ camera }: OverlaySetting): number {
  return Math.min(camera.width, camera.height) / 540
}

/** Gives an overlay's container the screen's axes. */
export function standUp(container: Container, { turned }: Frame): void {
  container.rotation = turned ? -Math.PI / 2 : 0
}

/** Turns a place in the arena into one on the screen, in place. */
export function project({ setting, frame }: Viewpoint, spot: Spot): void {
  spot.scale = 1
  setting.lens.project(spot)
  const x = snap(spot.x, frame.pixel)
  const y = snap(spot.y, frame.pixel)
  spot.x = frame.turned ? -y : x
  spot.y = frame.turned ? x : y
}

/** Whether anything within a perch's reach shows. */
export function isInSight({ setting, frame }: Viewpoint, perch: Perch): boolean {
  if (!(perch.scale > 0)) return false
  const x = frame.turned ? perch.y : perch.x
  const y = frame.turned ? -perch.x : perch.y
  const { width, height } = setting.camera
  const side = frame.cropped - perch.reach
  return x > side && x < width - side && y > -perch.reach && y < height + perch.reach
}

function measureCollider({ collider, frame }: Layout, slot: number, perch: Perch): void {
  const kind: ShapeKind = collider.shape[slot]
  const outline = kind === ShapeKind.Polygon ? collider.points[slot] : undefined
  let x = collider.offsetX[slot]
  let y = collider.offsetY[slot]
  let reachX = collider.radius[slot]
  let reachY = reachX
  if (outline) {
    x += outline.x
    y += outline.y
    reachX = outline.reachX
    reachY = outline.reachY
  } else if (kind === ShapeKind.Box) {
    const cos = Math.abs(Math.cos(collider.angle[slot]))
    const sin = Math.abs(Math.sin(collider.angle[slot]))
    reachX = (collider.width[slot] * cos + collider.height[slot] * sin) / 2
    reachY = (collider.width[slot] * sin + collider.height[slot] * cos) / 2
  } else if (kind === ShapeKind.Segment) {
    x += (collider.x1[slot] + collider.x2[slot]) / 2
    y += (collider.y1[slot] + collider.y2[slot]) / 2
    reachX = Math.abs(collider.x2[slot] - collider.x1[slot]) / 2
    reachY = Math.abs(collider.y2[slot] - collider.y1[slot]) / 2
  }
  perch.top = frame.turned ? reachX - x : reachY - y
  perch.aside = frame.turned ? -y : x
  perch.width = 2 * (frame.turned ? reachY : reachX)
}

/** Art is often taller than its collider. It is measured unturned, so that a bar does not bob. */
function measureSprites({ setting }: Layout, slot: number, perch: Perch): void {
  for (const { sheet, look, sprite, scaleX, scaleY } of setting.actors.inSlot(slot)) {
    // These cover their collider and no more.
    if (!sheet || typeof look.fit === 'string') continue
    const { width, height } = sheet.textures[0].orig
    perch.top = Math.max(perch.top, sprite.anchor.y * height * Math.abs(scaleY))
    if (perch.width === 0) perch.width = width * Math.abs(scaleX)
  }
}

/** Fills `perch` for the entity in a slot, with its place still in the arena. */
export function measure(layout: Layout, slot: number, perch: Perch): void {
  const { x, y, fromX, fromY } = layout.position
  const { between } = layout.frame
  perch.x = fromX[slot] + (x[slot] - fromX[slot]) * between
  perch.y = fromY[slot] + (y[slot] - fromY[slot]) * between
  shift(perch, layout.frame.offsets?.get(slot))
  perch.top = perch.aside = perch.width = 0
  if (layout.hasCollider[slot]) measureCollider(layout, slot, perch)
  measureSprites(layout, slot, perch)
}

/** The entity in a slot, on the screen. It holds until the next call. */
export function perchOf(layout: Layout, slot: number): Perch {
  measure(layout, slot, layout.perch)
  project(layout, layout.perch)
  return layout.perch
}
