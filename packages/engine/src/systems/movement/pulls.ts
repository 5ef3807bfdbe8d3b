import { defineCache } from '../../ecs/private-state.ts'
import { createTable, type Table } from '../../math/table.ts'

/**
 * By slot: the velocity that gravity added in this tick, and how steeply the pull changes with
 * distance. A bounce needs both to keep a body's energy. `count` is 0 when there is no gravity.
 */
export type Pulls = Table<'x' | 'y' | 'tide', never>

export const PullsThisTick = defineCache<Pulls>(() => createTable(['x', 'y', 'tide'], []))
