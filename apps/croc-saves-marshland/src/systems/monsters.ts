import {
  between,
  clamp,
  columns,
  DT,
  defineComponent,
  defineMechanic,
  effective,
  events,
  field,
  has,
  Origin,
  Pace,
  query,
  random,
  Spawned,
  sin,
  slotOf,
  TAU,
  type Vector,
  Velocity,
  type World,
} from '@orrery/engine'
import { CROC_SPEED, HALFWAY, HURRY, PATH_X } from '../field.ts'
import { isPair } from './pincers.ts'

const GAITS = ['plod', 'weave', 'dart'] as const
type Gait = (typeof GAITS)[number]

/** Times here are on the monsters' own clock, which runs at their pace. */
export const Monster = defineComponent('monster', {
  gait: field.enum(GAITS),
  /** Negative while it waits its turn out of sight. */
  age: field.float(),
  /** Where in its stride it began, from 0 to 1. */
  stride: field.float(),
  /** The age at which it reaches the guard line (long ago, until that is worked out), and where. */
  dueAge: field.float(-100),
  dueY: field.float(),
})

const WEAVE = { seconds: 2.2, reach: 45 }
const DART = { seconds: 2.2, creepUntil: 0.4, pauseUntil: 0.75 }

function velocityAt(gait: Gait, age: number, stride: number): Vector {
  if (age < 0) return { x: 0, y: 0 }
  if (gait === 'plod') return { x: -115, y: 0 }
  if (gait === 'weave') {
    const sway = sin((age / WEAVE.seconds + 0.25 + (stride < 0.5 ? 0 : 0.5)) * TAU)
    return { x: -135, y: (sway * WEAVE.reach * TAU) / WEAVE.seconds }
  }
  const done = (age / DART.seconds + stride) % 1
  return { x: done < DART.creepUntil ? -80 : done < DART.pauseUntil ? 0 : -420, y: 0 }
}

/** Gives each monster the velocity of its gait. */
function moveMonsters(world: World): void {
  const monster = columns(world, Monster)
  const velocity = columns(world, Velocity)
  const { rate } = effective(world, Pace)
  for (const slot of query(world, [Monster])) {
    const { x, y } = velocityAt(GAITS[monster.gait[slot]], monster.age[slot], monster.stride[slot])
    velocity.x[slot] = x
    velocity.y[slot] = y
    monster.age[slot] += rate[slot] * DT
  }
}

/** Where a Croc who stays near the path meets the monsters. */
const GUARD_LINE = PATH_X + 170

/** Walks a monster to the guard line in thought. */
function whenDue(gait: Gait, stride: number, start: Vector): { age: number; y: number } {
  let { x, y } = start
  let age = 0
  for (; x > GUARD_LINE; age += DT) {
    const velocity = velocityAt(gait, age, stride)
    x += velocity.x * DT
    y += velocity.y * DT
  }
  return { age, y }
}

/** The time that Croc needs between two chomps this far apart, even at the monsters' fastest. */
function timeBetween(apart: number): number {
  const turning = 0.25
  const jaws = 40
  return (turning + clamp(Math.abs(apart) - jaws, 0, Infinity) / CROC_SPEED) * HURRY
}

/** Whether two monsters that are due at these heights fall to one croc. */
function shareGuard(world: World, one: number, other: number): boolean {
  return !isPair(world) || one < HALFWAY === other < HALFWAY
}

/** Holds each new monster back until its croc could reach it between the ones before and after. */
function keepItFair(world: World): void {
  const monster = columns(world, Monster)
  const origin = columns(world, Origin)
  for (const { entity } of events(world, Spawned)) {
    if (!has(world, entity, Monster)) continue
    const slot = slotOf(world, entity)
    const stride = between(random(world), 0, 1)
    const due = whenDue(GAITS[monster.gait[slot]], stride, { x: origin.x[slot], y: origin.y[slot] })
    const clashes = (wait: number): boolean =>
      query(world, [Monster]).some((other) => {
        if (!shareGuard(world, monster.dueY[other], due.y)) return false
        const apart = monster.dueAge[other] - monster.age[other] - due.age - wait
        return Math.abs(apart) < timeBetween(monster.dueY[other] - due.y)
      })
    let wait = 0
    while (clashes(wait)) wait += 0.05
    monster.age[slot] = -wait
    monster.stride[slot] = stride
    monster.dueAge[slot] = due.age
    monster.dueY[slot] = due.y
  }
}

export const monsters = defineMechanic({
  components: [Monster],
  systems: { control: [moveMonsters], react: [keepItFair] },
})
