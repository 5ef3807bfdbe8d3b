// Shows each lesson once in a run, one at a time, for as long as it takes to read.
import { hasStatus, status, statusTime, toTicks, type World } from '@orrery/engine'
import type { Device } from '@orrery/engine/browser'
import type { Names } from '../names.ts'
import { LESSONS, type Lesson } from './lessons.ts'

/** One stretch of ticks for which a lesson was up. `until` is Infinity while it still is. */
interface Showing {
  readonly lesson: Lesson
  readonly since: number
  until: number
  isCutShort: boolean
}

/** What the player has been told, oldest first. It is no part of the run, so it is kept beside the world. */
const histories = new WeakMap<World, Showing[]>()

const STILL_UP = { until: Infinity, isCutShort: false }

/** The player is steering too, so this allows for a slow reader. */
const readingTicks = (text: string): number => toTicks(2 + text.length / 20)

/** The history up to the present tick: the inspector and a replay's slider can wind a world back. */
function historyOf(world: World, tick: number): Showing[] {
  const history = (histories.get(world) ?? []).filter(({ since }) => since <= tick)
  const last = history.at(-1)
  if (last && last.until > tick) Object.assign(last, STILL_UP)
  histories.set(world, history)
  return history
}

function nextLesson(history: readonly Showing[], world: World): Lesson | undefined {
  const taught = new Set(history.filter((each) => !each.isCutShort).map(({ lesson }) => lesson))
  return LESSONS.find((each) => !taught.has(each) && each.isDue(world))
}

export function hint(world: World<Names>, device: Device): string | undefined {
  const { tick } = status(world)
  const history = historyOf(world, tick)
  const showing = history.find(({ until }) => until === Infinity)
  if (hasStatus(world, 'burning')) {
    // Only a fire cuts a lesson short, which is then given again when it is next due.
    if (showing) Object.assign(showing, { until: tick, isCutShort: true })
    return `On fire! Find a wrench: ${Math.ceil(statusTime(world, 'burning'))}`
  }
  if (showing) {
    const text = showing.lesson.text(world, device)
    if (tick - showing.since < readingTicks(text) || showing.lesson.lingers?.(world)) return text
    showing.until = tick
  }
  const lesson = nextLesson(history, world)
  if (lesson) history.push({ lesson, since: tick, ...STILL_UP })
  return lesson?.text(world, device)
}
