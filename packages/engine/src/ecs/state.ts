// A world's whole state as bytes. Equal states give equal bytes, whatever their histories.

import { packFields, unpackFields } from '../schema/packing.ts'
import { contextOf } from './bitecs-access.ts'
import {
  type Reader,
  readArray,
  readColumn,
  readList,
  readNumber,
  takeInTurn,
  type Writer,
  writeArray,
  writeColumn,
  writeList,
  writeNumber,
} from './bytes.ts'
import { fitColumns } from './capacity.ts'
import { attach, columnSetOf, detach, usedColumnSet } from './columns.ts'
import type { Component } from './component.ts'
import { occupy, vacate } from './entities.ts'
import { ALIVE, HELD } from './handle.ts'
import { membersOf } from './members.ts'
import { readObjects, writeObjects } from './object-columns.ts'
import { forgetPrefabIndex } from './prefab-index.ts'
import { stateOf, statesIn } from './private-state.ts'
import { query } from './query.ts'
import { distinctRows, type Resource, rowsOf } from './resource.ts'
import type { World } from './world.ts'

function saveSlots({ slots }: World, writer: Writer): void {
  writeNumber(writer, slots.end)
  writeArray(writer, slots.use.subarray(0, slots.end))
  writeArray(writer, slots.generation.subarray(0, slots.end))
}

function loadSlots(world: World, reader: Reader): void {
  const { slots } = world
  const end = readNumber(reader)
  const use = readArray(reader, Uint8Array, end)
  fitColumns(world, Math.max(end, slots.end))
  slots.held.length = 0
  slots.parked.fill(0)
  for (let slot = 1; slot < Math.max(end, slots.end); slot++) {
    const wanted = slot < end && use[slot] === ALIVE
    if (wanted && slots.use[slot] !== ALIVE) occupy(world, slot)
    if (!wanted && slots.use[slot] === ALIVE) vacate(world, slot)
    if (slot < end && use[slot] === HELD) slots.held.push(slot)
  }
  slots.use.fill(0, end).set(use)
  slots.generation.fill(0, end).set(readArray(reader, Uint32Array, end))
  slots.end = end
  slots.searchFrom = 1
  fitColumns(world)
}

/** Whether so many are all the living. Who has such a component need not be written. */
const isEveryone = (world: World, count: number): boolean =>
  count === contextOf(world).entityIndex.aliveCount

function saveComponent(world: World, component: Component, writer: Writer): void {
  const stored = world.columnSets.get(component)
  writeNumber(writer, stored?.count ?? 0)
  if (!stored?.count) return
  const members = membersOf(world, stored)
  if (!isEveryone(world, stored.count))
    writeArray(writer, stored.present.subarray(0, world.slots.end))
  stored.arrays.forEach((column, i) => {
    if (Array.isArray(column))
      writeObjects(world, writer, stored.fields[i][1] as never, column, members)
    else writeColumn(writer, column, members)
  })
}

/** `wanted` is a saved presence or the slots' use. Each has 1 where the component belongs. */
function loadPresence(world: World, component: Component, wanted: Uint8Array): void {
  const { present } = columnSetOf(world, component)
  for (let slot = 1; slot < world.slots.end; slot++) {
    const isWanted = wanted[slot] === 1
    if (isWanted === (present[slot] === 1)) continue
    if (isWanted) attach(world, slot, component)
    else detach(world, slot, component)
  }
}

function loadComponent(world: World, component: Component, reader: Reader): void {
  const count = readNumber(reader)
  if (count === 0) {
    const used = usedColumnSet(world, component)
    for (const slot of used ? membersOf(world, used) : []) detach(world, slot, component)
    return
  }
  const { use, end } = world.slots
  loadPresence(
    world,
    component,
    isEveryone(world, count) ? use : readArray(reader, Uint8Array, end),
  )
  const stored = columnSetOf(world, component)
  const members = membersOf(world, stored)
  stored.arrays.forEach((column, i) => {
    if (Array.isArray(column)) readObjects(world, reader, stored.fields[i][1] as never, column)
    else readColumn(reader, column, members)
  })
}

function saveResources(world: World, resources: readonly Resource[], writer: Writer): void {
  const numbers: number[] = []
  for (const each of resources) {
    for (const values of distinctRows(rowsOf(world, each)))
      packFields(each.fields, values, world.blueprint.names, numbers)
  }
  writeList(writer, numbers)
}

function loadResources(world: World, reader: Reader): void {
  const next = takeInTurn(readList(reader))
  for (const [{ fields }, rows] of world.resources) {
    for (const values of distinctRows(rows))
      Object.assign(values, unpackFields(fields, next, world.blueprint.names))
  }
}

/** Writes the world's state. The hash leaves out what is cosmetic. */
export function saveState(world: World, writer: Writer, withCosmetic: boolean): void {
  const { components, resources } = world.blueprint
  const isWanted = (each: Component | Resource): boolean => withCosmetic || !each.cosmetic
  saveSlots(world, writer)
  for (const each of components.values()) if (isWanted(each)) saveComponent(world, each, writer)
  saveResources(world, resources.filter(isWanted), writer)
  for (const state of statesIn(world.blueprint))
    writeList(writer, state.save(stateOf(world, state)))
}

function forgetValues(world: World): void {
  forgetPrefabIndex(world)
  for (const stored of world.columnSets.values()) {
    stored.revision++
    for (const column of stored.arrays) column.fill(0, 0, world.slots.end)
  }
}

export function loadState(world: World, reader: Reader): void {
  const { components, relations } = world.blueprint
  forgetValues(world)
  // A slot may be about to hold another entity, which its old pairs must not outlive.
  for (const each of relations) for (const slot of query(world, [each])) detach(world, slot, each)
  loadSlots(world, reader)
  for (const component of components.values()) loadComponent(world, component, reader)
  for (const each of relations)
    for (const slot of query(world, [each])) each.afterWrite?.(world, slot)
  loadResources(world, reader)
  for (const state of statesIn(world.blueprint)) state.load(stateOf(world, state), readList(reader))
}
