// Puts a map's planes on the stage, where the camera sees them.
import type { World } from '../../ecs/world.ts'
import { type Bounds, growBounds } from '../../math/bounds.ts'
import type { Vector } from '../../math/vector.ts'
import type { CellPlace } from '../../systems/tiles/changes.ts'
import type { TileLayer } from '../../systems/tiles/map.ts'
import { CHUNK, type Chunks, createChunks, type Sampling } from './chunks.ts'
import { planesOf } from './planes.ts'
import type { MapScene, MapStage } from './scene.ts'
import { boundsAtHome, reachOf } from './stamps.ts'

/** All of a map that is not an entity. */
export interface Backdrop {
  draw(world: World, pixel: number): void
  destroy(): void
}

/** What the camera sees of the map, in the map's pixels. */
interface Sight extends Bounds {
  /** The canvas's pixels to one of the map's. */
  readonly scale: number
  /** One of the canvas's pixels, in the picture's units. */
  readonly pixel: number
}

/** A shake moves the picture after the map is laid out, so this share of it is drawn beyond each side. */
const SHAKE_ROOM = 0.05

/** A share of a pixel, so that no rounding error decides which way an exact half falls. */
const TIE_BREAK = 0.01

function sightOf({ map }: MapScene, { camera, lens }: MapStage, pixel: number): Sight {
  const origin = { x: 0, y: 0, scale: 1 }
  lens.project(origin)
  const zoom = origin.scale
  const [left, top] = [map.left - origin.x / zoom, map.top - origin.y / zoom]
  const [right, bottom] = [left + camera.width / zoom, top + camera.height / zoom]
  // Rounded, so that a scale that should be 1 is not a hair under it.
  return { left, top, right, bottom, scale: Math.fround(zoom / pixel), pixel }
}

/** A layer with parallax keeps up with the middle of the picture by the rest of its factor. */
function shiftSight({ map }: MapScene, sight: Sight, parallax: Vector): Sight {
  const { left, top, right, bottom } = sight
  const x = (1 - parallax.x) * ((left + right) / 2 - map.parallaxOrigin.x)
  const y = (1 - parallax.y) * ((top + bottom) / 2 - map.parallaxOrigin.y)
  return { ...sight, left: left - x, top: top - y, right: right - x, bottom: bottom - y }
}

/** A map that is shown small is painted small, so that its chunks never outnumber what the canvas holds. */
function samplingOf({ isCrisp, look }: MapScene, { scale }: Sight): Sampling {
  const resolution = Math.min(1, 2 ** Math.ceil(Math.log2(scale)))
  return { resolution, isHard: Boolean(look.pixelArt) || (isCrisp && scale >= 1) }
}

/** Chunks' edges lie between the canvas's pixels, and all move by the same whole number of those. */
function layOut(chunks: Chunks, world: World, sight: Sight, side: number): void {
  const { scale, pixel } = sight
  const room = SHAKE_ROOM * Math.max(sight.right - sight.left, sight.bottom - sight.top)
  const seen = growBounds(sight, room)
  const edgeAt = (line: number, start: number): number =>
    (Math.round(line * side * scale) + Math.round(TIE_BREAK - start * scale)) * pixel
  chunks.hide(growBounds(seen, side))
  for (let row = Math.floor(seen.top / side); row * side < seen.bottom; row++) {
    const [top, bottom] = [row, row + 1].map((line) => edgeAt(line, sight.top))
    for (let column = Math.floor(seen.left / side); column * side < seen.right; column++) {
      const [left, right] = [column, column + 1].map((line) => edgeAt(line, sight.left))
      const sprite = chunks.show(world, column, row)
      sprite?.position.set(left, top)
      sprite?.scale.set((right - left) / CHUNK, (bottom - top) / CHUNK)
    }
  }
}

export function createBackdrop(scene: MapScene, stage: MapStage): Backdrop {
  const { tools, map } = scene
  const planes = planesOf(scene)
  const groups = planes.map(({ z }) => stage.container.addChild(new tools.Container({ zIndex: z })))
  const reaches = map.layers.map((layer) => layer.kind === 'tiles' && reachOf(scene, layer))
  const homesByPlane = planes.map(({ coats }) =>
    coats
      .map(({ index }) => map.layers[index])
      .flatMap((layer) =>
        layer.kind === 'stamps' && layer.follows ? boundsAtHome(scene, layer) : [],
      ),
  )
  let chunksByPlane: Chunks[] = []
  let sampling: Sampling | undefined
  let painted: { world: World; revision: number } | undefined

  function resample(wanted: Sampling): void {
    if (wanted.resolution === sampling?.resolution && wanted.isHard === sampling.isHard) return
    sampling = wanted
    for (const chunks of chunksByPlane) chunks.destroy()
    chunksByPlane = planes.map((plane, i) => createChunks(scene, plane, wanted, groups[i]))
  }

  function invalidateCell({ layer: index, cell }: CellPlace): void {
    const [layer, reach] = [map.layers[index] as TileLayer, reaches[index]]
    const plane = planes.findIndex(({ coats }) => coats.some((coat) => coat.index === index))
    if (!reach || plane < 0) return
    const [column, row] = [cell % layer.columns, Math.floor(cell / layer.columns)]
    const { x, y } = tools.cornerOf(map.layout, layer, column, row)
    const { left, top, right, bottom } = reach
    const covered = { left: x + left, top: y + top, right: x + right, bottom: y + bottom }
    chunksByPlane[plane].invalidate(covered)
  }

  function invalidateStamps(place: CellPlace): void {
    for (const [plane, homes] of homesByPlane.entries())
      for (const covered of homes.flatMap((boundsAt) => boundsAt(place)))
        chunksByPlane[plane].invalidate(covered)
  }

  function noteChanges(world: World): void {
    const changed =
      world === painted?.world ? tools.cellsChangedSince(world, painted.revision) : undefined
    painted = { world, revision: tools.tileRevision(world) }
    if (!changed) for (const chunks of chunksByPlane) chunks.invalidate()
    changed?.forEach(invalidateCell)
    changed?.forEach(invalidateStamps)
  }

  return {
    draw(world, pixel) {
      const sight = sightOf(scene, stage, pixel)
      const wanted = samplingOf(scene, sight)
      if (!(wanted.resolution > 0)) return
      resample(wanted)
      noteChanges(world)
      for (const [i, { parallax }] of planes.entries())
        layOut(
          chunksByPlane[i],
          world,
          shiftSight(scene, sight, parallax),
          CHUNK / wanted.resolution,
        )
    },
    destroy() {
      for (const chunks of chunksByPlane) chunks.destroy()
      for (const group of groups) group.destroy()
    },
  }
}
