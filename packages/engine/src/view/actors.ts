// Keeps a sprite on every entity.
import { type Container, Sprite } from 'pixi.js'
import { columnSetOf, columns } from '../ecs/columns.ts'
import { Origin, Position, Velocity } from '../ecs/core.ts'
import { entityAt, isAlive, slotBits } from '../ecs/handle.ts'
import { query, type SlotList } from '../ecs/query.ts'
import { resource } from '../ecs/resource.ts'
import type { World } from '../ecs/world.ts'
import { Arena } from '../game/run.ts'
import type { Entity } from '../schema/entity.ts'
import { Collider, ShapeKind } from '../systems/collision/shapes/collider.ts'
import { EdgeMode, Edges, Heading } from '../systems/movement/components.ts'
import { effectiveCopy } from '../systems/statuses/effective.ts'
import { type Actor, animate, type Cast, createActor, face, fit } from './actor.ts'
import type { Art } from './art.ts'
import type { Camera, Spot } from './camera.ts'
import type { Frame } from './frame.ts'
import type { Look, SpriteLook } from './look.ts'
import { plainColor } from './plain.ts'

/** All the sprites that follow entities. */
export interface Actors {
  /** An entity's actors, made now if it has not been drawn yet. None if it is gone. */
  of(world: World, entity: Entity, time: number): readonly Actor[]
  draw(frame: Frame): void
  clear(): void
}

const FLASH_SECONDS = 0.25
const SQUASH_SECONDS = 0.35

/** The looks of a prefab: its own, or else its nearest ancestor's or tag's, or else the default. */
function looksOf(look: Look, world: World, prefab: number): readonly SpriteLook[] {
  const template = world.blueprint.prefabs.get(world.blueprint.names.prefab[prefab])
  const names = template ? [template.name, ...[...template.answersTo].reverse()] : []
  const sprites = new Map(Object.entries(look.sprites ?? {}))
  const found = names.map((name) => sprites.get(name)).find(Boolean) ?? plainColor(prefab)
  return typeof found === 'string' ? [{ sheet: '', tint: found, fit: 'stretch' }] : [found].flat()
}

function place(actor: Actor, spot: Spot, { time, reducedMotion }: Frame): void {
  const { sprite, look } = actor
  const squashed = (time - actor.squashedAt) / SQUASH_SECONDS
  const wobble = squashed < 1 && !reducedMotion ? 0.3 * (1 - squashed) * Math.cos(squashed * 9) : 0
  sprite.position.set(spot.x + actor.offsetX * spot.scale, spot.y + actor.offsetY * spot.scale)
  sprite.scale.set(
    actor.scaleX * actor.mirror * spot.scale * (1 + wobble),
    actor.scaleY * spot.scale * (1 - wobble),
  )
  sprite.rotation = look.spin ? actor.angle + look.spin * time : actor.angle
}

function copyOf(actor: Actor, index: number, container: Container): Sprite {
  actor.copies[index] ??= container.addChild(new Sprite())
  const { texture, anchor, position, scale, rotation, tint, alpha, blendMode, zIndex } =
    actor.sprite
  const copy = actor.copies[index]
  return Object.assign(copy, {
    texture,
    anchor,
    position,
    scale,
    rotation,
    tint,
    alpha,
    blendMode,
    zIndex,
    visible: true,
  })
}

function hideCopies({ copies }: Actor): void {
  for (const copy of copies) if (copy) copy.visible = false
}

/** Draws a sprite that hangs over a wrapping border on the other side too. */
function drawWrapped(actor: Actor, cast: Cast, at: Spot, camera: Camera): void {
  const { width, height } = resource(cast.frame.world, Arena)
  const reach = Math.max(actor.sprite.width, actor.sprite.height) * 0.75
  const shiftX = at.x < reach ? width : at.x > width - reach ? -width : 0
  const shiftY = at.y < reach ? height : at.y > height - reach ? -height : 0
  const shifts = [
    shiftX && [shiftX, 0],
    shiftY && [0, shiftY],
    shiftX && shiftY && [shiftX, shiftY],
  ]
  shifts.forEach((shift, index) => {
    if (!shift) return
    const spot = {
      x: at.x + shift[0] + actor.offsetX,
      y: at.y + shift[1] + actor.offsetY,
      scale: 1,
    }
    camera.project(spot)
    copyOf(actor, index + 1, cast.container).position.set(spot.x, spot.y)
  })
}

function drawFlash(actor: Actor, { frame, container }: Cast): void {
  const done = (frame.time - actor.flashedAt) / FLASH_SECONDS
  const flash = copyOf(actor, 0, container)
  flash.blendMode = 'add'
  flash.alpha = frame.reducedMotion ? 0.35 * Math.sin(done * Math.PI) : 1 - done
  flash.zIndex += 1e-7
}

export function createActors(look: Look, art: Art, container: Container, camera: Camera): Actors {
  const unit = look.pixelArt ?? 1
  const bySlot: Actor[][] = []
  const looksByPrefab = new Map<number, readonly SpriteLook[]>()
  const spot: Spot = { x: 0.5, y: 0.5, scale: 0.5 }
  let drawn: SlotList | undefined

  function dismiss(slot: number): void {
    for (const { sprite, copies } of bySlot[slot] ?? []) {
      sprite.destroy()
      for (const copy of copies) copy?.destroy()
    }
    bySlot[slot] = []
  }

  function of(world: World, entity: Entity, time: number): readonly Actor[] {
    const slot = slotBits(entity)
    if (!isAlive(world, entity)) return []
    if (bySlot[slot]?.[0]?.entity === entity) return bySlot[slot]
    while (bySlot.length <= slot) bySlot.push([])
    dismiss(slot)
    const prefab = columns(world, Origin).prefab[slot]
    const looks = looksByPrefab.get(prefab) ?? looksOf(look, world, prefab)
    looksByPrefab.set(prefab, looks)
    bySlot[slot] = looks.map((each) => createActor(art, each, entity, unit, time))
    for (const { sprite } of bySlot[slot]) container.addChild(sprite)
    return bySlot[slot]
  }

  /** Brings the actors in line with the entities. A query's list is new whenever those changed. */
  function recast({ world, time }: Frame, slots: SlotList): void {
    if (slots === drawn) return
    drawn = slots
    bySlot.forEach((actors, slot) => {
      if (actors.length > 0 && !isAlive(world, actors[0].entity)) dismiss(slot)
    })
    for (const slot of slots) of(world, entityAt(world, slot), time)
  }

  function draw(frame: Frame): void {
    const { world, between, time } = frame
    const slots = query(world, [Position])
    recast(frame, slots)
    const { x, y, fromX, fromY } = columns(world, Position)
    const hasCollider = columnSetOf(world, Collider).present
    const hasEdges = columnSetOf(world, Edges).present
    const { mode } = columns(world, Edges)
    const cast: Cast = {
      frame,
      art,
      container,
      unit,
      collider: effectiveCopy(world, Collider),
      heading: columns(world, Heading).angle,
      hasHeading: columnSetOf(world, Heading).present,
      velocity: columns(world, Velocity),
    }
    for (let i = 0; i < slots.length; i++) {
      const slot = slots[i]
      const atX = fromX[slot] + (x[slot] - fromX[slot]) * between
      const atY = fromY[slot] + (y[slot] - fromY[slot]) * between
      spot.x = atX
      spot.y = atY
      spot.scale = 1
      camera.project(spot)
      for (const actor of bySlot[slot]) {
        const { sprite, look: own } = actor
        if (actor.copies.length > 0) hideCopies(actor)
        const visible =
          spot.scale > 0 && (own.sheet !== '' || hasCollider[slot] === 1) && animate(actor, frame)
        sprite.visible = visible
        if (!visible) continue
        if (own.face) face(actor, cast, slot)
        if (own.fit && hasCollider[slot]) fit(actor, cast, slot)
        place(actor, spot, frame)
        // On a turned field, whatever has no direction of its own stays upright.
        if (
          frame.turned &&
          own.face !== 'turn' &&
          (!hasCollider[slot] || cast.collider.shape[slot] === ShapeKind.Circle)
        )
          sprite.rotation -= Math.PI / 2
        if (look.depthSort) sprite.zIndex = (own.z ?? 0) + (frame.turned ? atX : atY) * 1e-5
        own.each?.(sprite, actor.entity, frame)
        if (time - actor.flashedAt < FLASH_SECONDS) drawFlash(actor, cast)
        if (hasEdges[slot] && mode[slot] === EdgeMode.Wrap)
          drawWrapped(actor, cast, { x: atX, y: atY, scale: 1 }, camera)
      }
    }
  }

  function clear(): void {
    bySlot.forEach((_, slot) => {
      dismiss(slot)
    })
    looksByPrefab.clear()
    drawn = undefined
  }

  return { of, draw, clear }
}
