// The last look at a definition: each mechanic's own, for what only the whole game shows.
import { createBlankWorld } from '../ecs/world.ts'
import { type Fault, listOf, recordOf } from '../schema/faults.ts'
import type { Row } from '../schema/shape.ts'
import type { WrittenRule } from './mechanic.ts'
import type { Plan } from './plan.ts'

function rulesIn(holder: unknown, path: string): WrittenRule[] {
  return listOf(recordOf(holder).rules).map((rule, index) => ({
    path: `${path}rules[${index}]`,
    rule: recordOf(rule),
  }))
}

export function askMechanics(plan: Plan, game: Row): Fault[] {
  const world = createBlankWorld(plan)
  const ofLevels = listOf(game.levels).flatMap((each, index) => rulesIn(each, `levels[${index}].`))
  const written = {
    game,
    rules: [...rulesIn(game, ''), ...ofLevels],
    components: [...plan.components.values()],
  }
  return plan.declared.mechanics.flatMap((each) => each.check?.(world, written) ?? [])
}
