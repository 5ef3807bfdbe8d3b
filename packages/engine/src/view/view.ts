import { Container, type Graphics, getTestContext, type Renderer } from 'pixi.js'
import type { WorldEvent } from '../ecs/events.ts'
import { resource } from '../ecs/resource.ts'
import type { World } from '../ecs/world.ts'
import { planOf } from '../game/plan.ts'
import { Arena } from '../game/run.ts'
import type { Vector } from '../math/vector.ts'
import { refuse } from '../schema/faults.ts'
import { createActors } from './actors.ts'
import { createArenaSpace } from './arena-space.ts'
import { type Art, createArt } from './art.ts'
import { type Camera, fixedCamera, levelCamera } from './camera.ts'
import { findSceneryFaults, lookOf } from './check.ts'
import { findCameraFaults } from './check-camera.ts'
import { findFrameFaults } from './check-sheets.ts'
import { createFeedback } from './feedback.ts'
import { flatProjector } from './flat-projector.ts'
import type { Frame } from './frame.ts'
import { createGhostView, type GhostMoment, ghostOf } from './ghost.ts'
import { createLayer } from './layers.ts'
import type { Display, GhostLook, Look, Projector, SpriteLook, Stage } from './look.ts'
import { loadMapSupport } from './map-support.ts'
import type { CreateMapView } from './maps/map-view.ts'
import { loadGraphics } from './optional-parts.ts'
import { createParticles } from './particles.ts'
import { onWholePixels, TIE_BREAK } from './pixels.ts'
import { createRecovery, type Recovery } from './recovery.ts'
import { backgroundOf, createRenderer } from './renderer.ts'
import { loadSheets } from './sheets.ts'
import { paintStill } from './tile-art.ts'

/** Draws worlds of one game on one canvas. */
export interface View {
  readonly canvas: HTMLCanvasElement
  readonly stage: Stage
  /** Undefined for a game that cannot be raced. */
  readonly ghost: GhostLook | undefined
  /**
   * Sends `lost` when the GPU drops the picture, `overdue` if it stays lost, and `restored` whenever it
   * needs drawing again.
   */
  readonly gpu: EventTarget
  /** Each is called when the picture has changed its size, and must be fitted again. */
  readonly everyResize: Set<() => void>
  /** Each may add to a frame, once the camera and all else are in place for it. */
  readonly everyDraw: Set<(frame: Frame) => void>
  /** Sizes the canvas to the largest that fits a box, and says what came of that. */
  fit(width: number, height: number): Display
  /** A point on the page as a point in the picture. */
  toPicture(clientX: number, clientY: number): Vector
  react(world: World, events: readonly WorldEvent[]): void
  draw(
    frame: Omit<Frame, 'time' | 'isFirst' | 'turned' | 'cropped' | 'pixel'>,
    ghost?: GhostMoment,
  ): void
  /** Forgets the last run. */
  reset(): void
}

/** What a view is made with. */
export interface ViewSetup {
  readonly look: Look
  readonly world: World
  /** The font of floating text. */
  readonly font?: string | undefined
  /** The view is destroyed when this aborts. */
  readonly signal: AbortSignal
  readonly track: <T>(work: Promise<T>) => Promise<T>
}

/** What a look needs before anything can be drawn. */
interface Parts {
  readonly art: Art
  readonly recovery: Recovery
  readonly createMaps: CreateMapView | undefined
}

/** Where a view's picture goes. */
interface Surface {
  readonly renderer: Renderer
  /** Whether the picture may change its size from level to level. */
  readonly isResizable?: boolean
  setBackground(color: string): void
  project(stage: Stage): Projector
}

const DEFAULT_FONT = 'system-ui'

/** Whether the game's arena is its first level's, as it is if it gives none. */
function isArenaByLevel(world: World): boolean {
  const plan = planOf(world)
  const [own, first] = [plan, plan.levels[0]].map(({ startingValues }) => startingValues.get(Arena))
  return own?.width === first?.width && own?.height === first?.height
}

function defaultCamera(world: World, isResizable = false): Camera {
  const arena = resource(world, Arena)
  return isResizable && isArenaByLevel(world)
    ? levelCamera(arena)
    : fixedCamera(arena.width, arena.height)
}

export function assembleView(
  { look, world, font = DEFAULT_FONT, signal }: ViewSetup,
  { art, recovery, createMaps }: Parts,
  { renderer, isResizable, setBackground, project }: Surface,
): View {
  const camera = look.camera?.() ?? defaultCamera(world, isResizable)
  refuse(lookOf(world.blueprint), findCameraFaults(camera, world.blueprint.names))
  const canvas = renderer.canvas as HTMLCanvasElement
  const unit = look.pixelArt ?? 1
  const container = new Container({ sortableChildren: true })
  const display = { turned: false, cropped: 0, pixel: 1 }
  const lens = onWholePixels(camera, display)
  const space = createArenaSpace(container, lens)
  const showBackground = (color?: string): void => setBackground(color || backgroundOf(look))
  const paintSprite = (sprite: SpriteLook, context: CanvasRenderingContext2D): string =>
    paintStill(art, sprite, context)
  const mapStage = { container, camera, lens, signal, showBackground, paintSprite }
  const maps = createMaps?.(look, mapStage, recovery.redraw)
  const actors = createActors(look, art, container, lens, maps)
  const setting = { container, camera, lens, art, actors, unit, font, display }
  const ghostView = createGhostView(look, setting, maps)
  const effects = createFeedback(setting)
  const overlays = (look.overlays ?? []).map((overlay) => overlay.create(setting))
  const stage: Stage = {
    renderer,
    container,
    camera,
    effects,
    signal,
    inArena: space.add,
    textures: (name) => art.sheet(name).textures,
  }
  const layers = (look.layers ?? []).map((layer, index) =>
    createLayer(stage, art, layer, index, unit),
  )
  const particles = createParticles(stage, art)
  const scenery = (look.scenery ?? []).map((create) => create(stage))
  refuse(lookOf(world.blueprint), findSceneryFaults(scenery))
  const painters = [...layers, actors.draw, particles, effects.update, ...scenery, space.update]
  const projector = project(stage)
  const everyResize = new Set<() => void>()
  const everyDraw = new Set<(frame: Frame) => void>()
  let time = 0
  let isFirst = true
  recovery.watch(stage)
  signal.addEventListener('abort', () => container.destroy({ children: true }))

  return {
    canvas,
    stage,
    ghost: ghostOf(look),
    gpu: recovery.events,
    everyResize,
    everyDraw,
    fit(width, height) {
      const fitted = projector.fit(width, height)
      display.turned = fitted.turned
      display.cropped = fitted.cropped ?? 0
      display.pixel = 1 / fitted.resolution
      if (look.pixelArt) container.pivot.set(-TIE_BREAK * display.pixel)
      art.sharpen(fitted.resolution, look.pixelArt ? 1 : (camera.maxZoom ?? camera.zoom ?? 1))
      return fitted
    },
    toPicture(clientX, clientY) {
      const { left, top, width, height } = canvas.getBoundingClientRect()
      return projector.toPicture((clientX - left) / width, (clientY - top) / height)
    },
    react(current, events) {
      effects.watch(current)
      for (const overlay of overlays) overlay.react?.(current, events)
      for (const event of events) {
        for (const react of look.reactions ?? []) react(event, effects, current)
      }
    },
    draw(moment, ghost) {
      time += moment.elapsed
      const frame = { ...moment, time, isFirst, ...display }
      isFirst = false
      effects.watch(frame.world)
      const { width, height } = camera
      camera.update?.(frame)
      if (camera.width !== width || camera.height !== height) {
        for (const callback of everyResize) callback()
        Object.assign(frame, display)
      }
      maps?.draw(frame)
      for (const paint of painters) paint(frame)
      ghostView?.draw(frame, ghost)
      for (const overlay of overlays) overlay.draw(frame)
      for (const callback of everyDraw) callback(frame)
      projector.render(frame)
      art.sweep()
    },
    reset() {
      effects.finish()
      actors.clear()
      ghostView?.clear()
      for (const overlay of overlays) overlay.reset?.()
      isFirst = true
    },
  }
}

/** Rejects if the signal aborts first. */
export async function loadParts(
  { look, world, font = DEFAULT_FONT, signal, track }: ViewSetup,
  graphics: Promise<typeof Graphics | undefined>,
): Promise<Parts> {
  const [sheets, createMaps, Drawing] = await Promise.all([
    loadSheets(look, track),
    loadMapSupport(world, track),
    track(graphics),
    // Floating text is painted once, so its font must be here first. A missing font is no reason not to play.
    track(document.fonts.load(`1em ${font}`).catch(() => {})),
  ])
  signal.throwIfAborted()
  refuse(lookOf(world.blueprint), findFrameFaults(look, sheets))
  const recovery = createRecovery()
  return { art: createArt(look, sheets, recovery.redraw, Drawing), recovery, createMaps }
}

/** Loads a look and makes its view, on a canvas of its own. Rejects if the signal aborts first. */
export async function createView(setup: ViewSetup): Promise<View> {
  const { look, signal, track } = setup
  const parts = await loadParts(setup, loadGraphics(look))
  const renderer = await track(createRenderer(look))
  const destroy = (): void => {
    parts.art.destroy()
    // Passing true would free pools that another game on the page still uses.
    renderer.destroy({ removeView: true })
    // PixiJS keeps a spare context for asking about limits, and makes another when it needs one.
    getTestContext()?.getExtension('WEBGL_lose_context')?.loseContext()
  }
  if (signal.aborted) destroy()
  signal.throwIfAborted()
  try {
    return assembleView(setup, parts, {
      renderer,
      isResizable: !look.projector,
      setBackground(color) {
        renderer.background.color = color
      },
      project: (stage) => look.projector?.(stage) ?? flatProjector(stage, look),
    })
  } finally {
    // Last, so that it runs after whatever the scenery has to clean up.
    signal.addEventListener('abort', destroy)
  }
}
