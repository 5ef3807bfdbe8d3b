// Who does what. Of two players, one leads the cord, and the other guards the orb with lines.
import {
  applyStatus,
  clearStatus,
  defineEvent,
  defineMechanic,
  defineOptions,
  defineResource,
  despawn,
  type Entity,
  emit,
  events,
  field,
  get,
  has,
  is,
  isAlive,
  resource,
  runOf,
  set,
  Touched,
  the,
  type Vector,
  Velocity,
  type World,
} from '@orrery/engine'
import { Cruise, Cursor, Pen, Tether } from '@orrery/engine/mechanics'

export type Role = 'cord' | 'lines'

/** The mode is the first player's role. A second takes the other. */
export const Options = defineOptions({ mode: field.enum(['cord', 'lines']) })

export const Guard = defineResource('guard', { parries: field.int() }, { scope: 'run' })

/** A line turned a rock away, or stopped a shot. */
export const Parried = defineEvent('parry')<Vector>()

export function roleOf(world: World, player: number): Role {
  return (resource(world, Options).mode === 'cord') === (player === 0) ? 'cord' : 'lines'
}

/** The player who has a role, if anyone still in the run does. */
export function playerWith(world: World, role: Role): number | undefined {
  return runOf(world).players.find((player) => roleOf(world, player) === role)
}

/** Whether two are playing now. If one leaves, the other keeps their role, by the rules for one. */
export const isCrew = (world: World): boolean => runOf(world).players.length > 1

function fitSteering(world: World): void {
  const orb = the(world, 'orb')
  const leader = playerWith(world, 'cord')
  if (leader !== undefined) {
    if (!has(world, orb, Tether)) set(world, orb, Tether, { stiffness: 22, damping: 6, leader })
  } else if (!has(world, orb, Cruise)) {
    set(world, orb, Tether, null)
    set(world, orb, Cruise, { speed: 235, ease: 1.6 })
  }
}

function handOutPens(world: World): void {
  const mark = isCrew(world) ? applyStatus : clearStatus
  mark(world, 'crew')
  for (const player of runOf(world).players) {
    const pen = resource(world, Pen, player)
    pen.on = roleOf(world, player) === 'lines'
    pen.prefab = isCrew(world) ? 'shield' : 'line'
  }
}

/** Until it is moved, the second cursor waits beside the orb, where it hides neither that nor the first. */
function partCursors(world: World): void {
  if (!isCrew(world)) return
  const cursor = resource(world, Cursor, playerWith(world, 'lines'))
  if (!cursor.moved) cursor.x = 760
}

/** Bounces a rock off a surface, unless it is already on its way out, as it is at the second of two joined segments. */
function rebound(world: World, rock: Entity, outward: Vector): boolean {
  const { x, y } = get(world, rock, Velocity)
  const along = x * outward.x + y * outward.y
  if (along >= 0) return false
  set(world, rock, Velocity, { x: x - 2 * along * outward.x, y: y - 2 * along * outward.y })
  return true
}

function parry(world: World): void {
  for (const { a, b, prefabA, prefabB, x, y, normalX, normalY } of events(world, Touched)) {
    if (prefabA !== 'shield' && prefabB !== 'shield') continue
    const [thing, sign] = prefabA === 'shield' ? [b, 1] : [a, -1]
    if (!isAlive(world, thing)) continue
    if (is(world, thing, 'shot')) despawn(world, thing)
    else if (
      !is(world, thing, 'rock') ||
      !rebound(world, thing, { x: normalX * sign, y: normalY * sign })
    )
      continue
    resource(world, Guard).parries++
    emit(world, Parried, { x, y })
  }
}

export const crew = defineMechanic({
  resources: [Options, Guard],
  events: [Parried],
  systems: { input: [fitSteering, handOutPens, partCursors], react: [parry] },
})
