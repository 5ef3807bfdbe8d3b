// How the players' ships and lifeboats are drawn.
import {
  type Entity,
  get,
  hasStatus,
  length,
  ownerOf,
  status,
  Velocity,
  type World,
} from '@orrery/engine'
import { row, type SpriteLook } from '@orrery/engine/browser'
import { contactLeft, isDashing } from '@orrery/engine/mechanics'
import { isWreck } from '../crew.ts'
import type { Names } from '../names.ts'
import { starsFor } from '../systems/cargo.ts'

type ShipState = 'dash' | 'hurt' | 'fly' | 'idle'

const SHIELDS = ['failing', 'cracked', 'whole'] as const
type ShieldState = (typeof SHIELDS)[number] | 'struck'

export function isMoving(world: World<Names>, entity: Entity): boolean {
  const { x, y } = get(world, entity, Velocity)
  return length(x, y) > 1
}

function shipState(world: World<Names>, ship: Entity): ShipState | undefined {
  const { outcome, reason } = status(world)
  if (isWreck(reason) || outcome === 'won') return undefined
  if (isDashing(world, ship)) return 'dash'
  return hasStatus(world, 'dragged', ship) ? 'hurt' : isMoving(world, ship) ? 'fly' : 'idle'
}

function shieldState(world: World<Names>, ship: Entity): ShieldState | undefined {
  if (shipState(world, ship) === undefined) return undefined
  if (hasStatus(world, 'dragged', ship) || hasStatus(world, 'guarded', ship)) return 'struck'
  return SHIELDS[starsFor(contactLeft(world, ship)) - 1]
}

export function hull<Name extends string>(sheet: Name): SpriteLook<Name, ShipState, Names> {
  return {
    sheet,
    face: 'turn',
    z: 3,
    state: shipState,
    animations: {
      idle: row(0, 5),
      fly: row(1),
      dash: { frames: [8, 9] },
      hurt: { frames: [10, 11], fps: 5 },
    },
  }
}

export const shield: SpriteLook<'shield', ShieldState, Names> = {
  sheet: 'shield',
  z: 4,
  alpha: 0.8,
  state: shieldState,
  animations: { whole: row(0, 6), cracked: row(1, 6), failing: row(2, 6), struck: row(3, 6) },
}

export const lifeboat: SpriteLook<'lifeboat', `${'blue' | 'gold'}${'' | 'Tumbling'}`, Names> = {
  sheet: 'lifeboat',
  z: 2.5,
  animations: {
    blue: row(0, 4),
    blueTumbling: row(1, 8),
    gold: row(2, 4),
    goldTumbling: row(3, 8),
  },
  state(world, boat) {
    const whose = ownerOf(world, boat) === 0 ? 'blue' : 'gold'
    return hasStatus(world, 'tumbling', boat) ? `${whose}Tumbling` : whose
  },
}

/** A ring goes out from a lifeboat once it can be picked up. */
export const beacon: SpriteLook<'beacon', 'calling', Names> = {
  sheet: 'beacon',
  z: 2.4,
  animations: { calling: row(0, 6) },
  state: (world, boat) => (hasStatus(world, 'tumbling', boat) ? undefined : 'calling'),
}
