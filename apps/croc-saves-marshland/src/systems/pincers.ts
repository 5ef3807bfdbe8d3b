// What two crocs face on top of the usual monsters: pairs, too far apart for one croc to take both.
import {
  between,
  defineMechanic,
  defineResource,
  field,
  pick,
  random,
  resource,
  runOf,
  Score,
  spawn,
  toTicks,
  type World,
} from '@orrery/engine'
import { COMBO_WINDOW, MONSTER_START, MONSTERS } from '../field.ts'

const SECONDS_APART = [1.2, 1.7] as const
const HEIGHTS = [
  [150, 260],
  [400, 505],
] as const

/** The first pair leaves the players time to find out who is who. */
const Pincers = defineResource('pincers', { ticksToNext: field.int(toTicks(3)) })

/** Whether two crocs are on guard now. If one leaves, the other faces a round for one. */
export const isPair = (world: World): boolean => runOf(world).players.length > 1

function sendPincers(world: World): void {
  const pincers = resource(world, Pincers)
  if (!isPair(world) || --pincers.ticksToNext > 0) return
  pincers.ticksToNext = toTicks(between(random(world), ...SECONDS_APART))
  const prefab = pick(random(world), MONSTERS)
  for (const [top, bottom] of HEIGHTS)
    spawn(world, prefab, { position: { x: MONSTER_START, y: between(random(world), top, bottom) } })
}

/** Two crocs chomp twice as often, and their run would never end if it had as long to go on. */
function fitCombo(world: World): void {
  resource(world, Score).comboWindow = COMBO_WINDOW / runOf(world).players.length
}

export const pincers = defineMechanic({
  resources: [Pincers],
  systems: { react: [sendPincers, fitCombo] },
})
