import { Graphics } from 'pixi.js'
import type { FolderApi } from 'tweakpane'
import { entityAt, isAlive } from '../ecs/handle.ts'
import { stateOf } from '../ecs/private-state.ts'
import { query } from '../ecs/query.ts'
import { subject } from '../ecs/spawn.ts'
import type { World } from '../ecs/world.ts'
import type { Bounds } from '../math/bounds.ts'
import { distance, type Vector } from '../math/vector.ts'
import type { Entity } from '../schema/entity.ts'
import type { App } from '../shell/app.ts'
import { listContacts, Of, Touching } from '../systems/collision/contacts/contacts.ts'
import { traceCircle, traceColliders } from '../systems/collision/queries/tracing.ts'
import { Well } from '../systems/gravity/gravity.ts'
import { Body } from '../systems/movement/components.ts'
import { predictPath } from '../systems/prediction/predict.ts'
import { effective } from '../systems/statuses/effective.ts'
import type { Camera } from '../view/camera.ts'
import type { Frame } from '../view/frame.ts'
import type { View } from '../view/view.ts'
import type { InspectorState } from './state.ts'

/** What an overlay draws, and with what. */
interface Sketch {
  readonly world: World
  readonly selected: Entity | undefined
  /** The part of the arena that shows, and how much of it a CSS pixel covers. */
  readonly sight: Bounds
  readonly pixel: number
  /** Draws a closed line through some points of the arena. Its width is in CSS pixels. */
  trace(points: readonly Vector[], color: number, width?: number): void
}

const COLORS = {
  solid: 0x5dff9d,
  sensor: 0xffe14d,
  contact: 0xff4d6a,
  well: 0x6fb7ff,
  path: 0xffffff,
  selected: 0xff7df2,
}

/** A well with no range is shown out to where it pulls this hard, in pixels a second squared. */
const FAINT_PULL = 25

function sightOf(camera: Camera): Bounds {
  const corners = [0, camera.width].flatMap((x) =>
    [0, camera.height].map((y) => camera.unproject({ x, y })),
  )
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)]
  return {
    left: Math.min(...xs),
    top: Math.min(...ys),
    right: Math.max(...xs),
    bottom: Math.max(...ys),
  }
}

/** How much of the picture a CSS pixel covers. On the coarse canvas of pixel art, it counts as half a dot at least. */
function unitOf({ canvas, toPicture }: View): number {
  const { left, top, width, height } = canvas.getBoundingClientRect()
  const [x, y] = [left + width / 4, top + height / 2]
  return distance(toPicture(x, y), toPicture(x + 1, y)) * Math.max(1, width / canvas.width / 2)
}

function outlineColliders({ world, selected, sight, trace }: Sketch): void {
  for (const { entity, isSensor, loops } of traceColliders(world, sight)) {
    for (const loop of loops) {
      if (entity === selected) trace(loop, COLORS.selected, 5)
      else trace(loop, isSensor ? COLORS.sensor : COLORS.solid)
    }
  }
}

function traceContacts({ world, pixel, trace }: Sketch): void {
  const contacts = stateOf(world, Touching)
  for (const contact of listContacts(contacts)) {
    const [x, y, normalX, normalY] = contacts.numbers.subarray(contact + Of.X)
    trace(traceCircle({ x, y }, 3 * pixel), COLORS.contact, 4)
    trace(
      [
        { x, y },
        { x: x + normalX * 20 * pixel, y: y + normalY * 20 * pixel },
      ],
      COLORS.contact,
      3,
    )
  }
}

function traceWells({ world, trace }: Sketch): void {
  const { range, strength } = effective(world, Well)
  for (const slot of query(world, [Well])) {
    trace(
      traceCircle(
        subject(world, entityAt(world, slot)),
        range[slot] || Math.sqrt(Math.abs(strength[slot]) / FAINT_PULL),
      ),
      COLORS.well,
    )
  }
}

/** The path of the selected entity, or else of the first body. */
function tracePath({ world, selected, pixel, trace }: Sketch): void {
  const [slot] = query(world, [Body])
  const entity = selected ?? (slot === undefined ? undefined : entityAt(world, slot))
  if (entity === undefined) return
  for (const point of predictPath(world, entity, 2).filter((_, i) => i % 4 === 0))
    trace(traceCircle(point, 1.5 * pixel), COLORS.path)
}

/** What draws each overlay, by its name in the inspector. */
const LAYERS = new Map([
  ['colliders', outlineColliders],
  ['contacts', traceContacts],
  ['wells', traceWells],
  ['path', tracePath],
])

/** Draws over each frame until the inspector is closed. */
export function addOverlays(
  app: App,
  folder: FolderApi,
  state: InspectorState,
  closed: AbortSignal,
): void {
  const { container, camera } = app.view.stage
  const paint = container.addChild(new Graphics({ zIndex: 5000 }))
  const shown = state.overlays
  for (const key of LAYERS.keys()) {
    shown[key] ??= true
    folder.addBinding(shown, key).on('change', () => Object.assign(app, { stale: true }))
  }

  function draw({ world }: Frame): void {
    const unit = unitOf(app.view)
    const sketch: Sketch = {
      world,
      selected:
        state.entity !== undefined && isAlive(world, state.entity) ? state.entity : undefined,
      sight: sightOf(camera),
      pixel: unit / (camera.zoom ?? 1),
      trace(points, color, width = 2) {
        const spots = points.map(({ x, y }) => ({ x, y, scale: 1 }))
        for (const spot of spots) camera.project(spot)
        paint.poly(spots).stroke({ color, width: width * unit })
      },
    }
    paint.clear()
    for (const [key, drawLayer] of LAYERS) if (shown[key]) drawLayer(sketch)
  }

  app.view.everyDraw.add(draw)
  closed.addEventListener('abort', () => {
    app.view.everyDraw.delete(draw)
    paint.destroy()
  })
}
