import { Sprite, type Texture } from 'pixi.js'
import { quote, suggest } from '../schema/faults.ts'
import type { CutSheet } from './art.ts'
import type { Animation, Picture, SpriteLook } from './look.ts'

const DEFAULT_FPS = 10

type Playing = Partial<Animation>

/** The numbers or names of the frames that an animation plays. With none, it plays the whole sheet. */
function sequenceOf({ frames }: Playing, sheet: CutSheet): readonly (number | string)[] {
  if (typeof frames === 'string') return sheet.tags.get(frames)?.frames ?? [frames]
  return frames ?? sheet.everyFrame
}

function numberOf(frame: number | string, { textures, frameNumbers, tags }: CutSheet): number {
  const number = typeof frame === 'string' ? (frameNumbers.get(frame) ?? -1) : frame
  if (textures[number]) return number
  const remedy =
    frameNumbers.size > 0 ? ` ${suggest(frame, [...tags.keys(), ...frameNumbers.keys()])}` : ''
  throw new Error(`A sheet of ${textures.length} frames has no frame ${quote(frame)}.${remedy}`)
}

/** How many milliseconds a frame shows: by the animation's `fps`, or else as its atlas says. */
function durationOf(frame: number | string, { fps }: Playing, sheet: CutSheet): number {
  if (fps !== undefined) return 1000 / fps
  return sheet.durations[numberOf(frame, sheet)] ?? 1000 / DEFAULT_FPS
}

/** How many seconds an animation takes to play once. */
export function lengthOf(animation: Playing, sheet: CutSheet): number {
  let total = 0
  for (const frame of sequenceOf(animation, sheet)) total += durationOf(frame, animation, sheet)
  return total / 1000
}

/** The texture that an animation shows after some seconds. */
export function textureAt(animation: Playing, sheet: CutSheet, seconds: number): Texture {
  const frames = sequenceOf(animation, sheet)
  const { loop = sheet.tags.get(animation.frames as string)?.loop ?? true } = animation
  let left = 1000 * (loop ? seconds % lengthOf(animation, sheet) : seconds)
  let step = 0
  for (; step < frames.length - 1; step++) {
    left -= durationOf(frames[step], animation, sheet)
    if (left < 0) break
  }
  return sheet.textures[numberOf(frames[step], sheet)]
}

/** Shows a frame, on its atlas's pivot unless the picture says how it is placed. */
export function showFrame(
  sprite: Sprite,
  texture: Texture,
  { anchor, fit }: Pick<SpriteLook, 'anchor' | 'fit'>,
): void {
  sprite.texture = texture
  if (texture.defaultAnchor && !anchor && !fit) sprite.anchor.copyFrom(texture.defaultAnchor)
}

/** A sprite with a picture's fixed settings. */
export function createSprite(picture: Omit<Picture, 'sheet'>, texture: Texture): Sprite {
  const sprite = new Sprite()
  sprite.anchor.set(picture.anchor?.x ?? 0.5, picture.anchor?.y ?? 0.5)
  showFrame(sprite, texture, picture)
  sprite.tint = picture.tint ?? 0xffffff
  sprite.alpha = picture.alpha ?? 1
  sprite.blendMode = picture.glow ? 'add' : 'normal'
  sprite.zIndex = picture.z ?? 0
  return sprite
}
