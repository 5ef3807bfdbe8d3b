// Where a button is while it is off the wall. The run knows only the phase; the rest is show.
import { clamp, DT, type Entity, get, lerp, Position, resource, status } from '@orrery/engine'
import type { Frame } from '@orrery/engine/browser'
import { ease } from '@orrery/engine/browser'
import { add, fold, scale, socketOf, type Vector3 } from '../box.ts'
import { Button, PHASE_SECONDS, Round } from '../systems/round.ts'

export interface Flight {
  readonly place: Vector3
  readonly size: number
  readonly spin: number
  readonly awake: boolean
}

export const SOCKET_SIZE = 0.55

const mix = (from: Vector3, to: Vector3, share: number): Vector3 =>
  add(scale(from, 1 - share), to, share)

/** Out of the socket, once round the player, and into the shape. */
function arrival(
  socket: Vector3,
  home: Vector3,
  index: number,
  done: number,
  reducedMotion: boolean,
): Flight {
  const angle = index * 1.05 + (reducedMotion ? 0 : done * 7.5)
  const ring: Vector3 = [
    0.72 * Math.sin(angle),
    0.12 + 0.2 * Math.sin(angle * 2 + index),
    0.72 * Math.cos(angle),
  ]
  const [out, back] = [done / 0.25, (done - 0.7) / 0.3].map((share) =>
    ease.inOut(clamp(share, 0, 1)),
  )
  return {
    place: mix(mix(socket, ring, out), home, back),
    size: lerp(SOCKET_SIZE, 1, back),
    spin: reducedMotion ? 0 : ease.inOut(done) * 4 * Math.PI,
    awake: true,
  }
}

/** Down to the floor, and back up if there is a life left. */
function fall(home: Vector3, index: number, seconds: number, returns: boolean): Flight {
  const floor: Vector3 = [
    home[0] * 0.7 + 0.12 * Math.sin(index * 5),
    -0.9,
    home[2] * 0.7 + 0.12 * Math.cos(index * 5),
  ]
  const down = ease.in(clamp(seconds / 0.7 - index * 0.06, 0, 1))
  const up = returns ? ease.inOut(clamp((seconds - 1.3) / (PHASE_SECONDS.fallen - 1.3), 0, 1)) : 0
  return {
    place: mix(home, floor, down * (1 - up)),
    size: 1,
    spin: down * (1 - up) * (index % 2 ? 2 : -2.6),
    awake: up > 0,
  }
}

export function isInFlight(phase: string): boolean {
  return phase === 'arriving' || phase === 'fallen'
}

/** Undefined while the button is in its place on the wall. */
export function flightOf(
  { world, between, reducedMotion }: Frame,
  button: Entity,
  sinceEnd: number,
): Flight | undefined {
  const { phase, ticks, face } = resource(world, Round)
  if (!isInFlight(phase)) return undefined
  const { index, count } = get(world, button, Button)
  const home = fold(get(world, button, Position))
  const seconds = Math.max(0, ticks - 1 + between) * DT
  if (phase === 'fallen')
    return status(world).outcome === 'lost'
      ? fall(home, index, sinceEnd, false)
      : fall(home, index, seconds, true)
  return arrival(
    fold(socketOf(face, index, count)),
    home,
    index,
    seconds / PHASE_SECONDS.arriving,
    reducedMotion,
  )
}
