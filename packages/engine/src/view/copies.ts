// What repeats an actor's sprite: its tiles, its flash, and its other side across a wrapping border.
import { type Container, Sprite } from 'pixi.js'
import { resource } from '../ecs/resource.ts'
import { Arena } from '../game/run.ts'
import type { Vector } from '../math/vector.ts'
import type { Actor, DrawContext } from './actor.ts'

const FLASH_SECONDS = 0.25

/** Gives a copy the present picture, place and colour of an actor's sprite. */
export function imitate(copy: Container, { sprite, panel }: Actor): void {
  const { texture, anchor, position, scale, rotation, tint, alpha, blendMode, zIndex, visible } =
    sprite
  Object.assign(copy, { position, scale, rotation, tint, alpha, blendMode, zIndex, visible })
  if (panel) copy.pivot.set(panel.width * anchor.x, panel.height * anchor.y)
  else Object.assign(copy, { texture, anchor })
}

/** Shows one more copy of an actor in this frame. */
function addCopy(actor: Actor, { container }: DrawContext): Container {
  if (actor.copiesShown === actor.copies.length) {
    const made: Container = actor.panel?.copy() ?? new Sprite()
    actor.copies.push(container.addChild(made))
  }
  const copy = actor.copies[actor.copiesShown++]
  imitate(copy, actor)
  return copy
}

export function hideCopies(actor: Actor): void {
  while (actor.copiesShown > 0) actor.copies[--actor.copiesShown].visible = false
}

/** Lights an actor up, if it was flashed a moment ago. */
export function drawFlash(actor: Actor, context: DrawContext): void {
  const done = (context.frame.time - actor.flashedAt) / FLASH_SECONDS
  if (done >= 1) return
  const flash = addCopy(actor, context)
  flash.blendMode = 'add'
  flash.alpha = context.frame.reducedMotion ? 0.35 * Math.sin(done * Math.PI) : 1 - done
  flash.zIndex += 1e-7
}

/** The shifts along one axis at which something shows: none, and across the border if it hangs over. */
function shiftsOf(place: number, reach: number, size: number): number[] {
  return place < reach ? [0, size] : place > size - reach ? [0, -size] : [0]
}

/** Draws an actor that hangs over a wrapping border on the other side too. */
export function drawWrapped(actor: Actor, context: DrawContext, at: Vector, scale: number): void {
  const arena = resource(context.frame.world, Arena)
  const { width, height } = actor.panel?.graphics ?? actor.sprite
  // Half of a square's diagonal, and a little more.
  const reach = (Math.max(width, height) * 0.75) / scale
  const [x, y] = [at.x + actor.offsetX, at.y + actor.offsetY]
  for (const shiftY of shiftsOf(y, reach, arena.height)) {
    for (const shiftX of shiftsOf(x, reach, arena.width)) {
      if (shiftX === 0 && shiftY === 0) continue
      const spot = { x: x + shiftX, y: y + shiftY, scale: 1 }
      context.camera.project(spot)
      addCopy(actor, context).position.set(spot.x, spot.y)
    }
  }
}
