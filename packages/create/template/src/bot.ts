import { distance, get, Position, the } from '@orrery/engine'
import { type Bot, createEyes, extrapolate, keysToward } from '@orrery/engine/testing'

/** Steps out from under the rain, and otherwise flies to the nearest spark. */
export function createBot(_seed: number): Bot {
  const see = createEyes()
  return (world) => {
    const me = get(world, the(world, 'firefly'), Position)
    // It sees the world as it was 200 ms ago, and allows for that as a person does.
    const rain = see(world, 'raindrop').map(extrapolate)
    const drop = rain.find(({ x, y }) => distance(me, { x, y: y + 50 }) < 85)
    const [spark = me] = see(world, 'spark').sort((a, b) => distance(me, a) - distance(me, b))
    const way = drop
      ? { x: me.x < drop.x ? -99 : 99, y: 0 }
      : { x: spark.x - me.x, y: spark.y - me.y }
    return { held: keysToward(way, 10) }
  }
}
