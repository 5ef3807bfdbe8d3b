import { borrowColumns, presence } from '../../ecs/columns.ts'
import type { Columns } from '../../ecs/component.ts'
import { Velocity } from '../../ecs/core.ts'
import type { World } from '../../ecs/world.ts'
import { atan2, cos, sin } from '../../math/trig.ts'
import { Heading } from '../movement/components.ts'
import type { Emitter, Trail } from './components.ts'
import type { Spray } from './pool.ts'

/** An entity's spray in this tick, and where it starts from that entity, along the arena's axes. */
export interface Nozzle extends Spray {
  offsetX: number
  offsetY: number
}

function facingOf(world: World, slot: number): number {
  if (presence(world, Heading)[slot]) return borrowColumns(world, Heading).angle[slot]
  const { x, y } = borrowColumns(world, Velocity)
  return atan2(y[slot], x[slot])
}

export function nozzleOf(
  world: World,
  source: Columns<typeof Trail> | Columns<typeof Emitter>,
  slot: number,
): Nozzle {
  const turn = source.turns[slot] ? facingOf(world, slot) : 0
  const [forwardX, forwardY] = [cos(turn), sin(turn)]
  return {
    color: source.color[slot],
    endColor: source.endColor[slot],
    style: source.style[slot],
    life: source.life[slot],
    size: source.size[slot],
    speed: source.speed[slot],
    angle: source.angle[slot] + turn,
    spread: source.spread[slot],
    offsetX: source.offsetX[slot] * forwardX - source.offsetY[slot] * forwardY,
    offsetY: source.offsetX[slot] * forwardY + source.offsetY[slot] * forwardX,
  }
}
