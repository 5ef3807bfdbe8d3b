import { Sprite, type Texture } from 'pixi.js'
import type { Animation, Picture } from './look.ts'

const DEFAULT_FPS = 10

/** How many seconds an animation takes to play once. */
export function lengthOf(animation: Partial<Animation>, sheet: readonly Texture[]): number {
  return (animation.frames ?? sheet).length / (animation.fps ?? DEFAULT_FPS)
}

/** The texture that an animation shows after some seconds. With no frames it plays the whole sheet. */
export function textureAt(
  animation: Partial<Animation>,
  sheet: readonly Texture[],
  seconds: number,
): Texture {
  const count = (animation.frames ?? sheet).length
  const step = Math.floor(seconds * (animation.fps ?? DEFAULT_FPS))
  const index = animation.loop === false ? Math.min(step, count - 1) : step % count
  const frame = animation.frames ? animation.frames[index] : index
  if (!sheet[frame]) throw new Error(`A sheet of ${sheet.length} frames has no frame ${frame}.`)
  return sheet[frame]
}

/** A sprite with a picture's fixed settings. */
export function createSprite(picture: Omit<Picture, 'sheet'>, texture: Texture): Sprite {
  const sprite = new Sprite(texture)
  sprite.anchor.set(picture.anchor?.x ?? 0.5, picture.anchor?.y ?? 0.5)
  sprite.tint = picture.tint ?? 0xffffff
  sprite.alpha = picture.alpha ?? 1
  sprite.blendMode = picture.glow ? 'add' : 'normal'
  sprite.zIndex = picture.z ?? 0
  return sprite
}
