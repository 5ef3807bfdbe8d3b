import {
  addScore,
  applyStatus,
  defineEffect,
  defineEvent,
  defineMechanic,
  defineResource,
  emit,
  field,
  resource,
  the,
  type Vector,
  type World,
} from '@orrery/engine'
import { contactLeft } from '@orrery/engine/mechanics'

export const CRATES = 3

export const Hold = defineResource('hold', { crates: field.int() })

export const Stowed = defineEvent('stow')<Vector & { crates: number }>()

/** How much of the ship's shield is left, from 1 down to 0. */
export function shieldLeft(world: World): number {
  return contactLeft(world, the(world, 'ship'))
}

/** The shield cracks, and a star is lost, as it falls below each of these. */
export const SHIELD_STAGES = [0.85, 0.45]

/** What a win with the present shield is worth, from 1 to 3. */
export function starsFor(world: World): number {
  return 1 + SHIELD_STAGES.filter((stage) => shieldLeft(world) >= stage).length
}

const Stow = defineEffect(
  'stow',
  {},
  {
    run(world, _, cause) {
      const crates = ++resource(world, Hold).crates
      const [{ x, y }] = cause.places('crate')
      if (crates === CRATES) applyStatus(world, 'laden')
      emit(world, Stowed, { x, y, crates })
    },
  },
)

const ShieldBonus = defineEffect(
  'shieldBonus',
  { points: field.float() },
  {
    shorthand: 'points',
    run: (world, { points }) => addScore(world, points * shieldLeft(world)),
  },
)

export const hauling = defineMechanic({
  resources: [Hold],
  events: [Stowed],
  effects: [Stow, ShieldBonus],
})
