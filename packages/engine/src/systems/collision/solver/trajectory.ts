import { DT } from '../../../ecs/time.ts'
import type { Vector } from '../../../math/vector.ts'
import type { Probe } from '../narrow-phase/probe.ts'
import { NO_SUPPORTS, type ShapeProxy } from './proxy.ts'
import { fitVelocity } from './supports.ts'

/** What a collider may spend on impacts in one tick. Then it waits until the next, unless it is pushed. */
export const BUDGET = 32

/** Past this it is in a crowd, where passing momentum back and forth would never end. */
export const JOSTLED = 16

/** Past this not even a moving solid moves it, so that a tick's work is bounded. */
export const EXHAUSTED = 1024

export const isJostled = ({ spent }: ShapeProxy): boolean => spent >= JOSTLED
export const isWaiting = ({ spent }: ShapeProxy): boolean => spent >= BUDGET
export const isExhausted = ({ spent }: ShapeProxy): boolean => spent >= EXHAUSTED

/** A body that waits does not fall, so it gives back the speed that falling would have paid for. */
function refundFall(proxy: ShapeProxy, { time }: Probe): void {
  const { pullX, pullY } = proxy
  const falling = proxy.vx * pullX + proxy.vy * pullY
  if (falling <= 0) return
  const share = Math.min(1 - time, falling / (pullX * pullX + pullY * pullY))
  proxy.vx -= pullX * share
  proxy.vy -= pullY * share
}

/** How fast a collider would go from here. One that waits moves only as far as it is pushed. */
export function courseOf(proxy: ShapeProxy): Vector {
  if (!isWaiting(proxy)) return { x: proxy.vx, y: proxy.vy }
  return proxy.supports.reduce<Vector>(
    (course, support, i, all) => fitVelocity(course, support, all.slice(0, i)) ?? course,
    { x: 0, y: 0 },
  )
}

/** Counts a turn that a collider makes with its centre at a place. */
export function noteBend(proxy: ShapeProxy, x: number, y: number): void {
  proxy.bends[2 * proxy.turnCount] = x
  proxy.bends[2 * proxy.turnCount + 1] = y
  proxy.turnCount++
}

/** Charges a collider for the impact in a probe, and from then on sends it along its new course. */
export function redirect(proxy: ShapeProxy, probe: Probe, cost: number): void {
  const { time } = probe
  const waited = isWaiting(proxy)
  proxy.spent += cost
  if (!waited && isWaiting(proxy)) refundFall(proxy, probe)
  if (isExhausted(proxy)) proxy.supports = NO_SUPPORTS
  const course = isWaiting(proxy) ? courseOf(proxy) : undefined
  const x = proxy.x + proxy.dx * time
  const y = proxy.y + proxy.dy * time
  noteBend(proxy, x, y)
  proxy.dx = (course?.x ?? proxy.vx) * DT
  proxy.dy = (course?.y ?? proxy.vy) * DT
  proxy.x = x - proxy.dx * time
  proxy.y = y - proxy.dy * time
  proxy.since = time
  proxy.isChanged = true
}
