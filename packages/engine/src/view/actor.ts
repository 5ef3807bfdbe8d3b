// One sprite that follows one entity.
import { type Container, type Sprite, Texture } from 'pixi.js'
import type { Entity } from '../schema/entity.ts'
import { quote, suggest } from '../schema/faults.ts'
import type { ColliderColumns } from '../systems/collision/shapes/collider.ts'
import type { Art, CutSheet } from './art.ts'
import type { Frame } from './frame.ts'
import type { Animation, SpriteLook } from './look.ts'
import type { Panel } from './nine-slice.ts'
import { createSprite, lengthOf, showFrame, textureAt } from './picture.ts'
import type { Lens } from './pixels.ts'

/** A sprite's look, or the plain shape's. */
export interface ActorLook extends SpriteLook {
  /** For a colour whose prefab has no collider: it shows as a dot while the entity has none. */
  readonly isDot?: boolean
}

/** Its look, where an empty `sheet` stands for the default one. */
export interface Actor {
  readonly entity: Entity
  readonly look: ActorLook
  readonly sheet: CutSheet | undefined
  readonly animations: ReadonlyMap<string, Animation>
  readonly sprite: Sprite
  /** For tiles: what is drawn in the sprite's place. */
  readonly panel: Panel | undefined
  /** Kept from frame to frame. The first `copiesShown` are in use. */
  readonly copies: Container[]
  copiesShown: number
  state: string | undefined
  stateSince: number
  /** An animation that plays once over whatever the state asks for. */
  once: { readonly animation: Animation; readonly since: number } | undefined
  flashedAt: number
  squashedAt: number
  /** Whether it stood on the ground when it was squashed. */
  keepsFooting: boolean
  mirror: number
  angle: number
  /** Its size and its offset from the entity, before the camera. */
  scaleX: number
  scaleY: number
  offsetX: number
  offsetY: number
}

/** What actors read of the world, looked up once a frame. */
export interface DrawContext {
  readonly frame: Frame
  readonly art: Art
  readonly container: Container
  readonly camera: Lens
  /** The picture's units to a pixel of art. */
  readonly unit: number
  /** The slot of the entity that the camera follows, or -1. */
  readonly followed: number
  readonly collider: ColliderColumns
  readonly hasCollider: Uint8Array
  /** Marks what stands for a map's tiles, in a game that has maps. */
  readonly hasTiles: Uint8Array | undefined
  readonly heading: Float64Array
  readonly hasHeading: Uint8Array
  readonly velocity: { readonly x: Float64Array; readonly y: Float64Array }
}

/** The tags of a sprite's atlas and its own animations, which win where the names are the same. */
function animationsOf(
  { animations = {}, fps, loop }: SpriteLook,
  sheet?: CutSheet,
): Map<string, Animation> {
  const all = new Map<string, Animation>()
  for (const name of sheet?.tags.keys() ?? []) all.set(name, { fps, loop, frames: name })
  for (const [name, own] of Object.entries(animations)) all.set(name, { fps, loop, ...own })
  return all
}

function refuseAnimation(actors: readonly Actor[], name: string): never {
  const sheets = actors.map(({ look }) => quote(look.sheet)).join(' and ')
  const known = actors.flatMap(({ animations }) => [...animations.keys()])
  throw new Error(
    `The sprite of ${sheets} has no animation ${quote(name)}. ${suggest(name, known)}`,
  )
}

/** Plays an animation once, on each of an entity's actors that has it. */
export function playOnce(actors: readonly Actor[], name: string, time: number): void {
  if (actors.length > 0 && !actors.some(({ animations }) => animations.has(name)))
    refuseAnimation(actors, name)
  for (const actor of actors) {
    const animation = actor.animations.get(name)
    if (animation) actor.once = { animation, since: time }
  }
}

export function createActor(
  art: Art,
  look: SpriteLook,
  entity: Entity,
  unit: number,
  time: number,
): Actor {
  const sheet = look.sheet ? art.sheet(look.sheet) : undefined
  const scale = (look.scale ?? 1) * unit
  const sprite = createSprite(look, sheet?.textures[0] ?? Texture.EMPTY)
  return {
    entity,
    look,
    sheet,
    animations: animationsOf(look, sheet),
    sprite,
    panel: look.fit === 'tile' ? art.panel(look.sheet) : undefined,
    copies: [],
    copiesShown: 0,
    state: undefined,
    stateSince: time,
    once: undefined,
    flashedAt: -Infinity,
    squashedAt: -Infinity,
    keepsFooting: false,
    mirror: 1,
    angle: 0,
    scaleX: scale,
    scaleY: scale,
    offsetX: 0,
    offsetY: 0,
  }
}

export function destroyActor({ sprite, panel, copies }: Actor): void {
  for (const each of [...copies, panel?.graphics, sprite]) each?.destroy()
}

/** Shows the right frame. Returns false if the state hides the sprite. */
export function animate(actor: Actor, { world, time }: Frame): boolean {
  const { look, sheet, once } = actor
  let animation: Partial<Animation> = look
  if (look.state) {
    const state = look.state(world, actor.entity)
    if (state !== actor.state) actor.stateSince = time
    actor.state = state
    if (state === undefined) return false
    // With frames of its own, or nothing to pick from, a state only shows and hides.
    if (actor.animations.size > 0 && !look.frames)
      animation = actor.animations.get(state) ?? refuseAnimation([actor], state)
  }
  if (!sheet || sheet.textures.length < 2) return true
  if (once && time - once.since < lengthOf(once.animation, sheet)) {
    showFrame(actor.sprite, textureAt(once.animation, sheet, time - once.since), look)
  } else {
    showFrame(actor.sprite, textureAt(animation, sheet, time - actor.stateSince), look)
  }
  return true
}

/** How quickly a turning sprite catches up with its direction, as a share a second. */
const TURN_RATE = 18

/** Mirrors or turns an actor to face the way that its entity goes. */
export function face(actor: Actor, context: DrawContext, slot: number): void {
  const { velocity, frame } = context
  const pointed = context.hasHeading[slot] === 1
  if (!pointed && Math.abs(velocity.x[slot]) + Math.abs(velocity.y[slot]) < 1) return
  const wanted = pointed ? context.heading[slot] : Math.atan2(velocity.y[slot], velocity.x[slot])
  if (actor.look.face === 'flip') {
    const rightward = frame.turned ? -Math.sin(wanted) : Math.cos(wanted)
    if (Math.abs(rightward) > 0.1) actor.mirror = Math.sign(rightward)
    return
  }
  const missing = Math.atan2(Math.sin(wanted - actor.angle), Math.cos(wanted - actor.angle))
  // It appears facing the right way, and only later turns by degrees.
  const isNew = frame.time - actor.stateSince < 0.02 && actor.angle === 0
  actor.angle += missing * (isNew ? 1 : Math.min(1, frame.elapsed * TURN_RATE))
}
