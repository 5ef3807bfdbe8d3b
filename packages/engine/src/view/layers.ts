import { Container, type Sprite } from 'pixi.js'
import { wrap } from '../math/vector.ts'
import type { Art } from './art.ts'
import type { Frame } from './frame.ts'
import type { Layer, Stage } from './look.ts'
import { createSprite, textureAt } from './picture.ts'
import { snap } from './pixels.ts'

/** Where the first of a row of copies goes, so that it covers the picture's edge. */
function startOfRepeat(place: number, size: number, anchor = 0): number {
  const overhang = anchor * size
  return wrap(place - overhang, size) - size + overhang
}

/** Puts a layer on the stage, and returns what to do in every frame. */
export function createLayer(
  stage: Stage,
  art: Art,
  layer: Layer,
  index: number,
  unit: number,
): (frame: Frame) => void {
  const { camera } = stage
  const sheet = art.sheet(layer.sheet)
  const first = textureAt(layer, sheet, 0)
  const group = stage.container.addChild(new Container({ zIndex: layer.z ?? index - 1000 }))
  const sprites: Sprite[] = []
  let [zoom, width, height] = [0, 0, 0]
  let covered = { width: 0, height: 0 }

  /** Lays out as many copies as cover the picture at the camera's present zoom. */
  function layOut(): void {
    zoom = camera.zoom ?? 1
    covered = { width: camera.width, height: camera.height }
    const scale = (layer.scale ?? 1) * unit * zoom
    width = first.width * scale
    height = first.height * scale
    const across = layer.repeat ? Math.ceil(camera.width / width) + 1 : 1
    const down = layer.repeat === 'both' ? Math.ceil(camera.height / height) + 1 : 1
    for (const spare of sprites.splice(across * down)) spare.destroy()
    for (let i = 0; i < across * down; i++) {
      sprites[i] ??= group.addChild(
        createSprite({ ...layer, anchor: layer.anchor ?? { x: 0, y: 0 }, z: 0 }, first),
      )
      sprites[i].scale.set(scale)
      sprites[i].position.set((i % across) * width, Math.floor(i / across) * height)
    }
  }
  layOut()

  return (frame) => {
    const isResized = covered.width !== camera.width || covered.height !== camera.height
    if (isResized || zoom !== (camera.zoom ?? 1)) layOut()
    const along = (axis: 'x' | 'y'): number =>
      (layer[axis] ?? 0) * zoom +
      (frame.reducedMotion ? 0 : (layer.drift?.[axis] ?? 0) * zoom * frame.time) -
      snap((camera.scroll?.[axis] ?? 0) * (layer.parallax ?? 1), frame.pixel)
    group.x = layer.repeat ? startOfRepeat(along('x'), width, layer.anchor?.x) : along('x')
    group.y =
      layer.repeat === 'both' ? startOfRepeat(along('y'), height, layer.anchor?.y) : along('y')
    // Each starts at a frame of its own, so that a row of reeds does not sway as one.
    const texture = textureAt(layer, sheet, frame.time + index * 0.37)
    for (const sprite of sprites) sprite.texture = texture
    if (layer.upright) group.rotation = frame.turned ? -Math.PI / 2 : 0
    layer.each?.(group, frame)
  }
}
