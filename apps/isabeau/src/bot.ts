// Learns each pattern by watching the buttons light, and answers by turning its gaze.
import {
  between,
  createRandom,
  DT,
  distance,
  type Entity,
  resource,
  status,
  toTicks,
  type World,
} from '@orrery/engine'
import { type Bot, createEyes, type Sighting } from '@orrery/engine/testing'
import { add, dot, faceAt, fold, unfold, unit, type Vector3 } from './box.ts'
import { Round } from './systems/round.ts'

/** The fastest that it turns its head, in radians a second. */
export const TURN_SPEED = 2.6

/** A direction turned toward another by at most about so many radians. */
function turn(from: Vector3, to: Vector3, most: number): Vector3 {
  const aside = add(to, from, -dot(from, to))
  const far = Math.sqrt(dot(aside, aside))
  if (far < most && dot(from, to) > 0) return to
  // Right behind it, any way round will do.
  return unit(add(from, far > 1e-6 ? unit(aside) : unit([from[2], 0.01, -from[0]]), most))
}

export function createBot(seed: number): Bot {
  const random = createRandom(seed)
  let gaze: Vector3 = [0, 0, 1]
  let tune: Sighting[] = []
  let lastLit: Entity | undefined
  let lastPhase = ''
  let lastTick = 0
  let readyAt = 0

  // A button also lights when it is pressed, which is no part of the tune.
  const see = createEyes(0.2, (world) => resource(world, Round).phase === 'showing')

  function watch(world: World): void {
    const lit = see(world, 'lit').find(
      (button) => button.detail && faceAt(button) === faceAt(unfold(gaze)),
    )
    if (lit && lit.entity !== lastLit) tune.push(lit)
    lastLit = lit?.entity
  }

  return (world) => {
    const { tick } = status(world)
    // The phase is no secret: the room says when to watch and when to answer.
    const { phase } = resource(world, Round)
    if (phase !== lastPhase) readyAt = tick + toTicks(between(random, 0.2, 0.4))
    if (phase === 'waiting') tune = []
    watch(world)
    lastPhase = phase

    const isAnswering = phase === 'answering' && tune.length > 0
    const [seal = unfold(gaze)] = see(world, 'liveSeal')
    const goal = isAnswering ? tune[0] : seal
    if (tick >= readyAt) gaze = turn(gaze, unit(fold(goal)), TURN_SPEED * DT * (tick - lastTick))
    lastTick = tick
    const pointer = unfold(gaze)
    if (!isAnswering || tick < readyAt || distance(pointer, goal) > 20) return { pointer }
    tune.shift()
    readyAt = tick + toTicks(between(random, 0.2, 0.3))
    return { pointer, pressed: ['trigger'] }
  }
}
