import type { EventOf, Touched } from '@orrery/engine'
import type { Names } from './names.ts'

export const SOLIDS: readonly string[] = [
  'line',
  'shield',
  'planet',
  'base',
  'container',
  'convoy',
] satisfies Names['prefab'][]

/** Whether the orb bounced off something, which the look and the sound both answer. */
export function isBounce({ prefabA, prefabB }: EventOf<typeof Touched>): boolean {
  return SOLIDS.includes(prefabA === 'orb' ? prefabB : prefabB === 'orb' ? prefabA : '')
}
