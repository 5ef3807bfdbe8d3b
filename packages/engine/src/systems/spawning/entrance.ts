import { get, set } from '../../ecs/access.ts'
import { defineComponent } from '../../ecs/component.ts'
import { Position, Velocity } from '../../ecs/core.ts'
import { defineEvent, emit } from '../../ecs/events.ts'
import { entityAt } from '../../ecs/handle.ts'
import { query } from '../../ecs/query.ts'
import { resource } from '../../ecs/resource.ts'
import { whileAny } from '../../ecs/run-condition.ts'
import { type Subject, subject } from '../../ecs/spawn.ts'
import type { World } from '../../ecs/world.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { Arena, random } from '../../game/run.ts'
import { between, pick } from '../../math/random.ts'
import { atan2, cos, sin } from '../../math/trig.ts'
import type { Vector } from '../../math/vector.ts'
import { field } from '../../schema/field.ts'
import { effective } from '../statuses/effective.ts'

/**
 * Comes on from beyond the arena's edge. One that is placed out there crosses straight over. Any other
 * is moved to a random place on a random side, and heads for the middle. Then it loses this component.
 */
export const Entrance = defineComponent(
  'entrance',
  {
    speed: field.float(0, { min: 0 }),
    /** How far beyond the edge it is moved. */
    margin: field.float(60, { min: 0 }),
    /** How far one that crosses straight over may stray to either side, in radians. */
    spread: field.float(0.06, { min: 0 }),
  },
  { shorthand: 'speed' },
)

/** An entity set off from beyond the edge, along this angle. */
export const Entered = defineEvent('enter')<Subject & { angle: number; speed: number }>()

/** The way straight into the arena from a place outside it. */
function angleInward(world: World, { x, y }: Vector): number | undefined {
  const { width, height } = resource(world, Arena)
  if (x < 0 || x > width) return x < 0 ? 0 : Math.PI
  if (y < 0 || y > height) return y < 0 ? Math.PI / 2 : -Math.PI / 2
  return undefined
}

function randomCourse(world: World, margin: number): Vector & { angle: number } {
  const { width, height } = resource(world, Arena)
  const roll = (min: number, max: number): number => between(random(world), min, max)
  const [x, y] = pick(random(world), [
    [-margin, roll(0, height)],
    [width + margin, roll(0, height)],
    [roll(0, width), -margin],
    [roll(0, width), height + margin],
  ])
  return { x, y, angle: atan2(roll(0.2, 0.8) * height - y, roll(0.2, 0.8) * width - x) }
}

function enter(world: World, slot: number): void {
  const entity = entityAt(world, slot)
  const { speed, margin, spread } = effective(world, Entrance)
  const place = get(world, entity, Position)
  const inward = angleInward(world, place)
  const { x, y, angle } =
    inward === undefined
      ? randomCourse(world, margin[slot])
      : { angle: inward + between(random(world), -spread[slot], spread[slot]), ...place }
  set(world, entity, Position, { x, y })
  set(world, entity, Velocity, { x: cos(angle) * speed[slot], y: sin(angle) * speed[slot] })
  emit(world, Entered, { angle, speed: speed[slot], ...subject(world, entity) })
  set(world, entity, Entrance, null)
}

const makeEntrances = whileAny(Entrance, (world) => {
  for (const slot of query(world, [Entrance])) enter(world, slot)
})

/** Lets prefabs make an `entrance`. It is arranged before they are first drawn or met. */
export const entering = defineMechanic({
  name: 'entering',
  components: [Entrance],
  events: [Entered],
  systems: { input: [makeEntrances], cleanup: [makeEntrances] },
  enterLevel: makeEntrances,
})
