/** Objects that are used again and again, so that a tick leaves no garbage. The first `count` are in use. */
export interface Pool<Item> {
  readonly items: Item[]
  count: number
  readonly create: () => Item
}

/** An empty pool. */
export function createPool<Item>(create: () => Item): Pool<Item> {
  return { items: [], count: 0, create }
}

/** The next item of a pool. It holds whatever its last user left in it. */
export function take<Item>(pool: Pool<Item>): Item {
  if (pool.count === pool.items.length) pool.items.push(pool.create())
  return pool.items[pool.count++]
}

/** Frees every item. Those that only a rare, busy moment needed are let go. */
export function drain(pool: Pool<unknown>): void {
  if (pool.items.length > 4 * pool.count + 256) pool.items.length = 2 * pool.count
  pool.count = 0
}
