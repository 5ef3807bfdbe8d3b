// Sizes, turns and moves an actor to match its entity's collider.
import { digestText } from '../math/hash.ts'
import { ShapeKind } from '../systems/collision/shapes/collider.ts'
import type { Outline } from '../systems/collision/shapes/outline.ts'
import type { Actor, Cast } from './actor.ts'
import { fillOutline, resizePanel } from './nine-slice.ts'
import { plainSegment, plainShape } from './plain.ts'

function fitSegment(actor: Actor, { collider, art, unit }: Cast, slot: number): void {
  const { look, sprite } = actor
  const alongX = collider.x2[slot] - collider.x1[slot]
  const alongY = collider.y2[slot] - collider.y1[slot]
  const length = Math.hypot(alongX, alongY)
  actor.offsetX += collider.x1[slot] + alongX / 2
  actor.offsetY += collider.y1[slot] + alongY / 2
  actor.angle = Math.atan2(alongY, alongX)
  if (!look.sheet) {
    sprite.texture = plainSegment(art)
    actor.scaleY = 1
  }
  if (actor.panel) resizePanel(actor.panel, Math.round(length / unit), actor.panel.height)
  else actor.scaleX = length / sprite.texture.width
}

const keys = new WeakMap<Outline, string>()

/** A text that is the same for equal polygons, so that they share a texture. */
function keyOf(outline: Outline): string {
  const key = keys.get(outline) ?? digestText(JSON.stringify(outline.points)).toString()
  keys.set(outline, key)
  return key
}

function fitPlain(actor: Actor, cast: Cast, slot: number, width: number, height: number): void {
  const { collider } = cast
  const round = collider.shape[slot] === ShapeKind.Circle
  const pointed = round && cast.hasHeading[slot] === 1
  const sensor = collider.sensor[slot] === 1
  const outline = outlineOf(cast, slot)
  const form = {
    width: Math.ceil(width),
    height: Math.ceil(height),
    round,
    sensor,
    pointed,
    polygon: outline ? keyOf(outline) : '',
  }
  actor.sprite.texture = plainShape(cast.art, form, outline)
  actor.scaleX = actor.scaleY = 1
  if (pointed) actor.angle = cast.heading[slot]
}

function fitPicture(actor: Actor, width: number, height: number): void {
  const { look, sprite } = actor
  const scale = look.scale ?? 1
  const artWidth = typeof look.fit === 'number' ? look.fit : sprite.texture.width
  actor.scaleX = (scale * width) / artWidth
  actor.scaleY = look.fit === 'stretch' ? (scale * height) / sprite.texture.height : actor.scaleX
}

/** A collider's width and height, before it is turned. */
function sizeOf({ collider }: Cast, slot: number, outline?: Outline): [number, number] {
  if (outline) return [2 * outline.reachX, 2 * outline.reachY]
  if (collider.shape[slot] === ShapeKind.Box) return [collider.width[slot], collider.height[slot]]
  return [2 * collider.radius[slot], 2 * collider.radius[slot]]
}

function outlineOf({ collider }: Cast, slot: number): Outline | undefined {
  return collider.shape[slot] === ShapeKind.Polygon ? collider.points[slot] : undefined
}

/** How far below its entity a collider ends. */
export function footOf(cast: Cast, slot: number): number {
  const outline = outlineOf(cast, slot)
  return cast.collider.offsetY[slot] + (outline?.y ?? 0) + sizeOf(cast, slot, outline)[1] / 2
}

export function fit(actor: Actor, cast: Cast, slot: number): void {
  const { collider, unit } = cast
  const { look, panel } = actor
  const kind: ShapeKind = collider.shape[slot]
  const outline = outlineOf(cast, slot)
  const [width, height] = sizeOf(cast, slot, outline)
  actor.offsetX = collider.offsetX[slot] + (outline?.x ?? 0)
  actor.offsetY = collider.offsetY[slot] + (outline?.y ?? 0)
  if (look.face !== 'turn') actor.angle = kind === ShapeKind.Box ? collider.angle[slot] : 0
  if (kind === ShapeKind.Segment) fitSegment(actor, cast, slot)
  else if (!look.sheet) fitPlain(actor, cast, slot, width, height)
  else if (panel && outline) fillOutline(panel, outline, unit)
  else if (panel) resizePanel(panel, Math.round(width / unit), Math.round(height / unit))
  else fitPicture(actor, width, height)
}
