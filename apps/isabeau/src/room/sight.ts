// Whether a tune could be followed from where the player is looking. That depends on the screen, which the run knows nothing of.
import { distance, findAll, get, Position, resource, type Vector, type World } from '@orrery/engine'
import { BUTTON_RADIUS, faceAt, fold, onFace } from '../box.ts'
import { Round } from '../systems/round.ts'
import { eyesFor, project } from './optics.ts'
import { gazeOf, poseOf, type Room } from './room.ts'

/** A gaze this near the seal is the best that can be done, even on a screen too small for the shape. */
const NEAR_ENOUGH = 40

const RIM = [0, 1, 2, 3, 4, 5, 6, 7].map((eighth) => ({
  x: Math.cos((eighth * Math.PI) / 4) * BUTTON_RADIUS,
  y: Math.sin((eighth * Math.PI) / 4) * BUTTON_RADIUS,
}))

function isOnScreen(room: Room, point: Vector): boolean {
  const { width, height } = room.size
  return eyesFor(width, height, room.viewer).every((eye) => {
    const seen = project(poseOf(room), eye, fold(point))
    return seen && seen.x >= eye.left && seen.x <= eye.right && seen.y >= 0 && seen.y <= height
  })
}

function seesEveryButton(room: Room, world: World): boolean {
  return findAll(world, 'liveButton')
    .map((button) => get(world, button, Position))
    .every(({ x, y }) => RIM.every((rim) => isOnScreen(room, { x: x + rim.x, y: y + rim.y })))
}

/** Whether the gaze would start a tune of which a part could not be seen. */
export function wouldMissTune(room: Room, world: World): boolean {
  const { phase, face } = resource(world, Round)
  const gaze = gazeOf(room)
  if (phase !== 'waiting' || faceAt(gaze) !== face) return false
  return distance(gaze, onFace(face)) > NEAR_ENOUGH && !seesEveryButton(room, world)
}
