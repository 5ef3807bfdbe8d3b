// Fetches the code that draws maps, for a game that has them. That code imports nothing from outside
// its folder and is handed what it needs: a bundler may have a chunk take shared code from the entry,
// which is waiting at `await play()`, and then neither ever runs.
import { CanvasSource, Container, Rectangle, Sprite, Texture } from 'pixi.js'
import type { World } from '../ecs/world.ts'
import { planOf } from '../game/plan.ts'
import type { MapReader } from '../systems/tiles/reader.ts'
import type { CreateMapView } from './maps/map-view.ts'
import { plainColor } from './plain.ts'

const tools = { CanvasSource, Container, Rectangle, Sprite, Texture, plainColor }

/** All that the code for maps may use of the rest of the program. */
export type MapTools = typeof tools & MapReader

export async function loadMapSupport(
  world: World,
  track: <T>(work: Promise<T>) => Promise<T>,
): Promise<CreateMapView | undefined> {
  const { mechanics } = planOf(world).declared
  const [reader] = mechanics.flatMap(({ provides }) => (provides?.mapReader as MapReader) ?? [])
  if (!reader) return undefined
  const { loadMapView } = await track(import('./maps/map-view.ts'))
  return loadMapView({ ...tools, ...reader }, planOf(world), track)
}
