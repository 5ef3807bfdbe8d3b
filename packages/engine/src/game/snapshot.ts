import { loadSnapshot, takeSnapshot } from '../ecs/snapshot.ts'
import type { World } from '../ecs/world.ts'
import { layoutOf } from './fingerprint.ts'
import { planOf } from './plan.ts'

/** The world's whole state. It restores into any world made from an equal definition. */
export function snapshot(world: World): Uint8Array {
  return takeSnapshot(world, layoutOf(planOf(world)))
}

/** Puts a world in a snapshot's state. A bad snapshot is refused and the world is unchanged. */
export function restore(world: World, bytes: Uint8Array): void {
  loadSnapshot(world, bytes, layoutOf(planOf(world)))
}
