// Draws the map of whichever level is being played. See `map-support.ts` for what this folder may import.
import type { World } from '../../ecs/world.ts'
import type { Plan } from '../../game/plan.ts'
import type { Entity } from '../../schema/entity.ts'
import type { Terrain } from '../../systems/tiles/terrain.ts'
import type { Frame } from '../frame.ts'
import type { Look, SpriteLook } from '../look.ts'
import type { MapTools } from '../map-support.ts'
import { spriteOf } from '../sprite-of.ts'
import { type Backdrop, createBackdrop } from './backdrop.ts'
import { checkCamera } from './check.ts'
import { createFigures, type Figures } from './figures.ts'
import { loadImages } from './images.ts'
import { loadFonts } from './lettering.ts'
import { hasArt, isPixelArt, type MapScene, type MapStage } from './scene.ts'

/** A view's maps. */
export interface MapView {
  draw(frame: Frame): void
  /** An entity's looks, if it is for the map to say. */
  looksOf(world: World, entity: Entity): readonly SpriteLook[] | undefined
}

/** What a view gives its maps. `redraw` asks for a frame. */
export type CreateMapView = (look: Look, stage: MapStage, redraw: () => void) => MapView

type Loaded = Pick<MapScene, 'tools' | 'plan' | 'images'> & { readonly maps: readonly Terrain[] }

function createMapView(
  { maps, ...loaded }: Loaded,
  ...[look, stage, redraw]: Parameters<CreateMapView>
): MapView {
  const { tools } = loaded
  let shown: { map: Terrain | undefined; backdrop: Backdrop | undefined } | undefined
  let wasReset = false
  const illustrated = new Set(maps.filter(hasArt))

  function createCanvas(width: number, height: number): CanvasRenderingContext2D {
    const canvas = document.createElement('canvas')
    Object.assign(canvas, { width: Math.ceil(width), height: Math.ceil(height) })
    canvas.addEventListener('contextrestored', () => {
      wasReset = true
      redraw()
    })
    // This keeps it off the GPU, where hundreds of small canvases are slow to paint from.
    return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D
  }

  const sceneOf = (map: Terrain): MapScene => ({
    ...loaded,
    look,
    map,
    isCrisp: isPixelArt(look, map),
    createCanvas,
    paintSprite: stage.paintSprite,
  })

  for (const map of maps) checkCamera(sceneOf(map), stage.camera)

  // An entity may be kept from level to level, so these last as long as the view.
  const figuresByMap = new Map<Terrain, Figures>()
  function figuresOf(map: Terrain): Figures {
    const figures = figuresByMap.get(map) ?? createFigures(sceneOf(map))
    figuresByMap.set(map, figures)
    return figures
  }

  /** Looks in this level's map first. A hero may have its object only in the first room. */
  function findLook(
    world: World,
    lookIn: (figures: Figures) => SpriteLook | undefined,
  ): SpriteLook | undefined {
    for (const map of [tools.terrainOf(world) ?? [], maps].flat()) {
      const found = lookIn(figuresOf(map))
      if (found) return found
    }
    return undefined
  }

  function clear(): void {
    shown?.backdrop?.destroy()
    shown = undefined
    for (const figures of figuresByMap.values()) figures.clear()
    wasReset = false
  }
  stage.signal.addEventListener('abort', clear)

  return {
    draw({ world, pixel }) {
      const map = tools.terrainOf(world)
      if (!shown || shown.map !== map || wasReset) {
        clear()
        shown = { map, backdrop: map && createBackdrop(sceneOf(map), stage) }
        stage.showBackground(map?.background)
      }
      shown.backdrop?.draw(world, pixel)
    },
    looksOf(world, entity) {
      if (tools.standsForTiles(world, entity)) return []
      const [prefab, object] = [tools.prefabOf(world, entity), tools.objectOf(world, entity)]
      const sprite = spriteOf(look, loaded.plan, prefab)
      const own = object && findLook(world, (figures) => figures.lookOfObject(object))
      const map = tools.terrainOf(world)
      const isTerrain = object && map?.tilePrefabs.includes(prefab)
      // As with tiles, a colour is only for those that have no picture.
      if (isTerrain && own && typeof sprite === 'string') return [own]
      if (sprite) return undefined
      if (own) return [own]
      // Solid shapes are mostly traced over art, which they must not cover.
      if (map && isTerrain) return illustrated.has(map) ? [] : undefined
      const shared = findLook(world, (figures) => figures.lookOfPrefab(prefab))
      return shared && [shared]
    },
  }
}

/** Loads the images and fonts of a game's maps. */
export async function loadMapView(
  tools: MapTools,
  plan: Plan,
  track: <T>(work: Promise<T>) => Promise<T>,
): Promise<CreateMapView> {
  const maps = plan.levels.flatMap(
    ({ sections }) => (sections.get(tools.LevelMap) as Terrain | undefined) ?? [],
  )
  const [images] = await Promise.all([loadImages(maps, track), track(loadFonts(maps))])
  return (...given) => createMapView({ tools, plan, images, maps }, ...given)
}
