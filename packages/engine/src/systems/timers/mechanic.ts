import { SHORTEST_INTERVAL, TICKS_PER_SECOND, toTicks } from '../../ecs/time.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { runOf } from '../../game/run.ts'
import { defineTrigger } from '../../game/trigger.ts'
import { field } from '../../schema/field.ts'
import { Expired, Lifetime, lifetimes } from './lifetime.ts'

const Time = defineTrigger('time', field.float(0, { min: 0 }), {
  occasion(world, seconds) {
    const { levelTick, levelsBegun } = runOf(world)
    return levelTick >= toTicks(seconds) ? levelsBegun : 0
  },
})

const Every = defineTrigger('every', field.float(1, { min: SHORTEST_INTERVAL }), {
  times(world, seconds) {
    // Each falls on the tick that is nearest to its time, so the rate is kept however it divides.
    const dueBy = (tick: number): number =>
      tick === 0 ? 0 : Math.floor((tick + 0.5) / (seconds * TICKS_PER_SECOND))
    const { levelTick } = runOf(world)
    return dueBy(levelTick) - dueBy(levelTick - 1)
  },
})

export const timersMechanic = defineMechanic({
  name: 'timers',
  components: [Lifetime],
  events: [Expired],
  triggers: [Time, Every],
  systems: { react: [lifetimes] },
})
