import { defineEvent, emit } from '../../ecs/events.ts'
import { defineResource, resource } from '../../ecs/resource.ts'
import { TICKS_PER_SECOND, toTicks } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { levelTime, runOf } from '../../game/run.ts'
import { field } from '../../schema/field.ts'

/** The seconds that a level lasts; 0 for no limit. Rules say what happens when they are up. */
export const TimeLimit = defineResource(
  'timeLimit',
  { seconds: field.float(0, { min: 0 }) },
  { shorthand: 'seconds' },
)

/** A system may cut the limit to less than has passed, so no one tick marks its end. */
const Expiry = defineResource('timeLimitExpiry', { isReported: field.boolean() })

/** A whole second of the time limit went by, and this many are left. */
export const CountedDown = defineEvent('countdown')<{ seconds: number }>({ subjects: false })

/** The time limit ran out. */
export const TimeUp = defineEvent('timeUp')({ subjects: false })

/** The seconds left of the level's time limit. */
export function timeLeft(world: World): number {
  return Math.max(0, resource(world, TimeLimit).seconds - levelTime(world))
}

function countDown(world: World): void {
  const { seconds } = resource(world, TimeLimit)
  if (seconds === 0) return
  const left = toTicks(seconds) - runOf(world).levelTick
  const expiry = resource(world, Expiry)
  if (left <= 0 && !expiry.isReported) emit(world, TimeUp, {})
  expiry.isReported = left <= 0
  if (left > 0 && left % TICKS_PER_SECOND === 0)
    emit(world, CountedDown, { seconds: left / TICKS_PER_SECOND })
}

/** Lets a game or a level have a `timeLimit`. */
export const countdown = defineMechanic({
  name: 'countdown',
  resources: [TimeLimit],
  events: [CountedDown, TimeUp],
  state: [Expiry],
  systems: { react: [countDown] },
})
