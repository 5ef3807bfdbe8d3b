import { borrowColumns } from '../ecs/columns.ts'
import { Position } from '../ecs/core.ts'
import { slotOf } from '../ecs/handle.ts'
import { resource } from '../ecs/resource.ts'
import { DT } from '../ecs/time.ts'
import type { World } from '../ecs/world.ts'
import { Arena, runOf } from '../game/run.ts'
import { exp } from '../math/trig.ts'
import { clamp, lerp, type Vector } from '../math/vector.ts'
import type { Entity } from '../schema/entity.ts'
import { refuse } from '../schema/faults.ts'
import type { NameTypes } from '../schema/field-types.ts'
import type { Name } from '../schema/names.ts'
import type { Camera } from './camera.ts'
import { findBoundsFaults, findFollowingFaults } from './check-camera.ts'
import type { Frame } from './frame.ts'
import { type Group, groupOf, targetsOf, zoomToFit } from './framing.ts'
import { snap } from './pixels.ts'

/** A part of the arena, by its top left corner, which is (0, 0) unless given. */
export interface Bounds extends Partial<Vector> {
  readonly width: number
  readonly height: number
}

/** What a following camera follows, and how. */
export interface Following<Target extends string = string, V extends NameTypes = NameTypes> {
  /** A prefab or a tag. */
  readonly target: Target
  /** The picture's size. */
  readonly width: number
  readonly height: number
  /** About how many seconds it trails behind. */
  readonly lag?: number
  /** How much the arena is enlarged: at 2, half as much of it shows each way. */
  readonly zoom?: number
  /**
   * Keeps every entity of the target in view, by zooming out as far as this. A run for several does so
   * unasked, down to half of `zoom`.
   */
  readonly minZoom?: number
  /** A box in the middle, in the arena's pixels, in which the target moves without the camera. */
  readonly deadZone?: { readonly width?: number; readonly height?: number }
  /** Aims at where the target will be in so many seconds, along both axes or along each. */
  readonly lookAhead?: number | Partial<Vector>
  /** All that it may show. A function is asked in every frame, and undefined is the whole arena. */
  readonly bounds?: Bounds | ((world: World<V>) => Bounds | undefined)
}

/** The camera along one axis. Lengths are in the picture's units. */
interface Track {
  readonly size: number
  readonly deadZone: number
  readonly lookAhead: number
  /** How much of the picture is cut off at each end. */
  cropped: number
  /** Where the target is, and how fast it goes. */
  place: number
  speed: number
  /** The middle of the dead zone, and how far beyond it the camera aims. */
  focus: number
  lead: number
  /** The scroll that it makes for, the one that it has eased to, and that on whole pixels. */
  goal: number
  eased: number
  shown: number
  /** Where the target is held in the picture, on whole pixels. */
  held: number
}

/** What a frame tells a track: the target's place and speed, and the two ends of the bounds. */
interface Sighting {
  readonly place: number
  /** How far apart the outermost of several targets are. */
  readonly spread: number
  readonly speed: number
  readonly start: number
  readonly end: number
}

const AXES = ['x', 'y'] as const

type Axis = (typeof AXES)[number]

/** Seconds. It zooms back in slowly, so that players who weave do not make the picture pump. */
const CLOSING_LAG = 0.6
/** Seconds. The look-ahead swings round slowly, so that a tap on a key does not rock the picture. */
const LEAD_LAG = 0.3
/** As shares of the picture: the furthest look ahead, and the shortest move that counts as a teleport. */
const LONGEST_LEAD = 1 / 3
const SHORTEST_TELEPORT = 0.1

function createTrack(size: number, deadZone: number, lookAhead: number): Track {
  const atRest = { place: 0, speed: 0, focus: 0, lead: 0, goal: 0, eased: 0, shown: 0, held: 0 }
  return { size, deadZone, lookAhead, cropped: 0, ...atRest }
}

/** Whether the target has gone much further than its speed explains. A frame may hold many ticks. */
function hasTeleported(track: Track, { place, speed }: Sighting, elapsed: number): boolean {
  const travel = Math.max(Math.abs(speed), Math.abs(track.speed)) * (elapsed + DT)
  return Math.abs(place - track.place) > travel + track.size * SHORTEST_TELEPORT
}

/** The least and the most scroll. Bounds that are smaller than what shows are centred in it. */
function limitsOf({ size, cropped }: Track, { start, end }: Sighting): [number, number] {
  const middle = (start + end - size) / 2
  return [Math.min(start - cropped, middle), Math.max(end - size + cropped, middle)]
}

/** The share of its way that something with a lag covers in a time. */
function shareOf(elapsed: number, lag: number): number {
  return lag === 0 ? 1 : 1 - exp(-elapsed / lag)
}

function aim(track: Track, sighting: Sighting, elapsed: number): number {
  const { place, speed } = sighting
  const { size, cropped, lookAhead } = track
  // Both shrink with what shows, or they would let a target into what is cut off.
  const visible = Math.max(0, size - 2 * cropped - sighting.spread)
  const deadZone = track.deadZone * (visible / size)
  const lead = clamp(speed * lookAhead, -visible * LONGEST_LEAD, visible * LONGEST_LEAD)
  track.lead = lerp(track.lead, lead, shareOf(elapsed, LEAD_LAG))
  track.focus = clamp(track.focus, place - deadZone / 2, place + deadZone / 2)
  return clamp(track.focus + track.lead - size / 2, ...limitsOf(track, sighting))
}

/**
 * A scroll on whole pixels that keeps a moving target on one pixel of the picture. Were the two
 * rounded apart, the target would tremble.
 */
function scrollWithTarget(track: Track, sighting: Sighting, pixel: number): number {
  const { place, eased } = track
  if (Math.abs(place - eased - track.held) > 0.75 * pixel) track.held = place - eased
  track.held = snap(track.held, pixel)
  const [least, most] = limitsOf(track, sighting)
  const scroll = snap(place, pixel) - track.held
  return snap(clamp(scroll, Math.min(least, eased), Math.max(most, eased)), pixel)
}

function glide(track: Track, sighting: Sighting, { elapsed, pixel }: Frame, lag: number): void {
  const { place, speed } = sighting
  const goal = aim(track, sighting, elapsed)
  const eased = lerp(track.eased, goal, shareOf(elapsed, lag))
  const isTowed = goal !== track.goal && place !== track.place
  const direction = eased - track.eased
  Object.assign(track, { place, speed, goal, eased })
  const wanted = isTowed ? scrollWithTarget(track, sighting, pixel) : snap(eased, pixel)
  // Rounding must never turn the scroll back.
  track.shown = (wanted - track.shown) * direction > 0 ? wanted : snap(track.shown, pixel)
}

/** Changes a track's lengths for another zoom, about the middle of the picture. */
function rescale(track: Track, ratio: number): void {
  for (const key of ['place', 'speed', 'focus', 'lead'] as const) track[key] *= ratio
  for (const key of ['goal', 'eased'] as const)
    track[key] = (track[key] + track.size / 2) * ratio - track.size / 2
  // Scaling what was rounded would add the errors up.
  track.shown = track.eased
}

function cutTo(track: Track, sighting: Sighting, { pixel }: Frame): void {
  const { place, speed } = sighting
  Object.assign(track, { place, speed, focus: place, lead: 0 })
  track.goal = track.eased = aim(track, sighting, 0)
  track.shown = snap(track.goal, pixel)
}

/** How fast an entity really moved in the last tick, which against a wall is not its velocity. */
function speedOf(world: World, entity: Entity): Vector {
  const slot = slotOf(world, entity)
  const { x, y, fromX, fromY } = borrowColumns(world, Position)
  return { x: (x[slot] - fromX[slot]) / DT, y: (y[slot] - fromY[slot]) / DT }
}

function boundsOf(world: World, { bounds }: Pick<Following, 'bounds'>): Bounds {
  if (typeof bounds !== 'function') return bounds ?? resource(world, Arena)
  const found = bounds(world)
  if (found) refuse('followCamera', findBoundsFaults(found))
  return found ?? resource(world, Arena)
}

/** Keeps its targets near the middle of the picture, and shows no more than it must of what is out of bounds. */
export function followCamera<V extends NameTypes, Given extends string>(
  following: Following<Name<V['target'], Given>, V>,
): Camera<V> {
  refuse('followCamera', findFollowingFaults(following))
  const { target, width, height, lag = 0.15, deadZone = {}, lookAhead = 0 } = following
  const { zoom: maxZoom = 1, minZoom = maxZoom / 2 } = following
  const ahead = typeof lookAhead === 'number' ? { x: lookAhead, y: lookAhead } : lookAhead
  const tracks = {
    x: createTrack(width, (deadZone.width ?? 0) * maxZoom, ahead.x ?? 0),
    y: createTrack(height, (deadZone.height ?? 0) * maxZoom, ahead.y ?? 0),
  }
  const scroll = { x: 0, y: 0 }
  let zoom = maxZoom
  let followed: readonly Entity[] = []
  let levelsBegun = 0

  /** With no target, the camera keeps to where it last saw one. */
  function sight({ world }: Frame, group: Group | undefined, axis: Axis, bounds: Bounds): Sighting {
    const start = (bounds[axis] ?? 0) * zoom
    const end = start + (axis === 'x' ? bounds.width : bounds.height) * zoom
    if (!group) return { place: tracks[axis].place, spread: 0, speed: 0, start, end }
    const speed = followed.reduce((sum, entity) => sum + speedOf(world, entity)[axis], 0)
    return {
      place: group.middle[axis] * zoom,
      spread: group.size[axis] * zoom,
      speed: (speed / followed.length) * zoom,
      start,
      end,
    }
  }

  function zoomFor(frame: Frame, group: Group, isCut: boolean): void {
    const wanted = clamp(zoomToFit(group, width - 2 * frame.cropped, height), minZoom, maxZoom)
    const share = shareOf(frame.elapsed, wanted < zoom ? lag : CLOSING_LAG)
    const next = isCut || Math.abs(wanted / zoom - 1) < 1e-3 ? wanted : lerp(zoom, wanted, share)
    if (next !== zoom) for (const axis of AXES) rescale(tracks[axis], next / zoom)
    zoom = next
  }

  function update(frame: Frame): void {
    const { world, elapsed } = frame
    const before = followed
    followed = targetsOf(frame, target as string, following.minZoom !== undefined)
    const group = groupOf(frame, followed)
    const bounds = boundsOf(world, following)
    const kept = followed.filter((entity) => before.includes(entity)).length
    // The middle of a group also jumps when one joins or leaves it, and the camera glides after that.
    const isSameGroup = kept === followed.length && kept === before.length
    const isCut =
      frame.isFirst ||
      frame.cropped !== tracks.x.cropped ||
      levelsBegun !== runOf(world).levelsBegun ||
      (followed.length > 0 && kept === 0) ||
      (isSameGroup &&
        AXES.some((axis) =>
          hasTeleported(tracks[axis], sight(frame, group, axis, bounds), elapsed),
        ))
    tracks.x.cropped = frame.cropped
    levelsBegun = runOf(world).levelsBegun
    if (group) zoomFor(frame, group, isCut)
    for (const axis of AXES) {
      const seen = sight(frame, group, axis, bounds)
      if (isCut) cutTo(tracks[axis], seen, frame)
      else glide(tracks[axis], seen, frame, lag)
      scroll[axis] = tracks[axis].shown
    }
  }

  return {
    width,
    height,
    scroll,
    get zoom() {
      return zoom
    },
    maxZoom,
    follows: target,
    update,
    project(spot) {
      spot.x = spot.x * zoom - scroll.x
      spot.y = spot.y * zoom - scroll.y
      spot.scale = zoom
    },
    unproject: ({ x, y }) => ({ x: (x + scroll.x) / zoom, y: (y + scroll.y) / zoom }),
  }
}
