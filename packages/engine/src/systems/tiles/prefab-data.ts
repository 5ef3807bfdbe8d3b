// What a game's prefabs say, read before the definition is checked.

import { recordOf } from '../../schema/faults.ts'
import type { Slope } from './slopes.ts'

export type Data = Readonly<Record<string, unknown>>

/** What a prefab and its ancestors say under a key, the nearest first. */
function inherited(prefabs: Data, name: string, key: string): unknown[] {
  const said: unknown[] = []
  const seen = new Set<unknown>()
  for (
    let next: unknown = name;
    typeof next === 'string' && !seen.has(next);
    next = recordOf(prefabs[next]).extends
  ) {
    seen.add(next)
    const value = recordOf(prefabs[next])[key]
    if (value === null) break
    if (value !== undefined) said.push(value)
  }
  return said
}

/** A prefab's `tiles`, with what it inherits. */
function tilesOf(prefabs: Data, prefab: string): Data {
  const said = inherited(prefabs, prefab, 'tiles').map((each) =>
    typeof each === 'string' ? { kind: each } : recordOf(each),
  )
  return Object.assign({}, ...said.reverse())
}

/** The fields of a collider that a prefab's `tiles` decide. */
export function surfaceOf(prefabs: Data, prefab: string): Data {
  const { kind, layer, blocks, touches } = tilesOf(prefabs, prefab)
  return { sensor: kind === 'sensor', oneWay: kind === 'oneWay', layer, blocks, touches }
}

/** Whether a prefab has a component, of its own or by inheritance. */
export function prefabHas(prefabs: Data, prefab: string, component: string): boolean {
  return inherited(prefabs, prefab, component).length > 0
}

/** The slope that a prefab makes of its tiles, if any. */
export function slopeOf(prefabs: Data, prefab: string): Slope | undefined {
  const { heightLeft = 1, heightRight = 1 } = tilesOf(prefabs, prefab)
  const slope = [Number(heightLeft), Number(heightRight)] as const
  return Math.min(...slope) < 1 ? slope : undefined
}
