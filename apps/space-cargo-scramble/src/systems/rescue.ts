// With two pilots, one whose ship is wrecked waits in a lifeboat for the other.
import {
  applyStatus,
  Collider,
  defineEffect,
  defineEvent,
  defineMechanic,
  despawn,
  type Entity,
  emit,
  endRun,
  events,
  field,
  find,
  findAll,
  get,
  hasStatus,
  is,
  ownerOf,
  Position,
  runOf,
  StatusEnded,
  type Subject,
  set,
  spawn,
  subject,
  toTicks,
  touches,
  type World,
} from '@orrery/engine'
import { ContactTimer } from '@orrery/engine/mechanics'

/** Each player's ship. */
export const SHIPS = ['ship', 'tug'] as const

/** How long a lifeboat can wait, in seconds. */
export const AIR = 10

/** A ship was wrecked here, and its pilot took to a lifeboat. */
export const Ejected = defineEvent('eject')<Subject>()

/** A pilot is back in this ship. */
export const Rescued = defineEvent('rescue')<Subject>()

/** A player's ship or lifeboat, if they have one now. */
export function craftOf(
  world: World,
  name: 'ship' | 'lifeboat',
  player: number,
): Entity | undefined {
  return findAll(world, name).find((each) => ownerOf(world, each) === player)
}

function eject(world: World, ship: Entity): void {
  const [position, player] = [get(world, ship, Position), ownerOf(world, ship)]
  emit(world, Ejected, subject(world, ship))
  despawn(world, ship)
  applyStatus(world, 'tumbling', spawn(world, 'lifeboat', { position, player }))
}

/** Wrecks the ship that set the rule off. The last one to fly takes the level with it. */
const Wreck = defineEffect(
  'wreck',
  { reason: field.text() },
  {
    shorthand: 'reason',
    run(world, { reason }, cause) {
      for (const ship of cause.entities('ship')) {
        if (findAll(world, 'ship').length > 1) eject(world, ship)
        else endRun(world, 'lost', find(world, 'lifeboat') === undefined ? reason : 'crew')
      }
    },
  },
)

/** The two ships split what is left of the rescuer's shield, so that no rescue makes any. */
function rescue(world: World, lifeboat: Entity, rescuer: Entity): void {
  const { seconds, ticks } = get(world, rescuer, ContactTimer)
  const shield = { seconds, ticks: Math.floor((ticks + toTicks(seconds)) / 2) }
  const ship = spawn(world, SHIPS[ownerOf(world, lifeboat) ?? 0], {
    position: get(world, lifeboat, Position),
    contactTimer: shield,
    collider: { touches: ['default', 'wall', 'ship'] },
  })
  set(world, rescuer, ContactTimer, shield)
  despawn(world, lifeboat)
  applyStatus(world, 'guarded', ship)
  emit(world, Rescued, subject(world, ship))
}

function pickUp(world: World): void {
  const lifeboat = find(world, 'lifeboat')
  if (lifeboat === undefined) return
  // The other player may have left the game.
  if (find(world, 'ship') === undefined) endRun(world, 'lost', 'crew')
  const touch = touches(world, lifeboat).find(({ other }) => is(world, other, 'ship'))
  if (touch && !hasStatus(world, 'tumbling', lifeboat)) rescue(world, lifeboat, touch.other)
}

/** Pirates and asteroids pass through a new ship until its guard is over. */
function dropGuards(world: World): void {
  for (const { status: ended, entity } of events(world, StatusEnded)) {
    if (ended === 'guarded' && entity !== undefined && is(world, entity, 'ship'))
      set(world, entity, Collider, { touches: 'all' })
  }
}

/** In a level that places no tug, the second pilot sets off from where the first does. */
function launchTug(world: World): void {
  const ship = find(world, 'ship')
  if (runOf(world).players.includes(1) && ship !== undefined && find(world, 'tug') === undefined)
    spawn(world, 'tug', { position: get(world, ship, Position) })
}

export const rescuing = defineMechanic({
  events: [Ejected, Rescued],
  effects: [Wreck],
  enterLevel: launchTug,
  systems: { cleanup: [pickUp, dropGuards] },
})
