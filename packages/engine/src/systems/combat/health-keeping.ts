import { events } from '../../ecs/events.ts'
import { entityAt } from '../../ecs/handle.ts'
import { query } from '../../ecs/query.ts'
import { whileAny } from '../../ecs/run-condition.ts'
import type { World } from '../../ecs/world.ts'
import { Keep } from '../../game/levels.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { Respawned } from '../lives/lives.ts'
import { applyHazards, checkHazards, Hazard } from './hazard.ts'
import { Damage, Damaged, Died, Health, Repair, Repaired, recover, revive } from './health.ts'

// With no health left to lose, one that came back dead could never die again.
function reviveRespawned(world: World): void {
  for (const { entity } of events(world, Respawned)) revive(world, entity)
}

function reviveKept(world: World): void {
  for (const slot of query(world, [Health, Keep])) revive(world, entityAt(world, slot))
}

/** Lets prefabs have `health` or be a `hazard`, and rules `damage` and `repair`. */
export const healthKeeping = defineMechanic({
  name: 'healthKeeping',
  components: [Health, Hazard],
  events: [Damaged, Repaired, Died],
  effects: [Damage, Repair],
  systems: { react: [recover, whileAny(Hazard, applyHazards)], cleanup: [reviveRespawned] },
  enterLevel: reviveKept,
  check: checkHazards,
})
