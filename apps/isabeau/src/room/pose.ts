// Which way the head is turned.
import { add, scale, type Vector3 } from '../box.ts'

/** The directions, in the room, of the screen's right, its top, and straight into it. */
export interface Pose {
  readonly right: Vector3
  readonly up: Vector3
  readonly forward: Vector3
}

export const FACING_NORTH: Pose = { right: [1, 0, 0], up: [0, 1, 0], forward: [0, 0, 1] }

/** A pose tipped back about its own right, then turned clockwise about the room's upright. */
export function turned({ right, up, forward }: Pose, yaw: number, pitch: number): Pose {
  const swing = ([x, y, z]: Vector3): Vector3 => [
    x * Math.cos(yaw) + z * Math.sin(yaw),
    y,
    z * Math.cos(yaw) - x * Math.sin(yaw),
  ]
  return {
    right: swing(right),
    up: swing(add(scale(up, Math.cos(pitch)), forward, -Math.sin(pitch))),
    forward: swing(add(scale(forward, Math.cos(pitch)), up, Math.sin(pitch))),
  }
}

/** The compass bearing of a pose. Taken from its right, it holds even when looking straight up. */
export function bearingOf({ right }: Pose): number {
  return Math.atan2(-right[2], right[0])
}

/** A `deviceorientation` event's angles, and the screen's rotation. All are in degrees. */
export interface Reading {
  readonly alpha: number
  readonly beta: number
  readonly gamma: number
  readonly screenAngle: number
}

export function poseOfDevice({ alpha, beta, gamma, screenAngle }: Reading): Pose {
  const radians = [alpha, beta, gamma, screenAngle].map((degrees) => (degrees * Math.PI) / 180)
  const [ca, cb, cg, cs] = radians.map(Math.cos)
  const [sa, sb, sg, ss] = radians.map(Math.sin)
  // The device's own axes as east, up and north: it is turned about z, then x, then y.
  const x: Vector3 = [ca * cg - sa * sb * sg, -cb * sg, sa * cg + ca * sb * sg]
  const y: Vector3 = [-sa * cb, sb, ca * cb]
  const z: Vector3 = [ca * sg + sa * sb * cg, cb * cg, sa * sg - ca * sb * cg]
  return { right: add(scale(x, cs), y, -ss), up: add(scale(x, ss), y, cs), forward: scale(z, -1) }
}
