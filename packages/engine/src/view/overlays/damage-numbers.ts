import type { EventOf, WorldEvent } from '../../ecs/events.ts'
import { isAlive, slotBits } from '../../ecs/handle.ts'
import type { Blueprint, World } from '../../ecs/world.ts'
import { runOf } from '../../game/run.ts'
import { is, prefabIs } from '../../game/targets.ts'
import { ease } from '../../math/easing.ts'
import { numberSchema } from '../../schema/column-fields.ts'
import type { Entity } from '../../schema/entity.ts'
import type { NameTypes } from '../../schema/field-types.ts'
import type { Name } from '../../schema/names.ts'
import { anySchema, type Issue } from '../../schema/schema.ts'
import { fieldsSchema } from '../../schema/settings.ts'
import { Damaged, Health } from '../../systems/combat/health.ts'
import { colorSchema, sizeSchema } from '../check.ts'
import type { Frame } from '../frame.ts'
import type { Overlay, OverlaySetting, RunningOverlay } from '../overlay.ts'
import { snap } from '../pixels.ts'
import {
  createPerch,
  isInSight,
  type Layout,
  layoutOf,
  measure,
  type Perch,
  project,
} from './perch.ts'
import { readingSchema } from './reading.ts'
import { addHurt, createTallies, HOLD_SECONDS } from './tallies.ts'
import { targetSchema } from './targets.ts'
import { createWriter, type Pen, type TextLook, type Writer } from './writer.ts'

/** How damage numbers look. */
export interface DamageLook extends TextLook {
  /** How many show at once. The default is 50. */
  readonly most?: number
}

type Hurt = EventOf<typeof Damaged>

/** One number on the screen. */
interface Figure {
  readonly entity: Entity
  /** Tells this sum from a later one of the same entity. */
  readonly firstTick: number
  total: number
  /** Seconds since its latest hurt. */
  age: number
  /** Its entity in the arena, and the room that other overlays take, as they last were. */
  readonly perch: Perch
  taken: number
}

const NUMBER_Z = 1000
const USUAL_SIZE = 20
/** A number stays on its entity while more may be added to it, and then rises and fades for this long. */
const FADE_SECONDS = 0.5

/** Whole numbers, but never 0 for a real hurt. */
function rounded(total: number): number {
  return total < 0.95 ? Math.max(1, Math.round(total * 10)) / 10 : Math.round(total)
}

function drawFigure(figure: Figure, layout: Layout, writer: Writer, pen: Pen): void {
  const { world, pixel, reducedMotion } = layout.frame
  if (figure.age <= HOLD_SECONDS && isAlive(world, figure.entity)) {
    measure(layout, slotBits(figure.entity), figure.perch)
    figure.taken = layout.taken[slotBits(figure.entity)]
  }
  const { perch } = layout
  perch.x = figure.perch.x
  perch.y = figure.perch.y
  project(layout, perch)
  if (!(perch.scale > 0)) return
  const faded = Math.max(0, figure.age - HOLD_SECONDS) / FADE_SECONDS
  const rise = reducedMotion ? 0 : 1.5 * writer.size * ease.out(faded)
  pen.x = perch.x + snap(figure.perch.aside * perch.scale, pixel)
  pen.y = perch.y - snap(figure.perch.top * perch.scale + figure.taken + rise, pixel)
  pen.alpha = Math.min(1, 2 * (1 - faded))
  writer.write(writer.compose(rounded(figure.total)), pen, layout.frame)
}

function createNumbers(
  setting: OverlaySetting,
  target: string | undefined,
  look: DamageLook,
): RunningOverlay {
  const writer = createWriter(setting, { color: '#ffe9a8', ...look }, USUAL_SIZE, NUMBER_Z)
  const tallies = createTallies()
  const figures: Figure[] = []
  /** Each entity's newest figure. */
  const newest = new Map<Entity, Figure>()
  const pen: Pen = { alpha: 0.5, x: 0.5, y: 0.5 }
  const spot = createPerch()
  const viewpoint = { setting, frame: setting.display }

  /** What is hurt out of sight would use up the room of what can be seen. */
  function canShow({ x, y }: Hurt): boolean {
    if (figures.length >= (look.most ?? 50)) return false
    spot.x = x
    spot.y = y
    spot.reach = writer.size
    project(viewpoint, spot)
    return isInSight(viewpoint, spot)
  }

  function note(hurt: Hurt, tick: number): void {
    const { entity, x, y } = hurt
    addHurt(tallies, hurt, tick)
    const firstTick = tallies.firstTick[slotBits(entity)]
    let figure = newest.get(entity)
    if (figure?.firstTick !== firstTick) {
      if (!canShow(hurt)) return
      const perch = Object.assign(createPerch(), { x, y, top: 0, aside: 0 })
      figure = { entity, firstTick, total: 0, age: 0, perch, taken: 0 }
      figures.push(figure)
      newest.set(entity, figure)
    }
    figure.total = tallies.total[slotBits(entity)]
    figure.age = 0
  }

  function react(world: World, events: readonly WorldEvent[]): void {
    const { tick } = runOf(world)
    for (const event of events) {
      if (event.type !== Damaged.name) continue
      const hurt = event as Hurt
      // What died of it may be gone already, and is then known by its prefab.
      if (!target || prefabIs(world, hurt.prefab, target) || is(world, hurt.entity, target))
        note(hurt, tick)
    }
  }

  function draw(frame: Frame): void {
    const layout = layoutOf(setting, frame)
    let kept = 0
    for (const figure of figures) {
      if (figure.age < HOLD_SECONDS + FADE_SECONDS) {
        drawFigure(figure, layout, writer, pen)
        figure.age += frame.elapsed
        figures[kept++] = figure
      } else if (newest.get(figure.entity) === figure) {
        newest.delete(figure.entity)
      }
    }
    figures.length = kept
    writer.show(frame)
  }

  function reset(): void {
    figures.length = 0
    newest.clear()
    tallies.entity.fill(0)
  }

  return { draw, react, reset }
}

function checkNumbers(target: unknown, look: unknown, blueprint: Blueprint): readonly Issue[] {
  const fields = { color: colorSchema(), size: sizeSchema(), most: numberSchema({ min: 1 }, true) }
  return [
    ...(target === undefined ? [] : targetSchema(blueprint).check(target)),
    ...readingSchema(blueprint, anySchema, ['number']).check([Health, 'max']),
    ...fieldsSchema({}, fields).check(look),
  ]
}

/**
 * Shows the damage that entities take: all of them, or those of a prefab, tag or status. Hurts that
 * come close together, as a hazard's do, make one number that grows.
 */
export function damageNumbers<V extends NameTypes, Given extends string = never>(
  target?: Name<V['target'], Given>,
  look: DamageLook = {},
): Overlay<V> {
  return {
    kind: 'overlay',
    check: (blueprint) => checkNumbers(target, look, blueprint),
    create: (setting) => createNumbers(setting, target, look),
  }
}
