// Some updates play no frame. What the player did in them is kept for the next that does.
import type { World } from '../ecs/world.ts'
import { clamp } from '../math/vector.ts'
import { noInput } from '../replay/tick-input.ts'
import {
  type Input,
  type PlayerInput,
  PointerState,
  quantiseOne,
  type TickInput,
} from '../systems/input/input.ts'
import { carryOn } from './input-log.ts'

/** This peer's own input, on its way into frames. */
export interface LocalInput {
  /** Throws if the input is faulty. */
  add(input: Input | undefined): void
  /** The input for one frame. */
  take(): TickInput
}

const LARGEST = 0x7fffffff

/** The later of two inputs, with any press, click or answer of the earlier that would otherwise be lost. */
function merge(sent: TickInput, earlier: TickInput, later: PlayerInput): TickInput {
  const [heldBefore, , , , pointerBefore] = sent
  const [wasHeld, wasPressed, , , pointerThen, xThen, yThen, , , answerThen] = earlier
  const [held, pressed, axisX, axisY, pointer, x, y, aimX, aimY, answer] = later
  const isClick = pointerThen === PointerState.Down && pointerBefore !== PointerState.Down
  const place = isClick ? [pointerThen, xThen, yThen] : [pointer, x, y]
  // A press that comes with a new hold follows from it, and need not be sent.
  const presses = (pressed | wasPressed | (wasHeld & ~heldBefore)) & ~(held & ~heldBefore)
  const inRange = place.map((each) => clamp(each, -LARGEST, LARGEST))
  return [held, presses, axisX, axisY, ...inRange, aimX, aimY, answerThen || answer, 0]
}

export function createLocalInput(world: World): LocalInput {
  let sent = noInput()
  let pending = sent
  return {
    add(input) {
      pending = merge(sent, pending, quantiseOne(world, input, -1))
    },
    take() {
      sent = pending
      pending = carryOn(sent)
      return sent
    },
  }
}
