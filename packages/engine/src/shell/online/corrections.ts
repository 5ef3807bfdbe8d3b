// A rollback moves things at a stroke. The picture keeps them where they were, and eases them over.
import { borrowColumns } from '../../ecs/columns.ts'
import { Origin, Position } from '../../ecs/core.ts'
import { entityAt, isAlive } from '../../ecs/handle.ts'
import { query } from '../../ecs/query.ts'
import { resource } from '../../ecs/resource.ts'
import type { World } from '../../ecs/world.ts'
import { Arena } from '../../game/run.ts'
import type { Vector } from '../../math/vector.ts'
import type { Entity } from '../../schema/entity.ts'

export interface Corrections {
  /** By slot: how far from its position an entity is drawn. */
  readonly offsets: ReadonlyMap<number, Vector>
  beforeRollback(): void
  /** It takes how many frames were played again. */
  afterRollback(frames: number): void
  ease(elapsed: number): void
}

interface Offset extends Vector {
  readonly entity: Entity
}

/** An entity as it stands, with how far it went in its last tick. */
interface Sighting extends Offset {
  readonly prefab: number
  readonly stride: number
}

/** In seconds. */
const HALF_LIFE = 0.04

/** In pixels. */
const UNNOTICED = 0.05

/** As shares of the arena's shorter side: how far even a thing at rest may be eased, and the furthest that any is. */
const SLACK = 0.1
const FURTHEST = 0.35

function sightAll(world: World): Map<number, Sighting> {
  const { x, y, fromX, fromY } = borrowColumns(world, Position)
  const { prefab } = borrowColumns(world, Origin)
  const sightings = new Map<number, Sighting>()
  for (const slot of query(world, [Position])) {
    const stride = Math.hypot(x[slot] - fromX[slot], y[slot] - fromY[slot])
    const entity = entityAt(world, slot)
    sightings.set(slot, { x: x[slot], y: y[slot], entity, prefab: prefab[slot], stride })
  }
  return sightings
}

/** Whether motion could explain a correction. If not it is a teleport or a wrap, which must not glide. */
function isWithinReach(world: World, was: Sighting, is: Sighting, frames: number): boolean {
  const { width, height } = resource(world, Arena)
  const side = Math.min(width, height)
  const reach = Math.min(SLACK * side + (was.stride + is.stride) * frames, FURTHEST * side)
  return Math.hypot(was.x - is.x, was.y - is.y) <= reach
}

export function createCorrections(worldOf: () => World): Corrections {
  const offsets = new Map<number, Offset>()
  let before = new Map<number, Sighting>()

  function afterRollback(frames: number): void {
    const world = worldOf()
    for (const [slot, is] of sightAll(world)) {
      const was = before.get(slot)
      const isSame = was?.entity === is.entity && was.prefab === is.prefab
      if (!isSame || !isWithinReach(world, was, is, frames)) offsets.delete(slot)
      else if (was.x !== is.x || was.y !== is.y) {
        const { x, y } = offsets.get(slot) ?? { x: 0, y: 0 }
        offsets.set(slot, { x: x + was.x - is.x, y: y + was.y - is.y, entity: is.entity })
      }
    }
  }

  return {
    offsets,
    beforeRollback() {
      before = sightAll(worldOf())
    },
    afterRollback,
    ease(elapsed) {
      const kept = 0.5 ** (elapsed / HALF_LIFE)
      for (const [slot, { x, y, entity }] of offsets) {
        if (Math.hypot(x, y) < UNNOTICED || !isAlive(worldOf(), entity)) offsets.delete(slot)
        else offsets.set(slot, { x: x * kept, y: y * kept, entity })
      }
    },
  }
}
