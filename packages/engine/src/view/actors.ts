// Keeps a sprite on every entity.
import type { Container } from 'pixi.js'
import { borrowColumns, columnSetOf } from '../ecs/columns.ts'
import { Origin, Position, Velocity } from '../ecs/core.ts'
import { entityAt, isAlive, slotBits } from '../ecs/handle.ts'
import { query, type SlotList } from '../ecs/query.ts'
import type { World } from '../ecs/world.ts'
import { find, findAll } from '../game/targets.ts'
import { lerp } from '../math/vector.ts'
import type { Entity } from '../schema/entity.ts'
import { Collider, ShapeKind } from '../systems/collision/shapes/collider.ts'
import { EdgeMode, Edges, Heading } from '../systems/movement/components.ts'
import { effectiveCopy } from '../systems/statuses/effective.ts'
import {
  type Actor,
  type ActorLook,
  animate,
  createActor,
  type DrawContext,
  destroyActor,
  face,
} from './actor.ts'
import type { Art } from './art.ts'
import { createSpot, type Spot } from './camera.ts'
import { drawFlash, drawWrapped, hideCopies, imitate } from './copies.ts'
import { fit, footOf } from './fit.ts'
import { type Frame, shift } from './frame.ts'
import type { Look, SpriteLook } from './look.ts'
import type { MapView } from './maps/map-view.ts'
import { type Lens, snap } from './pixels.ts'
import { plainColor, plainDot } from './plain.ts'
import { spriteOf } from './sprite-of.ts'

/** All the sprites that follow entities. */
export interface Actors {
  /** An entity's actors, made now if it has not been drawn yet. None if it is gone. */
  of(world: World, entity: Entity, time: number): readonly Actor[]
  /** The actors that this frame has drawn for a slot. */
  inSlot(slot: number): readonly Actor[]
  draw(frame: Frame): void
  clear(): void
}

const SQUASH_SECONDS = 0.35
/** What a pixel further down adds to `z`: too little to pass a sprite with a higher one. */
const DEPTH_PER_PIXEL = 1e-5

/** The looks of a prefab: its own, or else its nearest ancestor's or tag's, or else the default. */
function looksOf(look: Look, world: World, prefab: number): readonly ActorLook[] {
  const { blueprint } = world
  const template = blueprint.prefabs.get(blueprint.names.prefab[prefab])
  const found = template && spriteOf(look, blueprint, template.name)
  if (typeof found === 'object') return [found].flat()
  const isDot = found !== undefined && !template?.parts.has(Collider)
  return [{ sheet: '', tint: found ?? plainColor(prefab), fit: 'stretch', isDot }]
}

function place(actor: Actor, context: DrawContext, slot: number, spot: Spot): void {
  const { sprite, look } = actor
  const { time, reducedMotion } = context.frame
  const squashed = (time - actor.squashedAt) / SQUASH_SECONDS
  const wobble = squashed < 1 && !reducedMotion ? 0.3 * (1 - squashed) * Math.cos(squashed * 9) : 0
  sprite.position.set(spot.x + actor.offsetX * spot.scale, spot.y + actor.offsetY * spot.scale)
  sprite.scale.set(
    actor.scaleX * actor.mirror * spot.scale * (1 + wobble),
    actor.scaleY * spot.scale * (1 - wobble),
  )
  sprite.rotation = look.spin ? actor.angle + look.spin * time : actor.angle
  if (wobble === 0 || !actor.keepsFooting) return
  // It is squashed along its own axes, so on its side it grows taller.
  const flattening = wobble * Math.cos(2 * sprite.rotation)
  sprite.y += (footOf(context, slot) - actor.offsetY) * flattening * spot.scale
}

/** On a turned field, whatever has no direction of its own stays upright. */
function staysUpright(
  { look }: Actor,
  { collider, hasCollider }: DrawContext,
  slot: number,
): boolean {
  return look.face !== 'turn' && (!hasCollider[slot] || collider.shape[slot] === ShapeKind.Circle)
}

/** Sets an actor's sprite up for this frame. Returns whether it shows. */
function pose(actor: Actor, context: DrawContext, slot: number, spot: Spot): boolean {
  const { sprite, look } = actor
  const { frame, hasCollider } = context
  // A map's tiles have a collider as large as the map, which is not their shape.
  const hasShape = hasCollider[slot] === 1 && !context.hasTiles?.[slot]
  const isDot = Boolean(look.isDot) && !hasCollider[slot] && !context.hasTiles?.[slot]
  const hasPicture = look.sheet !== '' || !look.fit || hasShape || isDot
  sprite.visible = spot.scale > 0 && hasPicture && animate(actor, frame)
  if (!sprite.visible) return false
  if (look.face) face(actor, context, slot)
  if (look.fit && hasCollider[slot]) fit(actor, context, slot)
  if (isDot) sprite.texture = plainDot(context.art)
  place(actor, context, slot, spot)
  if (frame.turned && staysUpright(actor, context, slot)) sprite.rotation -= Math.PI / 2
  return true
}

/** With `only`, it draws just the entities that answer to that name. */
export function createActors(
  look: Look,
  art: Art,
  container: Container,
  camera: Lens,
  maps?: MapView,
  only?: string,
): Actors {
  const unit = look.pixelArt ?? 1
  const bySlot: Actor[][] = []
  /** A rollback may give the same handle to another prefab. */
  const prefabBySlot: number[] = []
  const looksByPrefab = new Map<number, readonly SpriteLook[]>()
  /** The entity that is being drawn, in the arena and in the picture. */
  const [at, spot] = [createSpot(), createSpot()]
  let drawn: SlotList | undefined

  function remove(slot: number): void {
    bySlot[slot].forEach(destroyActor)
    bySlot[slot] = []
  }

  function create(world: World, entity: Entity, time: number): readonly Actor[] {
    const slot = slotBits(entity)
    while (bySlot.length <= slot) bySlot.push([])
    remove(slot)
    const prefab = borrowColumns(world, Origin).prefab[slot]
    const looks = looksByPrefab.get(prefab) ?? looksOf(look, world, prefab)
    looksByPrefab.set(prefab, looks)
    prefabBySlot[slot] = prefab
    bySlot[slot] = (maps?.looksOf(world, entity) ?? looks).map((each) =>
      createActor(art, each, entity, unit, time),
    )
    for (const { sprite, panel } of bySlot[slot]) container.addChild(panel?.graphics ?? sprite)
    return bySlot[slot]
  }

  function of(world: World, entity: Entity, time: number): readonly Actor[] {
    if (!isAlive(world, entity)) return []
    const slot = slotBits(entity)
    const known = bySlot[slot]
    const isSamePrefab = prefabBySlot[slot] === borrowColumns(world, Origin).prefab[slot]
    return known?.[0]?.entity === entity && isSamePrefab ? known : create(world, entity, time)
  }

  /** Brings the actors in line with the entities. A query's list is new whenever those changed. */
  function reconcile({ world, time }: Frame, slots: SlotList): void {
    if (slots === drawn) return
    drawn = slots
    bySlot.forEach((actors, slot) => {
      if (actors.length > 0 && !isAlive(world, actors[0].entity)) remove(slot)
    })
    for (const slot of slots) of(world, entityAt(world, slot), time)
  }

  function drawEntity(context: DrawContext, slot: number, wraps: boolean): void {
    const { frame } = context
    spot.x = at.x
    spot.y = at.y
    spot.scale = 1
    camera.project(spot)
    // The camera keeps pace with this one by whole pixels, so any remainder would show as a tremble.
    if (slot === context.followed) {
      spot.x = snap(spot.x, frame.pixel)
      spot.y = snap(spot.y, frame.pixel)
    }
    const depth = (frame.turned ? at.x : at.y) * DEPTH_PER_PIXEL
    for (const actor of bySlot[slot]) {
      hideCopies(actor)
      if (pose(actor, context, slot, spot)) {
        if (look.depthSort) actor.sprite.zIndex = (actor.look.z ?? 0) + depth
        actor.look.each?.(actor.sprite, actor.entity, frame)
        drawFlash(actor, context)
        if (wraps) drawWrapped(actor, context, at, spot.scale)
      }
      if (actor.panel) imitate(actor.panel.graphics, actor)
    }
  }

  function draw(frame: Frame): void {
    const { world, between } = frame
    const slots =
      only === undefined
        ? query(world, [Position])
        : Int32Array.from(findAll(world, only), slotBits)
    reconcile(frame, slots)
    const { x, y, fromX, fromY } = borrowColumns(world, Position)
    const hasEdges = columnSetOf(world, Edges).present
    const { mode } = borrowColumns(world, Edges)
    const followed = camera.follows === undefined ? undefined : find(world, camera.follows)
    // By name, so that a game without maps does not get their code.
    const tiles = world.blueprint.components.get('tiles')
    const context: DrawContext = {
      frame,
      art,
      container,
      camera,
      unit,
      followed: followed === undefined ? -1 : slotBits(followed),
      collider: effectiveCopy(world, Collider),
      hasCollider: columnSetOf(world, Collider).present,
      hasTiles: tiles && columnSetOf(world, tiles).present,
      heading: borrowColumns(world, Heading).angle,
      hasHeading: columnSetOf(world, Heading).present,
      velocity: borrowColumns(world, Velocity),
    }
    for (let i = 0; i < slots.length; i++) {
      const slot = slots[i]
      at.x = lerp(fromX[slot], x[slot], between)
      at.y = lerp(fromY[slot], y[slot], between)
      shift(at, frame.offsets?.get(slot))
      drawEntity(context, slot, hasEdges[slot] === 1 && mode[slot] === EdgeMode.Wrap)
    }
  }

  function clear(): void {
    bySlot.forEach((_, slot) => {
      remove(slot)
    })
    looksByPrefab.clear()
    drawn = undefined
  }

  return { of, inSlot: (slot) => bySlot[slot], draw, clear }
}
