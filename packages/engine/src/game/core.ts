import { Origin, Pace, Position, Velocity } from '../ecs/core.ts'
import { Despawned, Spawned } from '../ecs/spawn.ts'
import { RUN_EFFECTS } from './effects.ts'
import { Keep, LevelBegan } from './levels.ts'
import { defineMechanic } from './mechanic.ts'
import { CosmeticMarks, forgetLevelMarks, RuleMarks, rules } from './rules.ts'
import { Arena, Run } from './run.ts'

/** What there is in a game before any mechanic: entities, the arena, levels and rules. */
export const core = defineMechanic({
  name: 'rules',
  components: [Position, Velocity, Pace, Origin, Keep],
  resources: [Arena],
  events: [Spawned, Despawned, LevelBegan],
  effects: RUN_EFFECTS,
  state: [Run, RuleMarks, CosmeticMarks],
  systems: { rules: [rules] },
  enterLevel: forgetLevelMarks,
})
