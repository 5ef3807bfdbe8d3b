// What the power-ups do beyond their statuses and rules.
import {
  addScore,
  applyStatus,
  clearStatus,
  DT,
  defineEffect,
  defineEvent,
  defineMechanic,
  defineResource,
  despawn,
  emit,
  events,
  field,
  find,
  findAll,
  get,
  hasStatus,
  is,
  Position,
  pick,
  random,
  resource,
  spawn,
  the,
  Velocity,
  type World,
} from '@orrery/engine'
import { Damaged, steerToward } from '@orrery/engine/mechanics'

export const POWERS = [
  'defense',
  'acceleration',
  'pulsation',
  'cascade',
  'bonus',
  'freeze',
  'multiply',
  'mirage',
  'maximize',
  'magnet',
] as const
export type Power = (typeof POWERS)[number]

export const Bonus = defineResource('bonusCounter', { points: field.float() }, { scope: 'run' })

export const PoweredUp = defineEvent('powerUp')<{ power: Power }>()
export const BonusPaid = defineEvent('bonusPaid')<{ points: number }>()

const BONUS_A_TICK = 5
const LURE_TURN = 0.7

function releaseTwin(world: World): void {
  const orb = the(world, 'orb')
  const { x, y } = get(world, orb, Velocity)
  for (const older of findAll(world, 'twin')) despawn(world, older)
  spawn(world, 'twin', { position: get(world, orb, Position), velocity: { x: -x, y: -y } })
}

export function grant(world: World, power: Power): void {
  applyStatus(world, power)
  if (power === 'acceleration' || power === 'maximize') applyStatus(world, 'charged', undefined, 10)
  if (power === 'mirage') releaseTwin(world)
  emit(world, PoweredUp, { power })
}

const PowerUp = defineEffect(
  'powerUp',
  {},
  { run: (world) => grant(world, pick(random(world), POWERS)) },
)

export function payBonus(world: World): void {
  if (!hasStatus(world, 'bonus')) return
  const bonus = resource(world, Bonus)
  emit(world, BonusPaid, { points: addScore(world, bonus.points) })
  bonus.points = 0
  clearStatus(world, 'bonus')
}

function runBonus(world: World): void {
  if (!hasStatus(world, 'bonus')) return
  const byEnemy = events(world, Damaged).some(
    ({ prefab, cause, gradual }) => prefab === 'orb' && cause !== 'edge' && !gradual,
  )
  if (byEnemy && !hasStatus(world, 'charged')) payBonus(world)
  else resource(world, Bonus).points += BONUS_A_TICK
}

/** Asteroids slowly follow the twin. Worms have minds of their own. */
function lure(world: World): void {
  const twin = find(world, 'twin')
  if (twin === undefined || hasStatus(world, 'freeze')) return
  for (const enemy of findAll(world, 'large')) {
    if (!is(world, enemy, 'worm'))
      steerToward(world, enemy, get(world, twin, Position), LURE_TURN * DT)
  }
}

export const powers = defineMechanic({
  resources: [Bonus],
  events: [PoweredUp, BonusPaid],
  effects: [PowerUp],
  systems: { control: [lure], cleanup: [runBonus] },
})
