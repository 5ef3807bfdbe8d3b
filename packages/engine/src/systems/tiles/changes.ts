// A map never changes. A world holds only the cells that differ from it.

import { defineState, stateOf } from '../../ecs/private-state.ts'
import type { World } from '../../ecs/world.ts'
import type { TileLayer } from './map.ts'

/** More cells than any layer has. A cell's key is its layer's index times this, plus its own. */
const LAYER_STRIDE = 0x100000000

/** The log forgets its older half when it is this long. */
const LONGEST_LOG = 4096

export interface TileChanges {
  /** What each changed cell holds now, by its key. */
  readonly cells: Map<number, number>
  /** The keys of the latest cells to change, for caches, and how many came before those. It is no state. */
  readonly log: number[]
  forgotten: number
}

/** A cell of a map, by its layer's index and its own index in that. */
export interface CellPlace {
  readonly layer: number
  readonly cell: number
}

const keyOf = (layer: number, cell: number): number => layer * LAYER_STRIDE + cell

function note(changes: TileChanges, key: number): void {
  if (changes.log.push(key) < LONGEST_LOG) return
  changes.forgotten += changes.log.splice(0, LONGEST_LOG / 2).length
}

/** Replaces all the changes, and logs only the cells that differ, since a rollback mostly changes none. */
export function replaceChanges(changes: TileChanges, cells: ReadonlyMap<number, number>): void {
  for (const key of new Set([...changes.cells.keys(), ...cells.keys()])) {
    if (changes.cells.get(key) !== cells.get(key)) note(changes, key)
  }
  changes.cells.clear()
  for (const [key, value] of cells) changes.cells.set(key, value)
}

export const ChangedTiles = defineState<TileChanges>({
  create: () => ({ cells: new Map(), log: [], forgotten: 0 }),
  save: ({ cells }) => [...cells].sort(([one], [two]) => one - two).flat(),
  load(changes, numbers) {
    const cells = new Map<number, number>()
    for (let at = 0; at < numbers.length; at += 2) cells.set(numbers[at], numbers[at + 1])
    replaceChanges(changes, cells)
  },
})

/** What a cell holds now. `index` is its layer's among the map's. */
export function readCell(
  changes: TileChanges,
  layer: TileLayer,
  index: number,
  cell: number,
): number {
  return (
    (changes.cells.size > 0 ? changes.cells.get(keyOf(index, cell)) : undefined) ??
    layer.cells[cell]
  )
}

export function writeCell(
  changes: TileChanges,
  layer: TileLayer,
  { layer: index, cell }: CellPlace,
  value: number,
): void {
  if (value === layer.cells[cell]) changes.cells.delete(keyOf(index, cell))
  else changes.cells.set(keyOf(index, cell), value)
  note(changes, keyOf(index, cell))
}

/** A number that rises with each change to a world's tiles. */
export function tileRevision(world: World): number {
  const { log, forgotten } = stateOf(world, ChangedTiles)
  return forgotten + log.length
}

/** The cells that have changed since a revision, or undefined if that was too long ago to say. */
export function cellsChangedSince(world: World, revision: number): CellPlace[] | undefined {
  const { log, forgotten } = stateOf(world, ChangedTiles)
  if (revision < forgotten) return undefined
  return log
    .slice(revision - forgotten)
    .map((key) => ({ layer: Math.floor(key / LAYER_STRIDE), cell: key % LAYER_STRIDE }))
}
