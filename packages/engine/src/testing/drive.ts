import { type EventOf, type EventType, events, type WorldEvent } from '../ecs/events.ts'
import { toTicks } from '../ecs/time.ts'
import type { World } from '../ecs/world.ts'
import { runOf } from '../game/run.ts'
import { quote, suggest } from '../schema/faults.ts'
import { question } from '../systems/choices/questions.ts'
import { status, step } from '../systems/defaults.ts'
import type { EachInput, Input } from '../systems/input/input.ts'

/** A player made of code: it looks at the world and answers with a tick's input. */
export type Bot = (world: World) => Input

/** Makes the bot for one player of a run. */
export type CreateBot = (seed: number, player: number) => Bot

type Seat = Input | Bot | undefined

/** Who plays: the same input in every tick, a bot, or nobody; or a list of these, one for each player. */
export type Player = Seat | readonly Seat[]

/** How long an open-ended run may take before it counts as stuck, unless told otherwise. */
const DEFAULT_LIMIT = 600

export function inputOf(world: World, player: Player): EachInput {
  const seats: readonly Seat[] = Array.isArray(player) ? player : [player]
  return seats.map((each) => (typeof each === 'function' ? each(world) : each))
}

/** One player's input, with the others idle. */
const onlyFor = (player: number, input: Input): (Input | undefined)[] => [...Array(player), input]

export function isOver(world: World): boolean {
  return runOf(world).outcome !== 'playing'
}

/** Plays for a time, or until the run ends. Returns every event on the way. */
export function run(world: World, seconds: number, player?: Player): WorldEvent[] {
  const all: WorldEvent[] = []
  for (let left = toTicks(seconds); left > 0 && !isOver(world); left--) {
    step(world, inputOf(world, player))
    for (const event of events(world)) all.push(event)
  }
  return all
}

/** Holds one or more actions for a time. Returns every event on the way. */
export function hold(
  world: World,
  actions: string | readonly string[],
  seconds: number,
  player = 0,
): WorldEvent[] {
  return run(world, seconds, onlyFor(player, { held: [actions].flat() }))
}

/** Presses an action for a single tick. Returns that tick's events. */
export function press(world: World, action: string, player = 0): readonly WorldEvent[] {
  step(world, onlyFor(player, { pressed: [action] }))
  return events(world)
}

/** Answers the question that is waiting, as the player who was asked: by an option's name or number, or for a line to read, with neither. Returns that tick's events. */
export function answer(world: World, option: string | number = 0): readonly WorldEvent[] {
  const names = question(world)?.options.map(({ name }) => name)
  if (!names) throw new Error('No question is waiting for an answer.')
  if (typeof option === 'string' && !names.includes(option))
    throw new Error(`${quote(option)} is not on offer. ${suggest(option, names)}`)
  const picked = typeof option === 'string' ? names.indexOf(option) : option
  step(world, onlyFor(runOf(world).asked, { answer: picked }))
  return events(world)
}

/** Plays until a condition holds, and returns the events on the way. Throws if it never does. */
export function runUntil(
  world: World,
  condition: (world: World) => unknown,
  options: { readonly player?: Player; readonly limit?: number } = {},
): WorldEvent[] {
  const { player, limit = DEFAULT_LIMIT } = options
  const all: WorldEvent[] = []
  for (let left = toTicks(limit); !condition(world); left--) {
    const { outcome, reason, tick } = status(world)
    if (outcome !== 'playing') {
      const why = reason && ` (${reason})`
      throw new Error(`The run was ${outcome}${why} at tick ${tick}, before ${condition} held.`)
    }
    if (left === 0) {
      const why = runOf(world).awaited > 0 ? ' The run is waiting for an answer.' : ''
      throw new Error(`After ${limit} s, ${condition} still did not hold.${why}`)
    }
    step(world, inputOf(world, player))
    for (const event of events(world)) all.push(event)
  }
  return all
}

/** Plays to the end of the run, or for `limit` seconds, and returns how it stands. */
export function playOut(
  world: World,
  player?: Player,
  limit = DEFAULT_LIMIT,
): ReturnType<typeof status> {
  for (let left = toTicks(limit); left > 0 && !isOver(world); left--)
    step(world, inputOf(world, player))
  return status(world)
}

/** The events of one kind among those that a helper returned. */
export function only<Type extends EventType>(
  all: readonly WorldEvent[],
  type: Type,
): EventOf<Type>[] {
  return all.filter((event) => event.type === type.name) as EventOf<Type>[]
}
