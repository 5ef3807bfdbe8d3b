// The events that some systems have yet to read, as part of a snapshot.

import { type Reader, readList, takeInTurn, type Writer, writeList } from './bytes.ts'
import { hideEvents, keepNumbers } from './event-log.ts'
import type { EventBatch, WorldEvent } from './events.ts'
import { createPacker, createUnpacker } from './plain-data.ts'
import type { World } from './world.ts'

function batchesOf({ blueprint }: World): EventBatch[] {
  return blueprint.listed.filter((each) => each.kind === 'batch')
}

export function saveEvents(world: World, writer: Writer): void {
  const { backlog, tickStart, answered } = world.log
  const numbers = [backlog.length - tickStart, answered - tickStart]
  const pack = createPacker(numbers)
  const batches: Float64Array[] = []
  for (const { origin, isLate, events, batch, numbers: packed } of backlog.slice(tickStart)) {
    numbers.push(origin, Number(isLate), batch ? batchesOf(world).indexOf(batch) : -1)
    if (packed) batches.push(packed)
    else pack(events)
  }
  for (const list of [numbers, ...batches]) writeList(writer, list)
}

export function loadEvents(world: World, reader: Reader): void {
  const { log } = world
  const next = takeInTurn(readList(reader))
  const unpack = createUnpacker(next)
  const count = next()
  log.answered = Math.max(0, next())
  log.tickStart = log.used = 0
  log.backlog = Array.from({ length: count }, () => {
    const [origin, isLate, batch] = [next(), next() === 1, batchesOf(world)[next()]]
    const events = batch ? undefined : (unpack() as WorldEvent[])
    return { origin, isLate, events, batch, numbers: batch && keepNumbers(log, readList(reader)) }
  })
  hideEvents(world)
}
