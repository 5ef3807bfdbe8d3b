import type { Stamp, StampLayer } from '../../systems/tiles/map.ts'
import { add, type Box, centreOf } from '../parts/geometry.ts'
import { type Place, within } from '../source/refusal.ts'
import { type Context, definitionOf } from './context.ts'
import { piecesOf } from './entity-picture.ts'
import { readFields } from './fields.ts'
import type { EntityData, EntityDefinition } from './format.ts'
import type { Layer } from './tile-layers.ts'
import { cellOfPart, loadTileset } from './tilesets.ts'

async function stampsOf(
  context: Context,
  place: Place,
  { __tile: tile, __pivot: [x, y] }: EntityData,
  definition: EntityDefinition,
  box: Box,
): Promise<Stamp[]> {
  const tileset = tile && (await loadTileset(context, place, tile.tilesetUid))
  if (!tile || !tileset || box.width * box.height === 0) return []
  const whole = { x: tile.x, y: tile.y, width: tile.w, height: tile.h }
  return piecesOf(place, definition, whole, box, { x, y }).map(({ part, drawn }) => ({
    ...drawn,
    ...centreOf(drawn),
    cell: cellOfPart(context, tileset.picture, part),
    angle: 0,
    opacity: definition.tileOpacity,
  }))
}

/** Adds a layer's entities to the map's objects, and gives the layer that draws their tiles. */
export async function readEntities(context: Context, layer: Layer): Promise<StampLayer> {
  const { data, base } = layer
  const grid = { size: data.__gridSize, offset: base.offset }
  const stamps: Stamp[] = []
  for (const entity of data.entityInstances) {
    const { __identifier: identifier, __pivot: pivot, px, width, height } = entity
    const place = within(layer.place, 'entity', identifier)
    const definition = definitionOf(place, 'entity', context.project.defs.entities, entity.defUid)
    const corner = add(base.offset, { x: px[0] - pivot[0] * width, y: px[1] - pivot[1] * height })
    const box = { ...corner, width, height }
    const properties = readFields(context, place, grid, entity.fieldInstances)
    // By default LDtk gives every identifier a capital.
    const name = properties.name ?? properties.Name
    const object = context.objects.length
    context.objects.push({
      id: entity.iid,
      name: typeof name === 'string' && name ? name : identifier,
      class: identifier,
      layer: base.name,
      shape: definition.renderMode === 'Ellipse' ? 'ellipse' : 'rectangle',
      ...box,
      ...centreOf(box),
      angle: 0,
      points: [],
      properties,
    })
    for (const stamp of await stampsOf(context, place, entity, definition, box))
      stamps.push({ ...stamp, object })
  }
  return { ...base, kind: 'stamps', isObjectLayer: true, offset: { x: 0, y: 0 }, stamps }
}
