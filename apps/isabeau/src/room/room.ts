import type { Vector } from '@orrery/engine'
import { unfold } from '../box.ts'
import type { RoomMenu } from './menu.ts'
import type { Viewer } from './optics.ts'
import { bearingOf, FACING_NORTH, type Pose, turned } from './pose.ts'

/** How the player is looking at the room. It is no part of the run: only the pointer that comes of it is. */
export interface Room {
  /** The turn that dragging, keys and re-centring have made. */
  yaw: number
  pitch: number
  /** The phone's own pose, while its sensors speak. */
  sensed: Pose | undefined
  /** Why the sensors do not speak, once that is known. */
  sensorTrouble: string | undefined
  /** Whether that may be because the game is in another page's frame. */
  isFramedOut: boolean
  /** The canvas, in CSS pixels. */
  readonly size: { width: number; height: number }
  /** Set in Cardboard mode. */
  viewer: Viewer | undefined
  /** The menu that is on a wall, in Cardboard mode. */
  menu: RoomMenu | undefined
  /** How far a held gaze has got toward pressing, from 0 to 1. */
  dwell: number
  /** Seconds since the run ended, which the world no longer counts. */
  sinceEnd: number
}

/** A player has one head, so a page has one of these. */
export const room: Room = {
  yaw: 0,
  pitch: 0,
  sensed: undefined,
  sensorTrouble: undefined,
  isFramedOut: false,
  size: { width: 1, height: 1 },
  viewer: undefined,
  menu: undefined,
  dwell: 0,
  sinceEnd: 0,
}

export function poseOf({ sensed, yaw, pitch }: Room): Pose {
  return turned(sensed ?? FACING_NORTH, yaw, pitch)
}

export function isUpright({ size }: Room): boolean {
  return size.height > size.width
}

/** The point of the arena under the reticle. */
export function gazeOf(room: Room): Vector {
  return unfold(poseOf(room).forward)
}

/** Leaning back past straight up brings the far side of the ceiling into reach, with no flip. */
const PITCH = { least: -1.45, most: 2.25 }

export function turnBy(room: Room, yaw: number, pitch: number): void {
  room.yaw += yaw
  // In a viewer, the horizon must stay where the inner ear says that it is.
  if (!(room.viewer && room.sensed))
    room.pitch = Math.max(PITCH.least, Math.min(room.pitch + pitch, PITCH.most))
}

/** Makes the way that the player now faces a given bearing, by default north. */
export function recentre(room: Room, bearing = 0): void {
  room.yaw = bearing - bearingOf(room.sensed ?? FACING_NORTH)
  room.pitch = 0
}
