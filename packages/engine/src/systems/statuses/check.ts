// Rules about statuses that could never do what they say.
import { namesOf } from '../../ecs/data.ts'
import type { World } from '../../ecs/world.ts'
import type { Written, WrittenRule } from '../../game/mechanic.ts'
import { section } from '../../game/section.ts'
import { prefabIs } from '../../game/targets.ts'
import { type Fault, listOf, quote, recordOf } from '../../schema/faults.ts'
import { StatusKinds, type StatusSettings } from './kinds.ts'

/** The events that are about an entity which is gone, and so holds no status. */
const AFTER_REMOVAL: readonly unknown[] = ['despawn', 'expire']

function checkTrigger(world: World, { path, rule }: WrittenRule): Fault[] {
  const { event, of } = recordOf(rule.on)
  const isLasting = namesOf(world, 'prefab').some((prefab) => prefabIs(world, prefab, String(of)))
  if (of === undefined || !AFTER_REMOVAL.includes(event) || isLasting) return []
  const message = `an entity that is gone holds no status, so none answers to ${quote(of)}. Name a prefab or its tag`
  return [{ path: `${path}.on.of`, message }]
}

/** Whether a status has factors that act only when an entity holds it, and does nothing else. */
function needsEntity({ affects, multiply, multiplyScore }: StatusSettings): boolean {
  const factors = Object.values(multiply).flatMap((each) => Object.values(each))
  return affects.length === 0 && multiplyScore === 1 && factors.some((factor) => factor !== 1)
}

function checkSteps({ path, rule }: WrittenRule, useless: readonly unknown[]): Fault[] {
  return listOf(rule.do).flatMap((step, index) => {
    const { apply } = recordOf(step)
    const { status = apply, to } = recordOf(apply)
    if (to !== undefined || !useless.includes(status)) return []
    const message = `held by the run, ${quote(status)} would multiply nothing. Say whom it goes "to", or what the status "affects"`
    return { path: `${path}.do[${index}].apply`, message }
  })
}

export function checkStatusRules(world: World, { rules }: Written): Fault[] {
  // One that a condition asks about is of use as a flag.
  const flags = rules.flatMap(({ rule }) => [rule.if, rule.unless].flat())
  const useless = section(world, StatusKinds)
    .filter(({ name, value }) => needsEntity(value) && !flags.includes(name))
    .map(({ name }) => name)
  return rules.flatMap((each) => [...checkTrigger(world, each), ...checkSteps(each, useless)])
}
