import { has, set } from '../../ecs/access.ts'
import { borrowColumns, presence } from '../../ecs/columns.ts'
import { type Columns, defineComponent } from '../../ecs/component.ts'
import { Pace } from '../../ecs/core.ts'
import { namesOf } from '../../ecs/data.ts'
import { defineEvent, emit } from '../../ecs/events.ts'
import { entityAt, slotOf } from '../../ecs/handle.ts'
import { query } from '../../ecs/query.ts'
import { whileAny } from '../../ecs/run-condition.ts'
import { checkBatch, type Subject, spawnAt, subject } from '../../ecs/spawn.ts'
import { DT, SHORTEST_INTERVAL } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { giveTo, ownerOf } from '../../game/players.ts'
import { random } from '../../game/run.ts'
import { between } from '../../math/random.ts'
import { atan2, cos, sin, TAU } from '../../math/trig.ts'
import { field } from '../../schema/field.ts'
import { aim, isHeld } from '../input/input.ts'
import { Heading } from '../movement/components.ts'
import { effectiveCopy } from '../statuses/effective.ts'
import { createNearestSearches, type NearestSearches } from '../steering/nearest.ts'
import { angleTo, placeAt, sendAlong } from '../steering/steer.ts'
import { isDead } from './health.ts'

/** Fires shots whenever it has loaded and has somewhere to fire them. */
export const Weapon = defineComponent(
  'weapon',
  {
    shot: field.required(field.name('prefab')),
    /**
     * Which way it fires: at the nearest `target` in range, along its player's aim, or along its heading.
     * While the player does not aim, a weapon with a target aims itself.
     */
    toward: field.enum(['target', 'aim', 'heading']),
    target: field.name('target'),
    /** If given, it fires only while this is held, and starts loaded. */
    action: field.name('action'),
    speed: field.float(300, { min: 0 }),
    /** The seconds that loading takes, at the entity's pace. */
    every: field.float(1, { above: 0 }),
    range: field.float(400, { above: 0 }),
    /** How many shots it fires at once. */
    count: field.int(1, { min: 1, max: 1000 }),
    /** The angle that several shots fan over evenly, or that a lone one strays within, in radians. */
    spread: field.float(0, { min: 0 }),
    /** How far from the entity's position a shot starts. */
    muzzle: field.float(0, { min: 0 }),
    /** Whether it turns the entity's heading to where it aims, as a turret does. */
    turns: field.boolean(),
  },
  {
    hidden: { loading: field.float(), started: field.boolean() },
    check: ({ toward, target }) =>
      toward === 'target' && !target ? 'needs a target, or toward: "aim" or "heading"' : undefined,
    afterWrite(world, slot) {
      const { toward, turns } = borrowColumns(world, Weapon)
      const needsHeading = turns[slot] === 1 || toward[slot] === Toward.Heading
      if (needsHeading && !presence(world, Heading)[slot])
        set(world, entityAt(world, slot), Heading, {})
    },
  },
)

enum Toward {
  Target,
  Aim,
  Heading,
}

type Settings = Columns<typeof Weapon>

/** An entity fired its weapon. */
export const Fired = defineEvent('fire')<Subject>()

/** The angle that a weapon would fire along now, unless it has nothing to fire at. */
function aimOf(
  world: World,
  weapon: Settings,
  slot: number,
  searchFor: NearestSearches,
): number | undefined {
  const toward: Toward = weapon.toward[slot]
  const player = ownerOf(world, entityAt(world, slot))
  const aimed = toward === Toward.Aim && aim(world, player)
  if (aimed) return atan2(aimed.y, aimed.x)
  const hasTarget = weapon.target[slot] >= 0
  const target = hasTarget
    ? searchFor(weapon.target[slot], player)(slot, weapon.range[slot])
    : undefined
  if (target !== undefined && toward !== Toward.Heading)
    return angleTo(placeAt(world, slot), placeAt(world, target))
  const firesAhead =
    toward === Toward.Heading
      ? !hasTarget || target !== undefined
      : toward === Toward.Aim && weapon.action[slot] >= 0
  return firesAhead ? borrowColumns(world, Heading).angle[slot] : undefined
}

/** How far each shot of a volley lies off the aim. */
function fanOf(world: World, count: number, spread: number): number[] {
  if (count === 1) return [spread && between(random(world), -spread / 2, spread / 2)]
  // In a full ring, the last shot must not fall on the first.
  const gap = Math.min(spread / (count - 1), TAU / count)
  return Array.from({ length: count }, (_, i) => (i - (count - 1) / 2) * gap)
}

function fire(world: World, weapon: Settings, slot: number, aimed: number): void {
  const shooter = entityAt(world, slot)
  const { x, y } = placeAt(world, slot)
  const prefab = namesOf(world, 'prefab')[weapon.shot[slot]]
  for (const stray of fanOf(world, weapon.count[slot], weapon.spread[slot])) {
    const angle = aimed + stray
    const start = {
      x: x + cos(angle) * weapon.muzzle[slot],
      y: y + sin(angle) * weapon.muzzle[slot],
    }
    const shot = giveTo(world, spawnAt(world, prefab, start), ownerOf(world, shooter))
    sendAlong(world, slotOf(world, shot), angle, weapon.speed[slot])
    if (has(world, shot, Heading)) borrowColumns(world, Heading).angle[slotOf(world, shot)] += angle
  }
  emit(world, Fired, subject(world, shooter))
}

function isTriggered(world: World, slot: number, action: number): boolean {
  const name = namesOf(world, 'action')[action]
  return action < 0 || isHeld(world, { name }, ownerOf(world, entityAt(world, slot)))
}

/** A weapon's volleys in this tick, and the angle that it fires them along. */
interface Salvo {
  readonly slot: number
  readonly angle: number
  readonly volleys: number
}

/** Loads every weapon for a tick, and lists those that fire. */
function load(world: World, weapon: Settings): Salvo[] {
  const { loading, started } = borrowColumns(world, Weapon)
  const { rate } = effectiveCopy(world, Pace)
  const searchFor = createNearestSearches(world, (target) => !isDead(world, target))
  const salvos: Salvo[] = []
  for (const slot of query(world, [Weapon])) {
    const time = rate[slot] * DT
    if (time === 0) continue
    const interval = Math.max(weapon.every[slot], rate[slot] * SHORTEST_INTERVAL)
    loading[slot] = started[slot] || weapon.action[slot] < 0 ? loading[slot] + time : interval
    started[slot] = 1
    const isLoaded = loading[slot] >= interval - DT / 2
    const fires = isLoaded && isTriggered(world, slot, weapon.action[slot])
    const angle = fires || weapon.turns[slot] ? aimOf(world, weapon, slot, searchFor) : undefined
    if (angle !== undefined && weapon.turns[slot]) borrowColumns(world, Heading).angle[slot] = angle
    if (fires && angle !== undefined) {
      let volleys = 0
      for (; loading[slot] >= interval - DT / 2; volleys++) loading[slot] -= interval
      salvos.push({ slot, angle, volleys })
    } else if (isLoaded) {
      // However long it waits, it has only one volley ready.
      loading[slot] = Math.max(0, interval - time)
    }
  }
  return salvos
}

function shoot(world: World): void {
  const weapon = effectiveCopy(world, Weapon)
  const salvos = load(world, weapon)
  checkBatch(
    salvos.reduce((sum, { slot, volleys }) => sum + volleys * weapon.count[slot], 0),
    'Firing',
  )
  for (const { slot, angle, volleys } of salvos) {
    for (let left = volleys; left > 0; left--) fire(world, weapon, slot, angle)
  }
}

/** Lets prefabs have a `weapon`. */
export const shooting = defineMechanic({
  name: 'shooting',
  components: [Weapon],
  events: [Fired],
  systems: { control: [whileAny(Weapon, shoot)] },
})
