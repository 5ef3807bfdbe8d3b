import { get, has, set } from '../../ecs/access.ts'
import { borrowColumns } from '../../ecs/columns.ts'
import { defineComponent } from '../../ecs/component.ts'
import { Origin, Position, Velocity } from '../../ecs/core.ts'
import { emit } from '../../ecs/events.ts'
import { entityAt, slotOf } from '../../ecs/handle.ts'
import { query } from '../../ecs/query.ts'
import { defineResource, resource } from '../../ecs/resource.ts'
import { prefabOf, spawnAt } from '../../ecs/spawn.ts'
import { toTicks } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { defineEffect } from '../../game/effect.ts'
import { goToLevel } from '../../game/levels.ts'
import { Owner, playerCount } from '../../game/players.ts'
import { Arena, runOf } from '../../game/run.ts'
import { findAll } from '../../game/targets.ts'
import type { Vector } from '../../math/vector.ts'
import type { Entity } from '../../schema/entity.ts'
import { quote } from '../../schema/faults.ts'
import { field } from '../../schema/field.ts'
import { Touched } from '../collision/contacts/events.ts'
import { touches } from '../collision/contacts/touches.ts'
import { Control } from '../movement/control.ts'
import { type Terrain, terrainOf } from './terrain.ts'

/** Leads to a level, and there to the map's object of a name, when a rule has someone `goThrough` it. */
export const Door = defineComponent('door', { level: field.name('level'), at: field.text() })

export const ON_THE_WAY = -1

/** Who last went through a door or over a border, to which place in which level, and when in the run they arrived. */
export const Passage = defineResource(
  'passage',
  {
    who: field.name('prefab'),
    level: field.int(),
    place: field.text(),
    arrivedIn: field.int(),
    /** One who crossed a border has no named place, but comes in at a point, and on the move. */
    hasCrossed: field.boolean(),
    x: field.float(),
    y: field.float(),
    velocityX: field.float(),
    velocityY: field.float(),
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
      passage.hasCrossed = false
      passage.place = borrowColumns(world, Door).at[slotOf(world, door)]
      goToLevel(world, level)
    },
  },
)

function findPlace(terrain: Terrain, place: string): Vector {
  const object = terrain.objects.find(({ name, id }) => name === place || id === place)
  if (object) return { x: object.x - terrain.left, y: object.y - terrain.top }
  throw new Error(`${terrain.file} has no object ${quote(place)} for a door to lead to.`)
}

/** Puts whoever came through a door or over a border at their place, from where they also respawn. */
export function arrive(world: World): void {
  const passage = resource(world, Passage)
  const { who, place, x, y } = passage
  const terrain = terrainOf(world)
  const { level } = runOf(world)
  if (passage.level === ON_THE_WAY) passage.level = level
  // If that level starts again, they come in again. Any other forgets the way in.
  if (passage.level !== level) Object.assign(passage, { place: '', hasCrossed: false })
  if (!terrain || (passage.place === '' && !passage.hasCrossed)) return
  const at = passage.hasCrossed ? { x, y } : findPlace(terrain, place)
  const traveller = findAll(world, who)[0] ?? spawnAt(world, who, at)
  // Every player comes along, since the run is in one level at a time.
  const party = playerCount(world) > 1 ? query(world, [Owner, Control]) : []
  for (const each of [traveller, ...Array.from(party, (slot) => entityAt(world, slot))]) {
    set(world, each, Position, at)
    set(world, each, Origin, at)
  }
  if (passage.hasCrossed)
    set(world, traveller, Velocity, { x: passage.velocityX, y: passage.velocityY })
  passage.arrivedIn = runOf(world).levelsBegun
}

/**
 * The system: one who arrives in a doorway has not touched it as far as a rule can tell. If they turn
 * round and walk on out of the map, that is their touch.
 */
export function turnBack(world: World): void {
  const { who, arrivedIn } = resource(world, Passage)
  const { levelsBegun, levelTick } = runOf(world)
  if (who === '' || arrivedIn !== levelsBegun) return
  const { width, height } = resource(world, Arena)
  const isInside = (x: number, y: number): boolean => x >= 0 && y >= 0 && x <= width && y <= height
  const { x, y, fromX, fromY } = borrowColumns(world, Position)
  for (const a of findAll(world, who)) {
    const slot = slotOf(world, a)
    if (isInside(x[slot], y[slot]) || !isInside(fromX[slot], fromY[slot])) continue
    for (const { other: b, seconds, ...where } of touches(world, a)) {
      if (!has(world, b, Door) || toTicks(seconds) < levelTick) continue
      const prefabs = { prefabA: prefabOf(world, a), prefabB: prefabOf(world, b) }
      emit(world, Touched, { a, b, ...prefabs, ...where, speed: 0 })
    }
  }
}
