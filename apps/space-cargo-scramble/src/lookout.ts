// What the bot learns by watching, as a player does: where each rock turns, and when a crate is due.
import { type Entity, levelTime, type World } from '@orrery/engine'
import { createEyes, type Sighting } from '@orrery/engine/testing'
import { isBright } from './marker.ts'

/** Seconds. Waiting on a marker for all the time that it is bright lets the pirates close in. */
const PATIENCE = 3.3

/** An asteroid, and the ends of as much of its track as it has been seen on. */
export interface Rock extends Sighting {
  readonly top: number
  readonly bottom: number
}

/** Lists the markers worth flying to, by counting from when each was first seen bright. */
export function watchMarkers(): (world: World) => Sighting[] {
  const see = createEyes(0.2, isBright)
  let brightSince = new Map<Entity, number>()
  return (world) => {
    const now = levelTime(world)
    const bright = see(world, 'marker').filter(({ detail }) => detail)
    brightSince = new Map(bright.map(({ entity }) => [entity, brightSince.get(entity) ?? now]))
    return bright.filter(({ entity }) => now - (brightSince.get(entity) ?? now) >= PATIENCE)
  }
}

export function watchRocks(): (world: World) => Rock[] {
  const see = createEyes()
  const known = new Map<Entity, Rock>()
  return (world) =>
    see(world, 'asteroid').map((each) => {
      const { top = each.y, bottom = each.y } = known.get(each.entity) ?? {}
      const rock = { ...each, top: Math.min(top, each.y), bottom: Math.max(bottom, each.y) }
      known.set(each.entity, rock)
      return rock
    })
}
