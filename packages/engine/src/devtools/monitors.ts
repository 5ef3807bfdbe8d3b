import type { FolderApi } from 'tweakpane'
import type { WorldEvent } from '../ecs/events.ts'
import type { World } from '../ecs/world.ts'
import { rehearse, runTick } from '../game/step.ts'
import type { App } from '../shell/app.ts'
import { element, setText } from '../shell/screens/dom.ts'
import { status } from '../systems/defaults.ts'

const LINES = 6

function addText(folder: FolderApi, label: string): HTMLElement {
  const text = element('pre', { ariaLabel: label })
  folder.element.lastElementChild?.before(text)
  return text
}

function describe(
  { type, prefab, prefabA, prefabB, status: name, points, player }: WorldEvent,
  players: number,
): string {
  const whose = players > 1 && typeof player === 'number' ? `for player ${player}` : undefined
  return [type, name, prefab, prefabA, prefabB, points, whose]
    .filter((each) => each !== undefined)
    .join(' ')
}

export function createEventLog(app: App, folder: FolderApi, closed: AbortSignal): () => void {
  const text = addText(folder, 'Last events')
  let lines: { tick: number; words: string }[] = []
  const note = (happened: readonly WorldEvent[]): void => {
    const { tick } = status(app.session.tape.world)
    lines = [
      ...lines,
      ...happened
        .slice(-LINES)
        .map((event) => ({ tick, words: describe(event, app.session.tape.setup.players) })),
    ].slice(-LINES)
  }
  app.everyTick.add(note)
  closed.addEventListener('abort', () => app.everyTick.delete(note))
  return () => {
    lines = lines.filter(({ tick }) => tick <= app.session.tape.tick)
    setText(text, lines.map(({ tick, words }) => `${tick} ${words}`).join('\n') || 'None yet')
  }
}

/** A browser's clock is too coarse for one tick, so this many are timed, on a copy of the world. */
const PROFILED_TICKS = 60
const FRAMES_BETWEEN = 60

export function createProfile(app: App, folder: FolderApi): () => void {
  const text = addText(folder, 'Time of each system')
  const { systems } = app.game.compiled
  let frames = 0

  return () => {
    if (frames++ % FRAMES_BETWEEN !== 0 || !folder.expanded) return
    const totals = systems.map(({ name }) => ({ name: name || 'unnamed', ms: 0 }))
    const timed = systems.map((system, i) => (world: World) => {
      const began = performance.now()
      system(world)
      totals[i].ms += performance.now() - began
    })
    const copy = rehearse(app.session.tape.world)
    let ticks = 0
    for (; ticks < PROFILED_TICKS && status(copy).outcome === 'playing'; ticks++)
      runTick(copy, timed)
    const slowestFirst = totals.sort((a, b) => b.ms - a.ms)
    setText(
      text,
      slowestFirst
        .map(({ name, ms }) => `${((ms * 1000) / (ticks || 1)).toFixed(0).padStart(5)} ${name}`)
        .join('\n'),
    )
  }
}
