import {
  addScore,
  defineEffect,
  defineEvent,
  defineMechanic,
  defineResource,
  emit,
  field,
  resource,
  type World,
} from '@orrery/engine'
import { RECORDS_TO_WIN } from '../road.ts'

const RECORD_POINTS = 1000

export const Playlist = defineResource('playlist', { records: field.int() })

/** A record was picked up, which makes so many. */
export const Collected = defineEvent('collect')<{ records: number }>()
const PlaylistFilled = defineEvent('playlistFull')()

export function recordsOf(world: World): number {
  return resource(world, Playlist).records
}

const Collect = defineEffect(
  'collect',
  {},
  {
    run(world, _, { at }) {
      const records = ++resource(world, Playlist).records
      addScore(world, RECORD_POINTS, { at })
      emit(world, Collected, { records })
      if (records === RECORDS_TO_WIN) emit(world, PlaylistFilled, {})
    },
  },
)

export const collecting = defineMechanic({
  resources: [Playlist],
  events: [Collected, PlaylistFilled],
  effects: [Collect],
})
