import { get, has, set } from '../../ecs/access.ts'
import { borrowColumns } from '../../ecs/columns.ts'
import { defineComponent } from '../../ecs/component.ts'
import { Pace, Position } from '../../ecs/core.ts'
import { namesOf } from '../../ecs/data.ts'
import { defineEvent, emit } from '../../ecs/events.ts'
import { entityAt, slotOf } from '../../ecs/handle.ts'
import { query } from '../../ecs/query.ts'
import { whileAny } from '../../ecs/run-condition.ts'
import { despawn, type Subject, spawn, subject } from '../../ecs/spawn.ts'
import { DT } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { giveTo, ownerOf } from '../../game/players.ts'
import { distance } from '../../math/vector.ts'
import { field } from '../../schema/field.ts'
import { effective, effectiveCopy } from '../statuses/effective.ts'
import { Chase, chaseSpeed, chasing } from '../steering/chase.ts'
import { createNearestSearches } from '../steering/nearest.ts'
import { angleTo, placeAt, sendAlong } from '../steering/steer.ts'
import { Weapon } from './weapon.ts'

/** Launches hunters when a target comes near. Each hunts for a while, then flies home to be used again. */
export const Hangar = defineComponent(
  'hangar',
  {
    /** A prefab that has a `chase`. */
    hunter: field.required(field.name('prefab')),
    target: field.required(field.name('target')),
    range: field.float(300, { above: 0 }),
    /** How many are at home. One that is destroyed is never replaced. */
    stock: field.int(3, { min: 0 }),
    /** Seconds from one launch to the next, and the seconds that a hunt lasts. */
    every: field.float(2, { min: 0 }),
    hunt: field.float(6, { above: 0 }),
  },
  { hidden: { wait: field.float() } },
)

/** On a hunter that is out. With no seconds left it is on its way home. */
export const Sortie = defineComponent('sortie', {
  home: field.entity(),
  seconds: field.unscaled(field.float()),
  speed: field.unscaled(field.float()),
})

/** A hunter left its hangar. */
export const Launched = defineEvent('launch')<Subject>()

function launch(world: World): void {
  const hangar = borrowColumns(world, Hangar)
  const { range, every, hunt } = effectiveCopy(world, Hangar)
  const searchFor = createNearestSearches(world)
  for (const slot of query(world, [Hangar])) {
    if (hangar.wait[slot] > 0) hangar.wait[slot] -= DT
    // Each launch falls on the tick that is nearest to its time, and what is left over carries on.
    if (hangar.wait[slot] > DT / 2) continue
    if (
      hangar.stock[slot] === 0 ||
      searchFor(hangar.target[slot], ownerOf(world, entityAt(world, slot)))(slot, range[slot]) ===
        undefined
    ) {
      hangar.wait[slot] = 0
      continue
    }
    hangar.stock[slot]--
    hangar.wait[slot] += every[slot]
    const sortie = { home: entityAt(world, slot), seconds: hunt[slot] }
    const prefab = namesOf(world, 'prefab')[hangar.hunter[slot]]
    const hunter = spawn(world, prefab, { position: placeAt(world, slot), sortie })
    giveTo(world, hunter, ownerOf(world, sortie.home))
    emit(world, Launched, subject(world, hunter))
  }
}

function flyHome(world: World): void {
  const { seconds, speed } = borrowColumns(world, Sortie)
  const { rate } = effective(world, Pace)
  for (const slot of query(world, [Sortie])) {
    const hunter = entityAt(world, slot)
    const { home } = get(world, hunter, Sortie)
    seconds[slot] -= rate[slot] * DT
    if (seconds[slot] > 0 || !has(world, home, Hangar)) continue
    if (has(world, hunter, Chase)) {
      speed[slot] = chaseSpeed(world, hunter)
      set(world, hunter, Chase, null)
      if (has(world, hunter, Weapon)) set(world, hunter, Weapon, null)
    }
    const [here, there] = [placeAt(world, slot), get(world, home, Position)]
    sendAlong(world, slot, angleTo(here, there), speed[slot])
    if (distance(here, there) > speed[slot] * DT * 2) continue
    borrowColumns(world, Hangar).stock[slotOf(world, home)]++
    despawn(world, hunter)
  }
}

/** Lets prefabs have a `hangar`. */
export const hunting = defineMechanic({
  name: 'hunting',
  requires: [chasing],
  components: [Hangar, Sortie],
  events: [Launched],
  systems: { control: [whileAny(Hangar, launch), whileAny(Sortie, flyHome)] },
})
