// Shows each lesson once in a run, one at a time, for as long as it takes to read.
import { hasStatus, status, statusTime, toTicks, type World } from '@orrery/engine'
import type { Device } from '@orrery/engine/browser'
import type { Names } from '../names.ts'
import { LESSONS, type Lesson } from './lessons.ts'

/** What the player has been told. It is no part of the run, so it is kept beside the world. */
interface Schooling {
  readonly taught: Set<Lesson>
  showing: { readonly lesson: Lesson; readonly since: number } | undefined
}

const schoolings = new WeakMap<World, Schooling>()

/** The player is steering too, so this allows for a slow reader. */
const readingTicks = (text: string): number => toTicks(2 + text.length / 20)

function teach(schooling: Schooling, world: World<Names>, device: Device): string | undefined {
  const { tick } = status(world)
  if (schooling.showing) {
    const { lesson, since } = schooling.showing
    const text = lesson.text(world, device)
    if (tick - since < readingTicks(text) || lesson.lingers?.(world)) return text
    schooling.taught.add(lesson)
  }
  const lesson = LESSONS.find((each) => !schooling.taught.has(each) && each.isDue(world))
  schooling.showing = lesson && { lesson, since: tick }
  return lesson?.text(world, device)
}

export function hint(world: World<Names>, device: Device): string | undefined {
  const schooling = schoolings.get(world) ?? { taught: new Set(), showing: undefined }
  schoolings.set(world, schooling)
  if (!hasStatus(world, 'burning')) return teach(schooling, world, device)
  // Only a fire cuts a lesson short, which is then given again when it is next due.
  schooling.showing = undefined
  return `On fire! Find a wrench: ${Math.ceil(statusTime(world, 'burning'))}`
}
