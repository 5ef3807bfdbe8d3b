import { has } from '../../ecs/access.ts'
import { defineComponent } from '../../ecs/component.ts'
import { defineEvent, emit } from '../../ecs/events.ts'
import { isAlive } from '../../ecs/handle.ts'
import { defineResource, resource } from '../../ecs/resource.ts'
import { type Subject, subject } from '../../ecs/spawn.ts'
import type { World } from '../../ecs/world.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { holdersOf } from '../../game/players.ts'
import type { Entity } from '../../schema/entity.ts'
import { field } from '../../schema/field.ts'
import { queryPoint } from '../collision/queries/queries.ts'
import { pointer, wasPressed } from '../input/input.ts'

/** Lets the pointer pick an entity by its collider. Of several, the one in the highest slot is picked. */
export const Pickable = defineComponent('pickable', {})

/** How picking is done, and what is under the pointer. */
export const Picker = defineResource(
  'picker',
  {
    /** An action that picks, besides the pointer's own button. */
    action: field.name('action'),
    hovered: field.entity(),
  },
  { perPlayer: true },
)

/** An entity was pressed with the pointer. */
export const Picked = defineEvent('pick')<Subject & { player: number | undefined }>()

/** The pickable entity under the pointer, if any. */
export function hovered(world: World, player?: number): Entity | undefined {
  const entity = resource(world, Picker, player).hovered
  return isAlive(world, entity) ? entity : undefined
}

function pickUnderPointer(world: World, player?: number): void {
  const picker = resource(world, Picker, player)
  const { x, y, active, pressed } = pointer(world, player)
  const under = (active ? queryPoint(world, { x, y }) : [])
    .filter((each) => has(world, each, Pickable))
    .at(-1)
  const picks =
    pressed || (picker.action !== '' && wasPressed(world, { name: picker.action }, player))
  picker.hovered = under ?? (0 as Entity)
  if (picks && under !== undefined) emit(world, Picked, { ...subject(world, under), player })
}

function pickUnderPointers(world: World): void {
  for (const player of holdersOf(world, Picker)) pickUnderPointer(world, player)
}

/** Lets prefabs be `pickable`. */
export const picking = defineMechanic({
  name: 'picking',
  components: [Pickable],
  resources: [Picker],
  events: [Picked],
  systems: { input: [pickUnderPointers] },
})
