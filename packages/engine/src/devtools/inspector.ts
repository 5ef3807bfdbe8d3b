import { Pane } from 'tweakpane'
import { Position } from '../ecs/core.ts'
import { entityAt } from '../ecs/handle.ts'
import { query } from '../ecs/query.ts'
import { subject } from '../ecs/spawn.ts'
import { distance } from '../math/vector.ts'
import type { Entity } from '../schema/entity.ts'
import type { App } from '../shell/app.ts'
import type { Handle } from '../shell/play.ts'
import { element } from '../shell/screens/dom.ts'
import { queryPoint } from '../systems/collision/queries/queries.ts'
import { createEntityEditor, createResourceEditor } from './editors.ts'
import { createEventLog, createProfile } from './monitors.ts'
import { addOverlays } from './overlays.ts'
import { createInspectorState, type InspectorState } from './state.ts'
import { adoptStyles } from './styles.ts'
import { createTimeline, stopTime } from './timeline.ts'

/** The inspector of one game. */
export interface Inspector {
  readonly handle: Handle
  readonly isOpen: boolean
  readonly state: InspectorState
  toggle(): void
}

/** The key to the left of 1. */
const KEY = 'Backquote'

/** A click this near an entity's centre picks it, collider or not. */
const NEAR = 40

function entityUnder(
  { view, session }: App,
  { clientX, clientY }: PointerEvent,
): Entity | undefined {
  const { world } = session.tape
  const point = view.stage.camera.unproject(view.toPicture(clientX, clientY))
  const hit = queryPoint(world, point)
  const all =
    hit.length > 0 ? hit : Array.from(query(world, [Position]), (slot) => entityAt(world, slot))
  const [nearest] = all
    .map((each) => subject(world, each))
    .sort((a, b) => distance(a, point) - distance(b, point))
  return nearest && (hit.length > 0 || distance(nearest, point) < NEAR) ? nearest.entity : undefined
}

/** Builds the panels, and returns what takes them away again. */
function open(app: App, state: InspectorState): () => void {
  const life = new AbortController()
  const side = element('div', 'orrery-inspector-side')
  const pane = new Pane({ container: side })
  const timeline = createTimeline(app, state)
  const updateEntity = createEntityEditor(app, pane.addFolder({ title: 'Entity' }), state)
  addOverlays(app, pane.addFolder({ title: 'Overlays' }), state, life.signal)
  const updates = [
    timeline.update,
    updateEntity,
    createEventLog(app, pane.addFolder({ title: 'Last events' }), life.signal),
    createProfile(app, pane.addFolder({ title: 'Systems, in µs a tick' })),
    createResourceEditor(app, pane.addFolder({ title: 'Resources', expanded: false })),
  ]
  const panels = element(
    'div',
    { className: 'orrery-inspector', role: 'region', ariaLabel: 'Inspector' },
    side,
    timeline.element,
  )
  const select = (event: PointerEvent): void => {
    if (app.session.speed > 0) return
    event.stopPropagation()
    state.entity = entityUnder(app, event)
    app.stale = true
  }
  adoptStyles()
  // Keys that are typed into a panel are not the game's.
  panels.addEventListener('keydown', (event) => event.code === KEY || event.stopPropagation())
  app.page.room.addEventListener('pointerdown', select, { capture: true, signal: life.signal })
  app.page.root.append(panels)
  for (const update of updates) app.everyFrame.add(update)

  return () => {
    for (const update of updates) app.everyFrame.delete(update)
    life.abort()
    pane.dispose()
    panels.remove()
  }
}

/** Adds the inspector to a game. The key to the left of 1 opens and closes it. */
export function inspect(handle: Handle, state = createInspectorState()): Inspector {
  const { app } = handle
  let close = state.isOpen ? open(app, state) : undefined

  function toggle(): void {
    close?.()
    state.isOpen = !state.isOpen
    state.speed = 1
    close = state.isOpen ? open(app, state) : undefined
    if (state.isOpen) stopTime(app)
    else app.session.speed = 1
    if (app.phase === 'playing') app.page.root.focus()
    app.stale = true
  }

  const onKey = ({ code, repeat }: KeyboardEvent): void => {
    if (code === KEY && !repeat) toggle()
  }
  app.page.root.addEventListener('keydown', onKey, { signal: app.signal })
  app.signal.addEventListener('abort', () => close?.())
  return {
    handle,
    get isOpen() {
      return state.isOpen
    },
    state,
    toggle,
  }
}
