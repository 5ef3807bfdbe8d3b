import { Color } from 'pixi.js'
import type { Component } from '../../ecs/component.ts'
import { Position } from '../../ecs/core.ts'
import { query } from '../../ecs/query.ts'
import type { Blueprint } from '../../ecs/world.ts'
import { booleanSchema } from '../../schema/checks.ts'
import { recordOf } from '../../schema/faults.ts'
import type { NameTypes } from '../../schema/field-types.ts'
import type { Name } from '../../schema/names.ts'
import type { Issue } from '../../schema/schema.ts'
import { fieldsSchema } from '../../schema/settings.ts'
import { Health } from '../../systems/combat/health.ts'
import { anyNumber, colorSchema, sizeSchema, unusedIf } from '../check.ts'
import type { Frame } from '../frame.ts'
import { OUTLINE_COLOR } from '../lettering.ts'
import type { Overlay, OverlaySetting, RunningOverlay } from '../overlay.ts'
import { snap } from '../pixels.ts'
import { createQuadBatch, Quad, type QuadBatch, reserveQuads, showQuads } from '../quad-batch.ts'
import { isInSight, type Layout, layoutOf, perchOf, proportionOf, standUp } from './perch.ts'
import { covers, numberAt, type Reading, readingSchema, sourceOf } from './reading.ts'
import { matcherOf, targetSchema } from './targets.ts'

/** What a bar shows, and how it looks. With no `value`, it shows health. */
export interface BarLook<
  OfValue extends Component = never,
  OfMax extends Component = never,
  V extends NameTypes = NameTypes,
> {
  readonly value?: Reading<number, OfValue, V>
  /** The value at which it is full. */
  readonly max?: Reading<number, OfMax, V>
  /** Shows it when it is full, too. */
  readonly always?: boolean
  /** The colours of the full part and of the empty part. */
  readonly color?: string
  readonly emptyColor?: string
  /** In the arena's pixels. By default the entity's own. */
  readonly width?: number
  /** In the picture's units. */
  readonly height?: number
  /** How far above the entity's position its middle is, in the arena's pixels. By default it is just over the entity. */
  readonly above?: number
}

/** Over a map's front layers, and under labels. */
const BAR_Z = 600
/** For a picture of 960 by 540. */
const DEFAULT_HEIGHT = 4
const LEAST_WIDTH = 16

/** A colour as the 0xAABBGGRR that a PixiJS particle wants. */
function inkOf(text: string): number {
  const color = new Color(text)
  return color.toBgrNumber() + Math.round(color.alpha * 255) * 0x1000000
}

/** The same, whichever way its value and its max are given. */
type AnyBarLook = Omit<BarLook, 'value' | 'max'> & {
  readonly value?: unknown
  readonly max?: unknown
}

/** One bar, on whole pixels of the screen. Its outline lies round this. */
interface Gauge {
  left: number
  top: number
  width: number
  height: number
  border: number
  /** How full it is, from 0 to 1. */
  share: number
}

/** Sets a gauge's place and width for an entity. Returns whether it shows. */
function placeGauge(gauge: Gauge, look: AnyBarLook, layout: Layout, slot: number): boolean {
  const { pixel } = layout.frame
  const perch = perchOf(layout, slot)
  const span = look.width ?? Math.max(perch.width, LEAST_WIDTH * proportionOf(layout.setting))
  const lift =
    look.above === undefined
      ? perch.top * perch.scale + layout.taken[slot]
      : look.above * perch.scale + gauge.height / 2
  gauge.width = Math.max(2 * pixel, snap(span * perch.scale, pixel))
  gauge.left = perch.x + snap(perch.aside * perch.scale - gauge.width / 2, pixel)
  gauge.top = perch.y - snap(lift, pixel)
  perch.reach = Math.abs(lift) + gauge.width
  return isInSight(layout, perch)
}

/** The outline, the empty part and the full part, each over the last. */
function drawGauge(gauge: Gauge, batch: QuadBatch, inks: Int32Array, { pixel }: Frame): void {
  const { left, top, width, height, border, share } = gauge
  reserveQuads(batch, inks.length)
  const { floats, words } = batch.quads
  // Only an empty bar looks empty, and only a full one full.
  const partly = Math.min(Math.max(pixel, snap(share * width, pixel)), width - pixel)
  const filled = share >= 1 ? width : share > 0 ? partly : 0
  for (let part = 0; part < inks.length; part++) {
    const margin = part === 0 ? border : 0
    const at = batch.quads.count++ * Quad.Length
    floats[at + Quad.Left] = left - margin
    floats[at + Quad.Top] = top - margin
    floats[at + Quad.Width] = part === 2 ? filled : width + 2 * margin
    floats[at + Quad.Height] = height + 2 * margin
    words[at + Quad.Color] = inks[part]
  }
}

function paintWhite(context: CanvasRenderingContext2D): void {
  context.fillStyle = '#ffffff'
  context.fillRect(0, 0, 1, 1)
}

function createBars(setting: OverlaySetting, target: string, look: AnyBarLook): RunningOverlay {
  const batch = createQuadBatch(setting.container, setting.art.bitmap(1, 1, paintWhite), BAR_Z)
  const colors = [OUTLINE_COLOR, look.emptyColor ?? '#5c5266', look.color ?? '#62e36f']
  const inks = Int32Array.from(colors, inkOf)
  const proportion = proportionOf(setting)
  const gauge: Gauge = { share: 0.5, left: 0.5, top: 0.5, width: 0.5, height: 0.5, border: 0.5 }

  function draw(frame: Frame): void {
    const { world, pixel } = frame
    const layout = layoutOf(setting, frame)
    const matches = matcherOf(world, target)
    const values = sourceOf(world, look.value ?? [Health, 'lost'])
    const maxes = sourceOf(world, look.max ?? [Health, 'max'])
    const height = look.height ?? Math.max(2 * pixel, DEFAULT_HEIGHT * proportion)
    gauge.height = Math.max(pixel, snap(height, pixel))
    gauge.border = Math.max(pixel, snap(proportion, pixel))
    const slots = query(world, [Position])
    for (let i = 0; i < slots.length; i++) {
      const slot = slots[i]
      if (!matches(slot) || !covers(values, slot) || !covers(maxes, slot)) continue
      const ratio = numberAt(values, slot) / numberAt(maxes, slot)
      if (Number.isNaN(ratio)) continue
      gauge.share = look.value === undefined ? 1 - ratio : ratio
      // A hidden bar keeps its room, so that a label over it does not jump.
      if (look.above === undefined) layout.taken[slot] += gauge.height + 4 * gauge.border
      if (gauge.share >= 1 && !look.always) continue
      if (placeGauge(gauge, look, layout, slot)) drawGauge(gauge, batch, inks, frame)
    }
    standUp(batch.container, frame)
    showQuads(batch)
  }

  return { draw }
}

function checkBar(target: string, look: unknown, blueprint: Blueprint): readonly Issue[] {
  const { value } = recordOf(look)
  const amount = readingSchema(blueprint, anyNumber(), ['number'])
  const max = readingSchema(blueprint, sizeSchema(), ['number'])
  const schema = fieldsSchema(value === undefined ? {} : { max }, {
    value: amount,
    always: booleanSchema,
    color: colorSchema(),
    emptyColor: colorSchema(),
    width: sizeSchema(),
    height: sizeSchema(),
    above: anyNumber(),
    ...unusedIf(value === undefined, 'without a value', 'max'),
  })
  const health = value === undefined ? amount.check([Health, 'max']) : []
  return [...targetSchema(blueprint).check(target), ...health, ...schema.check(look)]
}

/** A bar over each entity of a prefab, tag or status. It shows health, unless it is given a value. */
export function bar<
  V extends NameTypes,
  Given extends string,
  OfValue extends Component = never,
  OfMax extends Component = never,
>(target: Name<V['target'], Given>, look: BarLook<OfValue, OfMax, V> = {}): Overlay<V> {
  return {
    kind: 'overlay',
    check: (blueprint) => checkBar(target, look, blueprint),
    create: (setting) => createBars(setting, target, look),
  }
}
