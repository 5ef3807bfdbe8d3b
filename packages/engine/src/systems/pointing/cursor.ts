import { defineResource, resource } from '../../ecs/resource.ts'
import { DT } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { holdersOf } from '../../game/players.ts'
import { Arena } from '../../game/run.ts'
import { clamp } from '../../math/vector.ts'
import { field } from '../../schema/field.ts'
import { direction, isHeld, pointer } from '../input/input.ts'

/** One place in the arena that a player's pointer, keys and stick all move. */
export const Cursor = defineResource(
  'cursor',
  {
    /** Pixels a second, by keys or a stick. */
    speed: field.float(700, { above: 0 }),
    /** The action that stands for the pointer's button. */
    action: field.name('action'),
    x: field.float(),
    y: field.float(),
    down: field.boolean(),
    /** Whether the player has moved it yet. */
    moved: field.boolean(),
    /** Where the pointer last was. One that lies still leaves the cursor to the keys. */
    pointerX: field.float(),
    pointerY: field.float(),
  },
  { scope: 'run', perPlayer: true },
)

function moveCursor(world: World, player?: number): void {
  const cursor = resource(world, Cursor, player)
  const { width, height } = resource(world, Arena)
  const { x, y, active, down } = pointer(world, player)
  const way = direction(world, player)
  const pointed = active && (down || x !== cursor.pointerX || y !== cursor.pointerY)
  cursor.x = clamp(pointed ? x : cursor.x + way.x * cursor.speed * DT, 0, width)
  cursor.y = clamp(pointed ? y : cursor.y + way.y * cursor.speed * DT, 0, height)
  cursor.down = down || (cursor.action !== '' && isHeld(world, { name: cursor.action }, player))
  cursor.moved ||= pointed || way.x !== 0 || way.y !== 0
  cursor.pointerX = x
  cursor.pointerY = y
}

function moveCursors(world: World): void {
  for (const player of holdersOf(world, Cursor)) moveCursor(world, player)
}

/** Gives each player a `cursor`. */
export const cursorControl = defineMechanic({
  name: 'cursorControl',
  resources: [Cursor],
  systems: { input: [moveCursors] },
})
