import type { Component } from '../../ecs/component.ts'
import { Position } from '../../ecs/core.ts'
import { query } from '../../ecs/query.ts'
import type { Blueprint } from '../../ecs/world.ts'
import type { NameTypes } from '../../schema/field-types.ts'
import type { Name } from '../../schema/names.ts'
import { type Issue, typeSchema } from '../../schema/schema.ts'
import { fieldsSchema } from '../../schema/settings.ts'
import { anyNumber, colorSchema, sizeSchema } from '../check.ts'
import type { Frame } from '../frame.ts'
import type { Overlay, OverlaySetting, RunningOverlay } from '../overlay.ts'
import { snap } from '../pixels.ts'
import { isInSight, layoutOf, perchOf } from './perch.ts'
import { type Reading, readingSchema, sourceOf, valueAt } from './reading.ts'
import { matcherOf, targetSchema } from './targets.ts'
import { createWriter, type Pen, type TextLook } from './writer.ts'

/** How a label looks. */
export interface LabelLook extends TextLook {
  /** How far above the entity's position its middle is, in the arena's pixels. By default it is just over the entity. */
  readonly above?: number
}

const LABEL_Z = 610
const USUAL_SIZE = 18

/** A number is cut to two decimals, which hides the remainders of binary fractions. */
function wordsOf(value: unknown): string | number {
  return typeof value === 'number' ? Math.round(value * 100) / 100 : String(value ?? '')
}

function createLabels(
  setting: OverlaySetting,
  target: string,
  reading: unknown,
  look: LabelLook,
): RunningOverlay {
  const writer = createWriter(setting, look, USUAL_SIZE, LABEL_Z)
  const pen: Pen = { alpha: 1, x: 0.5, y: 0.5 }

  function draw(frame: Frame): void {
    const { world, pixel } = frame
    const layout = layoutOf(setting, frame)
    const matches = matcherOf(world, target)
    const source = sourceOf(world, reading)
    const slots = query(world, [Position])
    for (let i = 0; i < slots.length; i++) {
      const slot = slots[i]
      const words = matches(slot) ? wordsOf(valueAt(source, slot)) : ''
      if (words === '') continue
      const text = writer.compose(words)
      const perch = perchOf(layout, slot)
      const lift =
        look.above === undefined
          ? perch.top * perch.scale + layout.taken[slot]
          : look.above * perch.scale - text.height / 2
      if (look.above === undefined) layout.taken[slot] += text.height
      perch.reach = Math.abs(lift) + text.height + text.width
      if (!isInSight(layout, perch)) continue
      pen.x = perch.x + snap(perch.aside * perch.scale, pixel)
      pen.y = perch.y - snap(lift, pixel)
      writer.write(text, pen, frame)
    }
    writer.show(frame)
  }

  return { draw }
}

function checkLabel(
  target: string,
  text: unknown,
  look: unknown,
  blueprint: Blueprint,
): readonly Issue[] {
  const types = ['string', 'number']
  const what = 'a text, a component and the name of its field, or a function'
  const fixed = typeSchema(what, (value) => types.includes(typeof value))
  const fields = { color: colorSchema(), size: sizeSchema(), above: anyNumber() }
  return [
    ...targetSchema(blueprint).check(target),
    ...readingSchema(blueprint, fixed, types).check(text),
    ...fieldsSchema({}, fields).check(look),
  ]
}

/** Text over each entity of a prefab, tag or status: fixed, a component's field, or what a function returns. */
export function label<V extends NameTypes, Given extends string, Of extends Component = never>(
  target: Name<V['target'], Given>,
  text: Reading<string | number, Of, V>,
  look: LabelLook = {},
): Overlay<V> {
  return {
    kind: 'overlay',
    check: (blueprint) => checkLabel(target, text, look, blueprint),
    create: (setting) => createLabels(setting, target, text, look),
  }
}
