import { isAlive } from '../../ecs/handle.ts'
import { defineResource, resource } from '../../ecs/resource.ts'
import { despawn, spawn } from '../../ecs/spawn.ts'
import type { World } from '../../ecs/world.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { giveTo, holdersOf } from '../../game/players.ts'
import { distance, type Vector } from '../../math/vector.ts'
import type { Entity } from '../../schema/entity.ts'
import { field } from '../../schema/field.ts'
import { Cursor, cursorControl } from './cursor.ts'

/** Turns what a player's cursor draws into a chain of segments. */
export const Pen = defineResource(
  'pen',
  {
    on: field.boolean(true),
    /** What each segment is made from. Its collider is set to the segment. */
    prefab: field.name('prefab'),
    /** A segment is added each time that the cursor is this far from the last point. */
    threshold: field.float(24, { above: 0 }),
    /** The oldest goes when there would be more than this. */
    max: field.int(30, { min: 1 }),
    drawing: field.boolean(),
    last: field.record({ x: field.float(), y: field.float() }),
    /** Oldest first. */
    segments: field.list(field.entity()),
  },
  { perPlayer: true },
)

function spawnSegment(world: World, prefab: string, from: Vector, to: Vector): Entity {
  const collider = { shape: 'segment', x1: 0, y1: 0, x2: to.x - from.x, y2: to.y - from.y }
  const data = { position: from, collider }
  return prefab ? spawn(world, prefab, data) : spawn(world, data)
}

function draw(world: World, player?: number): void {
  const pen = resource(world, Pen, player)
  const { x, y, down } = resource(world, Cursor, player)
  if (!pen.drawing) pen.last = { x, y }
  pen.drawing = pen.on && down
  pen.segments = pen.segments.filter((segment) => isAlive(world, segment))
  if (!pen.drawing || distance(pen.last, { x, y }) < pen.threshold) return
  pen.segments.push(giveTo(world, spawnSegment(world, pen.prefab, pen.last, { x, y }), player))
  pen.last = { x, y }
  for (const oldest of pen.segments.splice(0, pen.segments.length - pen.max)) despawn(world, oldest)
}

function drawLines(world: World): void {
  for (const player of holdersOf(world, Pen)) draw(world, player)
}

/** Gives each player a `pen`. */
export const lineDrawing = defineMechanic({
  name: 'lineDrawing',
  requires: [cursorControl],
  resources: [Pen],
  systems: { control: [drawLines] },
})
