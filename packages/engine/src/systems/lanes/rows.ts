import { borrowColumns } from '../../ecs/columns.ts'
import { defineComponent } from '../../ecs/component.ts'
import { Velocity } from '../../ecs/core.ts'
import { defineEvent, emit } from '../../ecs/events.ts'
import { query } from '../../ecs/query.ts'
import { defineResource, resource } from '../../ecs/resource.ts'
import { spawn } from '../../ecs/spawn.ts'
import { DT } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { runOf } from '../../game/run.ts'
import { between, createRandom, pick, type Random } from '../../math/random.ts'
import { field } from '../../schema/field.ts'
import { Lanes, laneCentre, laneChanging } from './lanes.ts'

/** Rows of obstacles that come down the lanes from the top. Any setting may change in play. */
export const Rows = defineResource('rows', {
  /** While this is false the road still moves, but no row starts. */
  on: field.boolean(true),
  /** Pixels a second, for every row at once. */
  speed: field.float(200, { min: 0, max: 1e6 }),
  /** Pixels from one row to the next. */
  spacing: field.float(200, { min: 1 }),
  obstacles: field.list(field.name('prefab')),
  /** How many lanes of a row are blocked, on average. One always stays free. */
  fill: field.float(1, { min: 0 }),
  /** From any free lane, a free lane of the next row and its prize are at most this many lanes away. */
  reach: field.int(2, { min: 1 }),
  prize: field.name('prefab'),
  /** One row in so many has the prize. */
  prizeEvery: field.int(8, { min: 2 }),
  /** How far the road has moved, and how many rows have started. */
  travelled: field.float(),
  count: field.int(),
  /** The free lanes of the last row, and the lane of the next one's prize or -1. */
  free: field.list(field.int()),
  nextPrize: field.int(-1),
})

const InRow = defineComponent('inRow', {})

/** A row started. `prize` is the prize's lane, or -1. */
export const RowStarted = defineEvent('row')<{ free: readonly number[]; prize: number }>({
  subjects: false,
})

const ROW_STREAM = -2
const MOST_ROWS_A_TICK = 1000

/** Blocks lanes at random, up to a number, keeping a way on from every free lane of the last row. */
function chooseFree(
  allowed: number[],
  blocked: number,
  isFair: (free: number[]) => boolean,
  random: Random,
): number[] {
  let free = allowed
  let untried = allowed
  for (let left = blocked; left > 0 && untried.length > 0; ) {
    const lane = pick(random, untried)
    const fewer = free.filter((each) => each !== lane)
    untried = untried.filter((each) => each !== lane)
    if (!isFair(fewer)) continue
    free = fewer
    left--
  }
  return free
}

function startRow(world: World, y: number): void {
  const rows = resource(world, Rows)
  const { seed, levelsBegun } = runOf(world)
  const random = createRandom(seed, ROW_STREAM, levelsBegun, rows.count++)
  const lanes = Array.from({ length: resource(world, Lanes).count }, (_, lane) => lane)
  const near = (a: number, b: number): boolean => Math.abs(a - b) <= rows.reach
  const leadsOn = (free: number[]): boolean =>
    rows.free.every((from) => free.some((to) => near(from, to)))
  const prize = rows.nextPrize
  // The prize's lane is settled a row early, so that this row can leave only lanes that reach it.
  const reaching = (lane: number): number[] => lanes.filter((each) => near(each, lane))
  const places = lanes.filter((lane) => leadsOn(reaching(lane)) && (prize < 0 || near(lane, prize)))
  const prizeIsNext =
    rows.prize !== '' && (rows.count + 1) % rows.prizeEvery === 0 && places.length > 0
  rows.nextPrize = prizeIsNext ? pick(random, places) : -1
  const allowed = prizeIsNext ? reaching(rows.nextPrize) : lanes
  const blocked = Math.floor(rows.fill + between(random, 0, 1)) - (lanes.length - allowed.length)
  const isFair = (free: number[]): boolean =>
    free.length > 0 && leadsOn(free) && (prize < 0 || free.includes(prize))
  rows.free = chooseFree(allowed, blocked, isFair, random)
  for (const lane of lanes) {
    const prefab =
      lane === prize
        ? rows.prize
        : rows.free.includes(lane)
          ? undefined
          : pick(random, rows.obstacles)
    if (prefab) spawn(world, prefab, { position: { x: laneCentre(world, lane), y }, inRow: {} })
  }
  emit(world, RowStarted, { free: [...rows.free], prize })
}

function sendRows(world: World): void {
  const rows = resource(world, Rows)
  const before = rows.travelled
  if (rows.on && rows.speed * DT > MOST_ROWS_A_TICK * rows.spacing) {
    throw new Error(
      `A rows.speed of ${rows.speed} with a spacing of ${rows.spacing} starts more than ${MOST_ROWS_A_TICK} rows a tick.`,
    )
  }
  rows.travelled += rows.speed * DT
  for (
    let row = Math.ceil(before / rows.spacing);
    rows.on && row * rows.spacing < rows.travelled;
    row++
  ) {
    // It starts a little above the top, so that rows are exactly their spacing apart at any speed.
    startRow(world, before - row * rows.spacing)
  }
  for (const slot of query(world, [InRow])) borrowColumns(world, Velocity).y[slot] = rows.speed
}

/** Lets a game have `rows`. */
export const rowSpawning = defineMechanic({
  name: 'rowSpawning',
  requires: [laneChanging],
  components: [InRow],
  resources: [Rows],
  events: [RowStarted],
  systems: { forces: [sendRows] },
})
