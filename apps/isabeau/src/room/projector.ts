import { clamp, status } from '@orrery/engine'
import type { Frame, Projector, Stage } from '@orrery/engine/browser'
import { ease } from '@orrery/engine/browser'
import {
  Container,
  Geometry,
  Mesh,
  RendererType,
  RenderTexture,
  Shader,
  UniformGroup,
} from 'pixi.js'
import { ARENA, unfold } from '../box.ts'
import { lightOf } from '../look/light.ts'
import { eyesFor, rayThrough } from './optics.ts'
import { createOverlay, type OverlaySheet } from './overlay.ts'
import { turned } from './pose.ts'
import { poseOf, type Room } from './room.ts'
import { FRAGMENT, VERTEX } from './shader.ts'

/** The seconds that the box takes to open. */
const OPENING = 3.2
/** Radians of turn for each pixel of the engine's shake. */
const SHAKE = 0.002

const vector = <Size extends 2 | 3>(size: Size) => ({
  value: new Float32Array(size),
  type: `vec${size}<f32>` as const,
})

/** After a win the lid parts and then the walls sink, unless a viewer needs one to hang its menu on. */
function openingOf(room: Room, { world }: Frame): number[] {
  const done = status(world).outcome === 'won' ? room.sinceEnd / OPENING : 0
  return [done * 2, room.viewer ? 0 : (done - 0.4) / 0.6].map((share) =>
    ease.inOut(clamp(share, 0, 1)),
  )
}

/** The room camera: draws the flat arena into a texture, and shows that folded, to one eye or two. */
export function roomProjector(room: Room, stage: Stage<'sky' | OverlaySheet>): Projector {
  const { renderer, container } = stage
  if (renderer.type !== RendererType.WEBGL)
    throw new Error('This game needs WebGL, which this browser does not offer.')
  const resolution = Math.max(screen.width, screen.height) * devicePixelRatio > 1500 ? 1.5 : 1
  const picture = RenderTexture.create({ ...ARENA, resolution })
  const optics = new UniformGroup({
    uSize: vector(2),
    uRight: vector(3),
    uUp: vector(3),
    uForward: vector(3),
    uCentre: vector(2),
    uEye: vector(2),
    uLens: vector(2),
    uLightPlace: vector(3),
    uLightColor: vector(3),
    uOpen: vector(2),
  })
  const resources = { optics, uPicture: picture.source, uSky: stage.textures('sky')[0].source }
  const shader = Shader.from({ gl: { vertex: VERTEX, fragment: FRAGMENT }, resources })
  const geometry = new Geometry({
    attributes: { aPosition: [0, 0, 1, 0, 1, 1, 0, 1] },
    indexBuffer: [0, 1, 2, 0, 2, 3],
  })
  const root = new Container({ children: [new Mesh({ geometry, shader })] })
  const drawOverlay = createOverlay(room, stage, root)
  const { size } = room
  stage.signal.addEventListener('abort', () => root.destroy({ children: true }))

  function render(frame: Frame): void {
    const eyes = eyesFor(size.width, size.height, room.viewer)
    const eye = eyes[eyes.length - 1]
    // A shake turns the head and not the picture, whose faces must stay in place. In a viewer it would sicken.
    const shake = room.viewer ? 0 : SHAKE
    const pose = turned(poseOf(room), container.x * shake, container.y * shake)
    const light = lightOf(frame)
    const { uniforms } = optics
    container.position.set(0, 0)
    uniforms.uSize.set([size.width, size.height])
    uniforms.uRight.set(pose.right)
    uniforms.uUp.set(pose.up)
    uniforms.uForward.set(pose.forward)
    uniforms.uCentre.set([eye.centre.x - size.width / 2, eye.centre.y - size.height / 2])
    uniforms.uEye.set([eye.offset, eye.focal])
    uniforms.uLens.set([eye.k1, eye.k2])
    uniforms.uLightPlace.set(light.place)
    uniforms.uLightColor.set(light.color)
    uniforms.uOpen.set(openingOf(room, frame))
    drawOverlay(frame, pose, eyes)
    // The walls cover all that is in view, so clearing so large a texture would be wasted.
    renderer.render({ container, target: picture, clear: false })
    renderer.render(root)
  }

  return {
    render,
    fit(width, height) {
      Object.assign(size, { width: Math.max(1, width), height: Math.max(1, height) })
      renderer.resize(size.width, size.height, devicePixelRatio)
      return { ...size, resolution, turned: false }
    },
    toPicture(across, down) {
      const eyes = eyesFor(size.width, size.height, room.viewer)
      const pixel = { x: across * size.width, y: down * size.height }
      const { ray, from } = rayThrough(
        poseOf(room),
        eyes.find(({ right }) => pixel.x <= right) ?? eyes[0],
        pixel,
      )
      return unfold(ray, from)
    },
  }
}
