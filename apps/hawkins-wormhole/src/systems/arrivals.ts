// Gives things their size, speed and course as they come on.
import {
  Arena,
  atan2,
  between,
  Collider,
  columns,
  cos,
  defineComponent,
  defineMechanic,
  type Entity,
  entityAt,
  field,
  get,
  Position,
  pick,
  query,
  random,
  resource,
  set,
  sin,
  spawn,
  type Vector,
  Velocity,
  Well,
  type World,
} from '@orrery/engine'
import { tourSpeed } from './voyage.ts'

/** Comes on from off the field. It is taken away once that is arranged. */
const Entrance = defineComponent(
  'entrance',
  { speed: field.float(), followers: field.int(), follower: field.name('prefab') },
  { shorthand: 'speed' },
)

/** `face` picks its picture. Its gravity follows from its size. */
export const Planet = defineComponent('planet', { face: field.int(0, { min: 0, max: 7 }) })

const MARGIN = 60
const FOLLOWER_GAP = 150

/** Where a thing enters, and its course. One placed off the field crosses it straight; the rest come at any angle. */
function courseFrom(world: World, place: Vector): Vector & { angle: number } {
  const { width, height } = resource(world, Arena)
  const roll = (min: number, max: number): number => between(random(world), min, max)
  if (place.x < 0 || place.x > width)
    return { ...place, angle: (place.x < 0 ? 0 : Math.PI) + roll(-0.06, 0.06) }
  if (place.y < 0) return { ...place, angle: Math.PI / 2 + roll(-0.15, 0.15) }
  const [x, y] = pick(random(world), [
    [-MARGIN, roll(0, height)],
    [width + MARGIN, roll(0, height)],
    [roll(0, width), -MARGIN],
    [roll(0, width), height + MARGIN],
  ])
  return { x, y, angle: atan2(roll(0.2, 0.8) * height - y, roll(0.2, 0.8) * width - x) }
}

function enter(world: World, entity: Entity): void {
  const { speed, followers, follower } = get(world, entity, Entrance)
  const { x, y, angle } = courseFrom(world, get(world, entity, Position))
  const velocity = {
    x: cos(angle) * speed * tourSpeed(world),
    y: sin(angle) * speed * tourSpeed(world),
  }
  set(world, entity, Entrance, null)
  for (let i = 0; i <= followers; i++) {
    const each = i === 0 ? entity : spawn(world, follower)
    set(world, each, Position, {
      x: x - cos(angle) * FOLLOWER_GAP * i,
      y: y - sin(angle) * FOLLOWER_GAP * i,
    })
    set(world, each, Velocity, velocity)
    set(world, each, Collider, { angle })
  }
}

function arrange(world: World): void {
  for (const slot of query(world, [Entrance])) enter(world, entityAt(world, slot))
  if (query(world, [Planet]).length === query(world, [Planet, Well]).length) return
  for (const slot of query(world, [Planet])) {
    const radius = columns(world, Collider).radius[slot]
    set(world, entityAt(world, slot), Well, {
      strength: 1100 * radius * radius,
      range: 120 + radius * 2.2,
      affects: ['orb'],
    })
  }
}

// It runs last in a tick, so that nothing is ever drawn or met before it has been arranged.
export const entrances = defineMechanic({
  components: [Entrance, Planet],
  systems: { cleanup: [arrange] },
})
