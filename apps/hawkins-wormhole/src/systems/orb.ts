// The orb's fire, and the trail that is its health bar.
import {
  applyStatus,
  type ComponentInput,
  clearStatus,
  defineMechanic,
  defineResource,
  distance,
  Emitter,
  endRun,
  events,
  field,
  get,
  hasStatus,
  Position,
  resource,
  StatusEnded,
  set,
  spawn,
  Trail,
  the,
  type Vector,
  type World,
} from '@orrery/engine'
import { Died, healthOf } from '@orrery/engine/mechanics'
import { payBonus } from './powers.ts'
import { clearSite } from './sites.ts'

const Fire = defineResource('fire', { wrenchSent: field.boolean() })

const TRAIL_STATES = ['healthy', 'damaged', 'charged', 'burning'] as const

/** What the trail was last dressed for. */
const Wake = defineResource(
  'wake',
  {
    state: field.enum(TRAIL_STATES),
    health: field.int(),
    size: field.int(),
  },
  { scope: 'run', cosmetic: true },
)

const BADLY_DAMAGED = 25
const WRENCH_DISTANCE = 280

function explode(world: World, cause: string): void {
  payBonus(world)
  endRun(world, 'lost', cause)
}

function ignite(world: World): void {
  const fire = resource(world, Fire)
  applyStatus(world, 'burning')
  if (fire.wrenchSent) return
  fire.wrenchSent = true
  // Near enough to reach before the fuse runs out, and far enough to take some steering.
  const orb = get(world, the(world, 'orb'), Position)
  const effort = (site: Vector): number => Math.abs(distance(site, orb) - WRENCH_DISTANCE)
  spawn(world, 'wrench', { position: clearSite(world, effort) })
}

/** This runs after the rules, so a repair in the fuse's last tick still saves the orb. */
function tendFire(world: World): void {
  const health = healthOf(world, the(world, 'orb'))
  const death = events(world, Died).find(({ prefab }) => prefab === 'orb')
  const mark = health < 100 ? applyStatus : clearStatus
  mark(world, 'damaged')
  if (death) explode(world, death.cause)
  else if (health > BADLY_DAMAGED) clearStatus(world, 'burning')
  else if (events(world, StatusEnded).some(({ status }) => status === 'burning'))
    explode(world, 'fire')
  else ignite(world)
}

export type TrailState = (typeof TRAIL_STATES)[number]

export function trailState(world: World): TrailState {
  if (hasStatus(world, 'burning')) return 'burning'
  if (hasStatus(world, 'charged')) return 'charged'
  return healthOf(world, the(world, 'orb')) > 70 ? 'healthy' : 'damaged'
}

const TRAILS: Readonly<Record<TrailState, ComponentInput<typeof Trail>>> = {
  healthy: { color: '#d9821e', endColor: '#c01c50', style: 'glow', speed: 14 },
  damaged: { color: '#b8916a', endColor: '#3d3a42', style: 'smoke', speed: 26 },
  charged: { color: '#1470f0', endColor: '#1414c8', style: 'glow', speed: 22 },
  burning: { color: '#f05a0a', endColor: '#8c0404', style: 'glow', speed: 70 },
}

/** An orb at rest leaves no trail, so it also gives off a little of the same. */
const AURAS: Readonly<Record<TrailState, ComponentInput<typeof Emitter>>> = {
  healthy: { color: '#ffe9a0', style: 'spark', rate: 26, size: 13, speed: 95, life: 0.7 },
  damaged: { rate: 22, size: 20, speed: 70, life: 0.8 },
  charged: { color: '#8fdcff', style: 'spark', rate: 70, size: 17, speed: 190, life: 0.45 },
  burning: { rate: 190, size: 44, speed: 150, life: 0.5 },
}

function dressTrail(world: World): void {
  const orb = the(world, 'orb')
  const [state, health, wake] = [
    trailState(world),
    Math.ceil(healthOf(world, orb)),
    resource(world, Wake),
  ]
  const size = hasStatus(world, 'maximize') ? 70 : state === 'damaged' ? 22 : 36
  if (wake.state === state && wake.health === health && wake.size === size) return
  Object.assign(wake, { state, health, size })
  set(world, orb, Trail, {
    size,
    life: 0.15 + 1.35 * (health / 100) * (health / 100),
    ...TRAILS[state],
  })
  set(world, orb, Emitter, { ...TRAILS[state], ...AURAS[state] })
}

export const orbKeeping = defineMechanic({
  resources: [Fire, Wake],
  systems: { cleanup: [tendFire, dressTrail] },
})
