// Sizes, turns and moves an actor to match its entity's collider.
import { digestText } from '../math/hash.ts'
import { ShapeKind } from '../systems/collision/shapes/collider.ts'
import type { Outline } from '../systems/collision/shapes/outline.ts'
import type { Actor, DrawContext } from './actor.ts'
import { fillOutline, resizePanel } from './nine-slice.ts'
import { plainSegment, plainShape } from './plain.ts'

function fitSegment(actor: Actor, { collider, art, unit }: DrawContext, slot: number): void {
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

function fitPlain(
  actor: Actor,
  context: DrawContext,
  slot: number,
  width: number,
  height: number,
): void {
  const { collider } = context
  const round = collider.shape[slot] === ShapeKind.Circle
  const pointed = round && context.hasHeading[slot] === 1
  const sensor = collider.sensor[slot] === 1
  const outline = outlineOf(context, slot)
  const form = {
    width: Math.ceil(width),
    height: Math.ceil(height),
    round,
    sensor,
    pointed,
    polygon: outline ? keyOf(outline) : '',
  }
  actor.sprite.texture = plainShape(context.art, form, outline)
  actor.scaleX = actor.scaleY = 1
  if (pointed) actor.angle = context.heading[slot]
}

function fitPicture(actor: Actor, width: number, height: number): void {
  const { look, sprite } = actor
  const scale = look.scale ?? 1
  const artWidth = typeof look.fit === 'number' ? look.fit : sprite.texture.width
  actor.scaleX = (scale * width) / artWidth
  actor.scaleY = look.fit === 'stretch' ? (scale * height) / sprite.texture.height : actor.scaleX
}

/** A collider's width and height, before it is turned. */
function sizeOf({ collider }: DrawContext, slot: number, outline?: Outline): [number, number] {
  if (outline) return [2 * outline.reachX, 2 * outline.reachY]
  if (collider.shape[slot] === ShapeKind.Box) return [collider.width[slot], collider.height[slot]]
  return [2 * collider.radius[slot], 2 * collider.radius[slot]]
}

function outlineOf({ collider }: DrawContext, slot: number): Outline | undefined {
  return collider.shape[slot] === ShapeKind.Polygon ? collider.points[slot] : undefined
}

/** How far below its entity a collider ends. */
export function footOf(context: DrawContext, slot: number): number {
  const outline = outlineOf(context, slot)
  return context.collider.offsetY[slot] + (outline?.y ?? 0) + sizeOf(context, slot, outline)[1] / 2
}

export function fit(actor: Actor, context: DrawContext, slot: number): void {
  const { collider, unit } = context
  const { look, panel } = actor
  const kind: ShapeKind = collider.shape[slot]
  const outline = outlineOf(context, slot)
  const [width, height] = sizeOf(context, slot, outline)
  actor.offsetX = collider.offsetX[slot] + (outline?.x ?? 0)
  actor.offsetY = collider.offsetY[slot] + (outline?.y ?? 0)
  if (look.face !== 'turn') actor.angle = kind === ShapeKind.Box ? collider.angle[slot] : 0
  if (kind === ShapeKind.Segment) fitSegment(actor, context, slot)
  else if (!look.sheet) fitPlain(actor, context, slot, width, height)
  else if (panel && outline) fillOutline(panel, outline, unit)
  else if (panel) resizePanel(panel, Math.round(width / unit), Math.round(height / unit))
  else fitPicture(actor, width, height)
}
