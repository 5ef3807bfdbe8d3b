import {
  addScore,
  applyStatus,
  defineEffect,
  defineEvent,
  defineMechanic,
  defineResource,
  despawn,
  type Entity,
  emit,
  field,
  find,
  findAll,
  get,
  hasStatus,
  Position,
  resource,
  spawnAt,
  status,
  the,
  type Vector,
  type World,
} from '@orrery/engine'
import { contactLeft } from '@orrery/engine/mechanics'

export const CRATES = 3

export const Hold = defineResource('hold', { crates: field.int() })

export const Stowed = defineEvent('stow')<Vector & { crates: number; ship: Entity }>()

/** How much of their shields the ships have left on average, from 1 down to 0. */
export function shieldLeft(world: World): number {
  const ships = findAll(world, 'ship')
  return ships.reduce((sum, ship) => sum + contactLeft(world, ship) / ships.length, 0)
}

/** The shield cracks, and a star is lost, as it falls below each of these. */
export const SHIELD_STAGES = [0.85, 0.45]

/** What a win with so much shield is worth, from 1 to 3. */
export function starsFor(shield: number): number {
  return 1 + SHIELD_STAGES.filter((stage) => shield >= stage).length
}

const Stow = defineEffect(
  'stow',
  {},
  {
    run(world, _, cause) {
      const crates = ++resource(world, Hold).crates
      const [{ x, y }] = cause.places('crate')
      const [{ entity: ship }] = cause.places('ship')
      if (crates === CRATES) applyStatus(world, 'laden')
      emit(world, Stowed, { x, y, crates, ship })
    },
  },
)

const ShieldBonus = defineEffect(
  'shieldBonus',
  { points: field.float() },
  {
    shorthand: 'points',
    run(world, { points }) {
      // Two ships can reach the pod in one tick.
      if (status(world).outcome !== 'won') addScore(world, points * shieldLeft(world))
    },
  },
)

/** The pod is there once the time is up, except while a pilot is adrift. */
function callPod(world: World): void {
  if (!hasStatus(world, 'escaping') || status(world).outcome !== 'playing') return
  const pod = find(world, 'pod')
  const isWanted = find(world, 'lifeboat') === undefined
  if (isWanted && pod === undefined)
    spawnAt(world, 'pod', get(world, the(world, 'podSite'), Position))
  if (!isWanted && pod !== undefined) despawn(world, pod)
}

export const hauling = defineMechanic({
  resources: [Hold],
  events: [Stowed],
  effects: [Stow, ShieldBonus],
  systems: { cleanup: [callPod] },
})
