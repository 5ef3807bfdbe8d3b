import {
  applyStatus,
  between,
  clearStatus,
  columns,
  cos,
  defineComponent,
  defineEvent,
  defineMechanic,
  despawn,
  distance,
  type Entity,
  emit,
  entityAt,
  field,
  get,
  hasStatus,
  Position,
  query,
  random,
  type Subject,
  set,
  sin,
  slotOf,
  subject,
  TAU,
  the,
  toTicks,
  Velocity,
  Well,
  type World,
  whileAny,
} from '@orrery/engine'

const Attractor = defineComponent('attractor', {
  ticks: field.int(),
  holdsOrb: field.boolean(),
})

export const Thrown = defineEvent('throw')<Subject>()

const ATTRACT_TICKS = toTicks(4)
const CYCLE_TICKS = toTicks(7)
/** It vanishes at the end of a cycle, so never with the orb in its grip. */
const LIFE_TICKS = 2 * CYCLE_TICKS
const STRENGTH = 3.2e7
const GRIP = 48
const THROW_SPEED = 460

export function isAttracting(world: World, attractor: Entity): boolean {
  return columns(world, Attractor).ticks[slotOf(world, attractor)] % CYCLE_TICKS < ATTRACT_TICKS
}

function throwOrb(world: World, orb: Entity): void {
  const angle = between(random(world), 0, TAU)
  clearStatus(world, 'trapped')
  set(world, orb, Velocity, { x: cos(angle) * THROW_SPEED, y: sin(angle) * THROW_SPEED })
  emit(world, Thrown, subject(world, orb))
}

function cycle(world: World): void {
  const { ticks, holdsOrb } = columns(world, Attractor)
  for (const slot of query(world, [Attractor])) {
    const [attractor, orb] = [entityAt(world, slot), the(world, 'orb')]
    const attracting = isAttracting(world, attractor)
    // It takes a second to come up to strength, which is the player's warning.
    const awake = Math.min(1, ticks[slot] / toTicks(1))
    columns(world, Well).strength[slot] = STRENGTH * awake * (attracting ? 1 : -1)
    const inGrip =
      awake === 1 && distance(get(world, orb, Position), get(world, attractor, Position)) < GRIP
    if (attracting && inGrip && !hasStatus(world, 'trapped')) {
      holdsOrb[slot] = 1
      applyStatus(world, 'trapped')
    } else if (!attracting && holdsOrb[slot]) {
      holdsOrb[slot] = 0
      throwOrb(world, orb)
    }
    if (++ticks[slot] === LIFE_TICKS) despawn(world, attractor)
  }
}

export const attractors = defineMechanic({
  components: [Attractor],
  events: [Thrown],
  systems: { control: [whileAny(Attractor, cycle)] },
})
