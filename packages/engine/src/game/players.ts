// Whose an entity is, and which players a rule speaks of.

import { usedColumnSet } from '../ecs/columns.ts'
import { defineComponent } from '../ecs/component.ts'
import { defineEvent } from '../ecs/events.ts'
import { slotBits, slotOf } from '../ecs/handle.ts'
import { writePart } from '../ecs/parts.ts'
import { type Resource, rowsOf } from '../ecs/resource.ts'
import type { World } from '../ecs/world.ts'
import { nameSchema } from '../schema/checks.ts'
import { numberSchema } from '../schema/column-fields.ts'
import type { Entity } from '../schema/entity.ts'
import { field } from '../schema/field.ts'
import type { Field, Named, Names } from '../schema/field-types.ts'
import { either, type Schema } from '../schema/schema.ts'
import type { Cause } from './effect.ts'
import { defineMechanic } from './mechanic.ts'
import { runOf, verdictOf } from './run.ts'

/** The most players that any game has. */
export const MAX_PLAYERS = 4

const playerSchema = ({ players }: Names): Schema =>
  numberSchema({ min: 0, max: players - 1 }, true)

/** Whose an entity is. Its controls read that player's input, and what it earns or loses is theirs. */
export const Owner = defineComponent(
  'player',
  { index: { ...field.int(), schema: playerSchema } },
  // Unlike its presence, its columns last to the end of the tick in which it is removed.
  { shorthand: 'index', hidden: { isOwned: field.boolean(true) } },
)

/** A player lost or left, and the run goes on without them and their entities. */
export const PlayerOut = defineEvent('out')<{ player: number }>({ subjects: false })

/** Only a game with `players` has it, so any other is free to use its names. */
export const playersMechanic = defineMechanic({ components: [Owner], events: [PlayerOut] })

/** The player whose entity this is, if anyone's. It may have been removed in this tick. */
export function ownerOf(world: World, entity: Entity): number | undefined {
  const columns = usedColumnSet(world, Owner)?.columns
  return columns?.isOwned[slotBits(entity)] ? columns.index[slotBits(entity)] : undefined
}

/** Makes an entity a player's, unless it is already someone's. With no player it does nothing. */
export function giveTo(world: World, entity: Entity, player: number | undefined): Entity {
  if (player !== undefined && verdictOf(world, player) && ownerOf(world, entity) === undefined)
    writePart(world, slotOf(world, entity), Owner, { index: player })
  return entity
}

/** How many players the run began with. */
export function playerCount(world: World): number {
  return runOf(world).verdicts.length
}

const EVERYONE = [undefined]

/** The players still in the run who each have their own of a resource. If there is only one of it, a lone undefined. */
export function holdersOf(world: World, which: Resource): readonly (number | undefined)[] {
  const rows = rowsOf(world, which)
  return rows[0] === rows.at(-1) ? EVERYONE : runOf(world).players
}

/** For an effect: a player's number, `'all'`, `'others'`, an event's `'attacker'`, or a name that stands for its entities' owners. */
export const WHO: Field<number | string, number | 'all' | 'others' | 'attacker' | Named<'target'>> =
  {
    default: '',
    schema: (names) =>
      either(
        playerSchema(names),
        nameSchema('a player', ['all', 'others', 'attacker', ...names.target]),
      ),
    complete: (who) => who as number | string,
  }

/**
 * The players still in the run whom a `WHO` field names. Left out, it is whoever set the rule off.
 * Where that is nobody, or it says `'all'`, the answer is `everyone`.
 */
export function playersNamed(
  world: World,
  who: number | string,
  { player, places, event }: Cause,
  everyone: readonly (number | undefined)[] = EVERYONE,
): readonly (number | undefined)[] {
  const wanted = who === '' ? (player ?? 'all') : who
  if (wanted === 'all') return everyone
  return runOf(world).players.filter((each) => {
    if (typeof wanted === 'number') return each === wanted
    if (wanted === 'attacker') return each === event?.attacker
    if (wanted === 'others') return each !== player
    return places(wanted).some(({ entity }) => (ownerOf(world, entity) ?? 0) === each)
  })
}
