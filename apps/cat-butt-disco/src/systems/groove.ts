// Keeps the road in time with the song.
import {
  applyStatus,
  axes,
  clearStatus,
  defineMechanic,
  defineOptions,
  field,
  findAll,
  get,
  isHeld,
  Position,
  resource,
  the,
  type World,
} from '@orrery/engine'
import { Rows } from '@orrery/engine/mechanics'
import { BEAT, CAT_Y, DEPTH } from '../road.ts'
import { recordsOf } from './playlist.ts'

export const Options = defineOptions({ encore: field.boolean() })

const FIRST_TEMPO = 108
export const TOP_TEMPO = 150

/** Beats a minute. */
export function tempo(world: World): number {
  return Math.min(TOP_TEMPO, FIRST_TEMPO + 5 * recordsOf(world))
}

/** Beats since the run began. The song takes its time from this, so the two cannot drift apart. */
export function beat(world: World): number {
  return resource(world, Rows).travelled / BEAT
}

/** Whether the first key has been pressed. */
export function isWalking(world: World): boolean {
  return resource(world, Rows).on
}

function keepTime(world: World): void {
  const rows = resource(world, Rows)
  const { x, y } = axes(world)
  rows.on ||= isHeld(world, { name: 'go' }) || x !== 0 || y !== 0
  rows.speed = (tempo(world) / 60) * BEAT
  rows.fill = Math.min(3.7, 1.3 + 0.42 * recordsOf(world))
  if (resource(world, Options).encore) applyStatus(world, 'encore')
}

/** A hit leaves the cat safe until that row has passed, and no longer. */
function calmDown(world: World): void {
  const rowIsPassing = findAll(world, 'obstacle').some(
    (each) => Math.abs(get(world, each, Position).y - CAT_Y) <= DEPTH,
  )
  if (!rowIsPassing) clearStatus(world, 'ruffled', the(world, 'cat'))
}

export const groove = defineMechanic({
  resources: [Options],
  systems: { input: [keepTime], cleanup: [calmDown] },
})
