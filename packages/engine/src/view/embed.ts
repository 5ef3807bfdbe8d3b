// Draws worlds into a PixiJS application that is not the engine's. The look is drawn on a texture,
// which gives it its own background and edges, and pixel art its coarse grid.
import { Container, Graphics, Matrix, type Renderer, RenderTexture, Sprite } from 'pixi.js'
import { events } from '../ecs/events.ts'
import type { World } from '../ecs/world.ts'
import { clamp, type Vector } from '../math/vector.ts'
import { createWorld, type Game } from '../systems/defaults.ts'
import { type Destroyable, destroyable } from './destroyable.ts'
import { defineLook, type Look, type Projector, type Stage } from './look.ts'
import { LARGEST_TEXTURE } from './packing.ts'
import { backgroundOf } from './renderer.ts'
import { assembleView, loadParts, type View, type ViewSetup } from './view.ts'

/** What a game is drawn with, in an application of your own. */
export interface EmbedOptions {
  readonly renderer: Renderer
  readonly look?: Look
  /** The font of floating text. */
  readonly font?: string
}

/** Draws worlds of one game on a sprite. */
export interface Embedded {
  /** As large as the camera's picture. Add it to a stage, and place, scale or filter it as any other. */
  readonly sprite: Sprite
  readonly stage: Stage
  /** Call after each step, so that the look answers its events. */
  react(world: World): void
  /** Call in each frame, with the seconds since the last, and how far it is from the tick before the last to the last. */
  draw(world: World, elapsed: number, between?: number): void
  /** A point of the application, such as a pointer event's `global`, as a place in the arena. */
  toArena(point: Vector): Vector
  /** Destroys the sprite and the look's textures, and leaves the renderer as it was. */
  destroy(): void
}

/** Texels to a unit. A sprite may be scaled to nothing, and a texture may not. */
const LEAST_RESOLUTION = 0.05

function textureProjector(
  { renderer, camera, container }: Stage,
  { pixelArt }: Look,
  target: RenderTexture,
  background: () => string,
): Projector {
  // On a plain canvas, PixiJS applies the outermost container's transform to particles twice.
  const outermost = new Container({ children: [container] })
  const most = LARGEST_TEXTURE / Math.max(camera.width, camera.height)
  return {
    fit(width, height) {
      const sharp = Math.max(width / camera.width, height / camera.height)
      const resolution = pixelArt ? 1 / pixelArt : clamp(sharp, LEAST_RESOLUTION, most)
      target.resize(camera.width, camera.height, resolution)
      return { width, height, resolution, turned: false }
    },
    render: () => renderer.render({ container: outermost, target, clearColor: background() }),
    toPicture: (across, down) => ({ x: across * camera.width, y: down * camera.height }),
  }
}

function createEmbedded(view: View, sprite: Sprite, destroy: () => void): Embedded {
  const { renderer, camera } = view.stage
  const motion = matchMedia('(prefers-reduced-motion: reduce)')
  const transform = new Matrix()
  let shown: World | undefined
  let zoom = 0

  /** Another world is another run, which inherits no effects from the last. */
  function turnTo(world: World): void {
    if (world !== shown) view.reset()
    shown = world
  }

  /** Gives the texture a texel for each device pixel that the sprite covers. */
  function sharpen(): void {
    const { a, b, c, d } = sprite.getGlobalTransform(transform)
    const wanted = renderer.resolution * Math.max(Math.hypot(a, b), Math.hypot(c, d))
    // Turning a sprite changes the last digits of its scale.
    if (Math.abs(wanted - zoom) < 1e-6) return
    zoom = wanted
    view.fit(camera.width * zoom, camera.height * zoom)
  }

  view.fit(camera.width, camera.height)
  return {
    sprite,
    stage: view.stage,
    destroy,
    react(world) {
      turnTo(world)
      view.react(world, events(world))
    },
    draw(world, elapsed, between = 1) {
      turnTo(world)
      sharpen()
      view.draw({ world, elapsed, between, reducedMotion: motion.matches })
    },
    toArena(point) {
      const { x, y } = sprite.toLocal(point)
      const { anchor } = sprite
      return camera.unproject({ x: x + anchor.x * camera.width, y: y + anchor.y * camera.height })
    },
  }
}

function checkOptions({ renderer, look }: EmbedOptions): void {
  if (!renderer?.renderPipes)
    throw new Error("embed needs a renderer: an Application's, once its init has finished.")
  if (!renderer.renderPipes.particle || !renderer.renderPipes.graphics)
    throw new Error(
      'This renderer was made before the engine was loaded, and PixiJS adds nothing to it later. Import @orrery/engine/browser first.',
    )
  if (look?.projector) throw new Error('A look with a projector needs a whole canvas. Use play.')
}

async function load(game: Game, options: EmbedOptions, life: AbortController): Promise<Embedded> {
  const { renderer, font } = options
  const { signal } = life
  const look = defineLook(game, options.look ?? {})
  const setup: ViewSetup = { look, font, signal, world: createWorld(game), track: (work) => work }
  // The renderer is already made, so this part of PixiJS cannot wait to be fetched.
  const parts = await loadParts(setup, Promise.resolve(Graphics))
  const scaleMode = look.pixelArt ? 'nearest' : 'linear'
  const texture = RenderTexture.create({ width: 1, height: 1, dynamic: true, scaleMode })
  const sprite = new Sprite(texture)
  let background = backgroundOf(look)
  const free = (): void => {
    sprite.destroy()
    texture.destroy(true)
    parts.art.destroy()
  }
  try {
    signal.throwIfAborted()
    const view = assembleView(setup, parts, {
      renderer,
      setBackground(color) {
        background = color
      },
      project: (stage) => textureProjector(stage, look, texture, () => background),
    })
    // Last, so that it runs after whatever the scenery has to clean up.
    signal.addEventListener('abort', free)
    return createEmbedded(view, sprite, () => life.abort())
  } catch (error) {
    free()
    throw error
  }
}

/** Loads a look, to draw worlds in a PixiJS application of your own. The loop and the input are yours too. */
export function embed(game: Game, options: EmbedOptions): Destroyable<Embedded> {
  if (!game?.compiled) throw new Error('embed needs what defineGame returns.')
  checkOptions(options ?? {})
  const life = new AbortController()
  return destroyable(load(game, options, life), life)
}
