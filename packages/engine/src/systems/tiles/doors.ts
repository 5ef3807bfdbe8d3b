import { get, has, set } from '../../ecs/access.ts'
import { borrowColumns } from '../../ecs/columns.ts'
import { defineComponent } from '../../ecs/component.ts'
import { Origin, Position } from '../../ecs/core.ts'
import { slotOf } from '../../ecs/handle.ts'
import { defineResource, resource } from '../../ecs/resource.ts'
import { prefabOf, spawnAt } from '../../ecs/spawn.ts'
import type { World } from '../../ecs/world.ts'
import { defineEffect } from '../../game/effect.ts'
import { goToLevel } from '../../game/levels.ts'
import { runOf } from '../../game/run.ts'
import { findAll } from '../../game/targets.ts'
import { digestKey } from '../../math/hash.ts'
import type { Entity } from '../../schema/entity.ts'
import { quote } from '../../schema/faults.ts'
import { field } from '../../schema/field.ts'
import type { ColumnField } from '../../schema/field-types.ts'
import { touches } from '../collision/contacts/touches.ts'
import { terrainOf } from './terrain.ts'

/** A name does not fit in a column. The column holds a digest of it, and this has the names by those. */
const placeNames = new Map<number, string>()

function keyOf(name: string): number {
  return name ? digestKey(Int32Array.from(name, (letter) => letter.charCodeAt(0))) : 0
}

const placeField: ColumnField<string, string, Float64Array> = {
  ...field.text(),
  createColumn: (size) => new Float64Array(size),
  encode(name) {
    placeNames.set(keyOf(name), name)
    return keyOf(name)
  },
  decode: (key) => placeNames.get(key) ?? '',
}

/** Leads to a level, and there to the map's object of a name, when a rule has someone `goThrough` it. */
export const Door = defineComponent('door', { level: field.name('level'), at: placeField })

const ON_THE_WAY = -1

/** Who last went through a door, to which place in which level, and when in the run they arrived. */
export const Passage = defineResource(
  'passage',
  {
    who: field.name('prefab'),
    level: field.int(),
    place: field.float(),
    arrivedIn: field.int(),
  },
  { scope: 'run' },
)

/** Takes the run through a door. */
export const GoThrough = defineEffect(
  'goThrough',
  { door: field.required(field.name('target')), who: field.required(field.name('target')) },
  {
    run(world, values, { event, entities }) {
      const passage = resource(world, Passage)
      const { levelTick, levelsBegun } = runOf(world)
      const [who] = entities(values.who)
      // An event may say which door. At a press, it is the one that they are standing in.
      const isChosen = (each: Entity): boolean =>
        event !== undefined || touches(world, each).some(({ other }) => other === who)
      const door = entities(values.door).find((each) => has(world, each, Door) && isChosen(each))
      // Whoever arrives in a doorway touches it at once, and has not thereby gone back.
      const isArriving = passage.arrivedIn === levelsBegun && levelTick <= 1
      if (door === undefined || who === undefined || isArriving) return
      const { level } = get(world, door, Door)
      if (!level)
        throw new Error(`A door, ${quote(prefabOf(world, door))}, names no level to lead to.`)
      passage.who = prefabOf(world, who)
      passage.level = ON_THE_WAY
      passage.place = borrowColumns(world, Door).at[slotOf(world, door)]
      goToLevel(world, level)
    },
  },
)

/** Puts whoever came through a door at its place, from where they also respawn. */
export function arrive(world: World): void {
  const passage = resource(world, Passage)
  const { who, place } = passage
  const terrain = terrainOf(world)
  const { level } = runOf(world)
  if (passage.level === ON_THE_WAY) passage.level = level
  // If that level starts again, they come in again. Any other forgets the door.
  if (passage.level !== level) passage.place = 0
  if (passage.place === 0 || !terrain) return
  const object = terrain.objects.find(
    ({ name, id }) => keyOf(name) === place || keyOf(id) === place,
  )
  if (!object)
    throw new Error(
      `${terrain.file} has no object ${quote(placeNames.get(place))} for a door to lead to.`,
    )
  const at = { x: object.x - terrain.left, y: object.y - terrain.top }
  const traveller = findAll(world, who)[0] ?? spawnAt(world, who, at)
  set(world, traveller, Position, at)
  set(world, traveller, Origin, at)
  passage.arrivedIn = runOf(world).levelsBegun
}
