// The JSON that Aseprite and TexturePacker export beside a packed image, in its hash or array form.
import type { Vector } from '../math/vector.ts'
import type { Region } from './packing.ts'

interface Size {
  readonly w: number
  readonly h: number
}

/** These tools write further fields, which mean nothing here. */
type Open<Fields> = Fields & { readonly [other: string]: unknown }

type AtlasFrame = Open<{
  /** Its name, in the array form. */
  readonly filename?: string
  /** Its corner in the image, and its size when it stands upright. */
  readonly frame: Vector & Size
  /** Whether it lies in the image turned a quarter clockwise. */
  readonly rotated?: boolean
  /** Where what was kept lies in the frame as it was before trimming, and that frame's size. */
  readonly spriteSourceSize?: Vector & Size
  readonly sourceSize?: Size
  /** The point that is placed, as shares of the untrimmed frame. TexturePacker writes either name. */
  readonly pivot?: Vector
  readonly anchor?: Vector
  /** Milliseconds. */
  readonly duration?: number
}>

export type FrameTag = Open<{
  readonly name: string
  readonly from: number
  readonly to: number
  readonly direction?: string
  /** How many passes it makes before it stops. */
  readonly repeat?: string | number
}>

/** An atlas's JSON, as it is imported. */
export type Atlas = Open<{
  readonly frames: Readonly<Record<string, AtlasFrame>> | readonly AtlasFrame[]
  /** TexturePacker's: the names of each animation's frames. */
  readonly animations?: Readonly<Record<string, readonly string[]>>
  readonly meta?: Open<{ readonly frameTags?: readonly FrameTag[] }>
}>

/** An animation that an atlas names. */
export interface Tag {
  readonly frames: readonly (number | string)[]
  readonly loop?: boolean
}

/** What a sheet holds. A grid has only regions. */
export interface Contents {
  readonly regions: readonly Region[]
  /** Each frame's, in milliseconds. */
  readonly durations: readonly (number | undefined)[]
  /** The frames' numbers by their names. */
  readonly frameNumbers: ReadonlyMap<string, number>
  readonly tags: ReadonlyMap<string, Tag>
}

/** Each frame of an atlas, under its key in the JSON. */
export function framesOf({ frames }: Atlas): [string | number, AtlasFrame][] {
  if (Array.isArray(frames)) return [...frames.entries()]
  const entries = Object.entries(frames)
  // JavaScript puts the key "10" before "09", whatever their order in the file.
  const isNumbered = entries.every(([key]) => /^\d+$/.test(key))
  return isNumbered ? entries.sort(([a], [b]) => Number(a) - Number(b)) : entries
}

export function frameNamesOf(atlas: Atlas): string[] {
  return framesOf(atlas).map(([key, { filename }]) => filename ?? String(key))
}

function regionOf(given: AtlasFrame): Region {
  const { frame, rotated, spriteSourceSize: kept, sourceSize, anchor, pivot = anchor } = given
  const region = { x: frame.x, y: frame.y, width: frame.w, height: frame.h, rotated, pivot }
  if (!kept || !sourceSize) return region
  // Aseprite's inner padding makes a frame larger than what was kept, evenly on all sides.
  const [x, y] = [kept.x - (frame.w - kept.w) / 2, kept.y - (frame.h - kept.h) / 2]
  return { ...region, trim: { x, y, width: sourceSize.w, height: sourceSize.h } }
}

function tagOf({ from, to, direction = '', repeat = 0 }: FrameTag): Tag {
  const first = Array.from({ length: to - from + 1 }, (_, i) => from + i)
  if (direction.endsWith('reverse')) first.reverse()
  const bounces = direction.startsWith('pingpong') && to > from
  const back = [...first].reverse()
  const passes = Number(repeat)
  // A ping-pong shows the frame at which it turns only once.
  if (passes === 0) return { frames: bounces ? [...first, ...back.slice(1, -1)] : first }
  const pass = (_: unknown, i: number): number[] =>
    bounces && i > 0 ? (i % 2 ? back : first).slice(1) : first
  return { frames: Array.from({ length: passes }, pass).flat(), loop: false }
}

/** It takes an atlas that has been checked. */
export function readAtlas(atlas: Atlas): Contents {
  const frames = framesOf(atlas).map(([, frame]) => frame)
  const tags = new Map<string, Tag>()
  for (const [name, list] of Object.entries(atlas.animations ?? {}))
    tags.set(name, { frames: list })
  for (const tag of atlas.meta?.frameTags ?? []) tags.set(tag.name, tagOf(tag))
  return {
    regions: frames.map(regionOf),
    durations: frames.map(({ duration }) => duration),
    frameNumbers: new Map(frameNamesOf(atlas).map((name, i) => [name, i])),
    tags,
  }
}
