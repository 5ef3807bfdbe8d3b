// As much of LDtk's JSON format, from 1.0 on, as is read.
import * as z from 'zod/mini'
import { count, listOf, size } from '../source/refusal.ts'

const number = z.number()
const pair = z.tuple([number, number])
const zero = z._default(number, 0)
const one = z._default(number, 1)
const name = z.nullish(z.string())

const fields = listOf(
  z.object({ __identifier: z.string(), __type: z.string(), __value: z.optional(z.unknown()) }),
)

const entityFormat = z.object({
  __identifier: z.string(),
  __pivot: pair,
  __tile: z.nullish(z.object({ tilesetUid: number, x: number, y: number, w: size, h: size })),
  iid: z.string(),
  defUid: number,
  px: pair,
  width: count,
  height: count,
  fieldInstances: fields,
})

const tiles = listOf(z.object({ px: pair, src: pair, f: zero, a: one, d: listOf(number) }))

const layerFormat = z.object({
  __identifier: z.string(),
  __type: z.enum(['IntGrid', 'Entities', 'Tiles', 'AutoLayer']),
  __cWid: count,
  __cHei: count,
  __gridSize: size,
  __opacity: one,
  __pxTotalOffsetX: zero,
  __pxTotalOffsetY: zero,
  __tilesetDefUid: z.nullish(number),
  layerDefUid: number,
  visible: z._default(z.boolean(), true),
  intGridCsv: listOf(z.int()),
  autoLayerTiles: tiles,
  gridTiles: tiles,
  entityInstances: listOf(entityFormat),
})

export const levelFormat = z.object({
  identifier: z.string(),
  iid: z.string(),
  worldX: zero,
  worldY: zero,
  worldDepth: zero,
  __neighbours: listOf(
    z.object({
      levelIid: z._default(z.string(), ''),
      dir: z.enum(['n', 's', 'e', 'w', 'ne', 'nw', 'se', 'sw', 'o', '<', '>']),
    }),
  ),
  pxWid: size,
  pxHei: size,
  __bgColor: z._default(z.string(), ''),
  bgRelPath: name,
  bgPos: name,
  bgPivotX: zero,
  bgPivotY: zero,
  __bgPos: z.nullish(
    z.object({ topLeftPx: pair, scale: pair, cropRect: z.tuple([number, number, number, number]) }),
  ),
  externalRelPath: name,
  fieldInstances: fields,
  layerInstances: z.nullish(z.array(layerFormat)),
})

const layerDefinition = z.object({
  uid: number,
  parallaxFactorX: zero,
  parallaxFactorY: zero,
  parallaxScaling: z._default(z.boolean(), false),
  tilePivotX: zero,
  tilePivotY: zero,
  intGridValues: listOf(z.object({ value: number, identifier: name, color: z.string() })),
})

const entityDefinition = z.object({
  uid: number,
  renderMode: z._default(z.string(), 'Rectangle'),
  tileRenderMode: z._default(
    z.enum([
      'Stretch',
      'FitInside',
      'Cover',
      'Repeat',
      'FullSizeCropped',
      'FullSizeUncropped',
      'NineSlice',
    ]),
    'Stretch',
  ),
  tileOpacity: one,
  nineSliceBorders: listOf(count),
})

const tilesetDefinition = z.object({
  uid: number,
  identifier: z.string(),
  relPath: name,
  __cWid: count,
  tileGridSize: size,
  spacing: zero,
  padding: zero,
  enumTags: listOf(z.object({ enumValueId: z.string(), tileIds: listOf(count) })),
  customData: listOf(z.object({ tileId: count, data: z.string() })),
})

export const projectFormat = z.object({
  defaultGridSize: z._default(size, 16),
  defs: z.object({
    layers: listOf(layerDefinition),
    entities: listOf(entityDefinition),
    tilesets: listOf(tilesetDefinition),
  }),
  worldLayout: name,
  levels: listOf(levelFormat),
  worlds: listOf(
    z.object({ identifier: z.string(), worldLayout: name, levels: listOf(levelFormat) }),
  ),
})

export type FieldsData = z.output<typeof fields>
export type EntityData = z.output<typeof entityFormat>
export type LayerData = z.output<typeof layerFormat>
export type LevelData = z.output<typeof levelFormat>
export type LayerDefinition = z.output<typeof layerDefinition>
export type EntityDefinition = z.output<typeof entityDefinition>
export type TilesetDefinition = z.output<typeof tilesetDefinition>
export type ProjectData = z.output<typeof projectFormat>
