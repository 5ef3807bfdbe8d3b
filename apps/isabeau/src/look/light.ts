import { findAll, get, Position, resource, statusTime } from '@orrery/engine'
import type { Frame } from '@orrery/engine/browser'
import { AXES, fold, scale, type Vector3 } from '../box.ts'
import type { Names } from '../names.ts'
import { Button, PHASE_SECONDS, Round } from '../systems/round.ts'

/** Each button's own colour. */
export const COLORS = [0xf02a4c, 0xffa51e, 0x1fcb70, 0x2f7dff, 0xb04df5, 0xa9d4ea]

const GOLD: Vector3 = [1, 0.8, 0.45]

const channels = (color: number): Vector3 => [
  (color >> 16) / 255,
  ((color >> 8) & 255) / 255,
  (color & 255) / 255,
]

/** What lights the room now: a button as it sings, a seal as it breaks, or else the live wall's glimmer. */
export function lightOf({ world, reducedMotion }: Frame<Names>): {
  place: Vector3
  color: Vector3
} {
  const { face, phase, ticks } = resource(world, Round)
  const [lit] = findAll(world, 'lit')
  if (lit !== undefined && !reducedMotion) {
    const strength = Math.min(1, statusTime(world, 'lit', lit) * 6)
    return {
      place: fold(get(world, lit, Position)),
      color: scale(channels(COLORS[get(world, lit, Button).index]), strength),
    }
  }
  const blaze =
    phase === 'breaking' ? 2.2 * Math.sin((Math.PI * ticks) / 60 / PHASE_SECONDS.breaking) : 0
  return { place: AXES[face][0], color: scale(GOLD, 0.3 + blaze) }
}
