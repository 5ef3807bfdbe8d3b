import { Container } from 'pixi.js'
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
  const zoom = camera.zoom ?? 1
  const scale = (layer.scale ?? 1) * unit * zoom
  const [width, height] = [first.width * scale, first.height * scale]
  const across = layer.repeat ? Math.ceil(camera.width / width) + 1 : 1
  const down = layer.repeat === 'both' ? Math.ceil(camera.height / height) + 1 : 1
  const group = stage.container.addChild(new Container({ zIndex: layer.z ?? index - 1000 }))
  const sprites = Array.from({ length: across * down }, (_, i) => {
    const sprite = createSprite({ ...layer, anchor: layer.anchor ?? { x: 0, y: 0 }, z: 0 }, first)
    sprite.scale.set(scale)
    sprite.position.set((i % across) * width, Math.floor(i / across) * height)
    return group.addChild(sprite)
  })

  return (frame) => {
    const along = (axis: 'x' | 'y'): number =>
      (layer[axis] ?? 0) * zoom +
      (frame.reducedMotion ? 0 : (layer.drift?.[axis] ?? 0) * zoom * frame.time) -
      snap((camera.scroll?.[axis] ?? 0) * (layer.parallax ?? 1), frame.pixel)
    group.x = across > 1 ? startOfRepeat(along('x'), width, layer.anchor?.x) : along('x')
    group.y = down > 1 ? startOfRepeat(along('y'), height, layer.anchor?.y) : along('y')
    // Each starts at a frame of its own, so that a row of reeds does not sway as one.
    const texture = textureAt(layer, sheet, frame.time + index * 0.37)
    for (const sprite of sprites) sprite.texture = texture
    if (layer.upright) group.rotation = frame.turned ? -Math.PI / 2 : 0
    layer.each?.(group, frame)
  }
}
