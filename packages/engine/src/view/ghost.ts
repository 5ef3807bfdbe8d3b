// Draws the avatar of a second world, faintly, under the first world's camera.
import { Container } from 'pixi.js'
import type { World } from '../ecs/world.ts'
import { find } from '../game/targets.ts'
import type { Actor } from './actor.ts'
import { createActors } from './actors.ts'
import type { Art } from './art.ts'
import type { Frame } from './frame.ts'
import type { GhostLook, Look } from './look.ts'
import type { MapView } from './maps/map-view.ts'
import type { Lens } from './pixels.ts'

/** A ghost in one picture. */
export interface GhostMoment {
  readonly world: World
  /** Whether its world no longer moves with the player's. */
  readonly isStill: boolean
  /** From 1 down to 0, as it fades away. */
  readonly presence: number
}

export interface GhostView {
  draw(frame: Frame, ghost: GhostMoment | undefined): void
  clear(): void
}

interface GhostSetting {
  readonly art: Art
  readonly container: Container
  readonly lens: Lens
}

const [ALPHA, TINT] = [0.58, 0xbfe6ff]
/** Puts it behind whatever has the same `z`, so that it hides nothing that can be touched. */
const JUST_BEHIND = 1e-3

/** A look's `ghost` in its long form. */
export function ghostOf({ ghost }: Look): GhostLook | undefined {
  return typeof ghost === 'string' ? { target: ghost } : ghost
}

export function createGhostView(
  look: Look,
  { art, container, lens }: GhostSetting,
  maps: MapView | undefined,
): GhostView | undefined {
  const named = ghostOf(look)
  if (!named) return undefined
  const { target } = named
  const group = container.addChild(
    new Container({ label: 'ghost', sortableChildren: true, tint: TINT }),
  )
  const actors = createActors(look, art, group, lens, maps, target)

  function avatarOf(world: World, time: number): Actor | undefined {
    const entity = find(world, target)
    return entity === undefined ? undefined : actors.of(world, entity, time)[0]
  }

  return {
    draw(frame, ghost) {
      group.visible = ghost !== undefined
      if (!ghost) return
      actors.draw({ ...frame, world: ghost.world, between: ghost.isStill ? 1 : frame.between })
      group.alpha = ALPHA * ghost.presence
      // The first of its sprites is the avatar itself, and any others are its trappings.
      group.zIndex = (avatarOf(ghost.world, frame.time)?.look.z ?? 0) - JUST_BEHIND
    },
    clear: actors.clear,
  }
}
