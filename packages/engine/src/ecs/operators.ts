// bitECS's operators, with what a query needs to cache and to check their answers.

import { Not as bitecsNot, Or as bitecsOr } from 'bitecs'
import { usedColumnSet } from './columns.ts'
import type { Component } from './component.ts'
import { Position } from './core.ts'
import { checkTerm, type Operator, type QueryOperator } from './query.ts'

function describe(name: string, components: readonly Component[]): Operator {
  return {
    id: `${name} ${components.map((each) => each?.id)}`,
    checkOperands(world) {
      for (const each of components) checkTerm(world, each)
    },
    // Entities come and go with their positions.
    versionIn: (world) =>
      [Position, ...components].reduce(
        (sum, each) => sum + (usedColumnSet(world, each)?.version ?? 0),
        0,
      ),
  }
}

/** Matches the entities that have none of these components. It is built on bitECS's own. */
export function Not(...components: Component[]): QueryOperator {
  return Object.assign(bitecsNot(...components), describe('Not', components)) as never
}

/** Matches the entities that have any of these components. It is built on bitECS's own. */
export function Or(...components: Component[]): QueryOperator {
  // bitECS merges several of these into one, where each must hold. So ours also narrows the result itself.
  const narrow: Operator['narrow'] = (world, slots) =>
    slots.filter((slot) => components.some((each) => world.columnSets.get(each)?.present[slot]))
  return Object.assign(bitecsOr(...components), describe('Or', components), { narrow }) as never
}
