// Gives things their speed, their followers and their gravity as they come on.
import {
  Collider,
  cos,
  defineComponent,
  defineMechanic,
  entityAt,
  events,
  field,
  get,
  has,
  isAlive,
  Not,
  query,
  set,
  sin,
  spawn,
  Velocity,
  Well,
  type World,
  whileAny,
} from '@orrery/engine'
import { Entered, entering } from '@orrery/engine/mechanics'
import { tourSpeed } from './voyage.ts'

/** Comes on at the head of a line of others. */
const Leads = defineComponent('leads', { count: field.int(), prefab: field.name('prefab') })

/** Its gravity follows from its size. */
const Planet = defineComponent('planet', {})

/** Picks a planet's picture. */
export const Face = defineComponent(
  'face',
  { index: field.int(0, { min: 0, max: 7 }) },
  { shorthand: 'index', cosmetic: true },
)

const FOLLOWER_GAP = 150

function formUp(world: World): void {
  for (const { entity, x, y, angle, speed } of events(world, Entered)) {
    if (!isAlive(world, entity)) continue
    const velocity = {
      x: cos(angle) * speed * tourSpeed(world),
      y: sin(angle) * speed * tourSpeed(world),
    }
    set(world, entity, Velocity, velocity)
    if (!has(world, entity, Leads)) continue
    const { count, prefab } = get(world, entity, Leads)
    set(world, entity, Collider, { angle })
    for (let i = 1; i <= count; i++) {
      const position = {
        x: x - cos(angle) * FOLLOWER_GAP * i,
        y: y - sin(angle) * FOLLOWER_GAP * i,
      }
      spawn(world, prefab, { position, velocity, collider: { angle } })
    }
  }
}

const WEIGHTLESS = [Planet, Not(Well)]

function weighPlanets(world: World): void {
  for (const slot of query(world, WEIGHTLESS)) {
    const planet = entityAt(world, slot)
    // Were the colliders' columns taken, collision would search them for changes in every tick.
    const { radius } = get(world, planet, Collider)
    set(world, planet, Well, {
      strength: 1100 * radius * radius,
      range: 120 + radius * 2.2,
      affects: ['orb'],
    })
  }
}

export const arrivals = defineMechanic({
  requires: [entering],
  components: [Leads, Planet, Face],
  systems: { cleanup: [formUp, whileAny(Planet, weighPlanets)] },
})
