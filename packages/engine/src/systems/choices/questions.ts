// Questions for the player. They queue up, and the run waits while there is one.

import { checkData } from '../../ecs/data.ts'
import { defineEvent, emit } from '../../ecs/events.ts'
import { isAlive } from '../../ecs/handle.ts'
import { defineResource, resource } from '../../ecs/resource.ts'
import type { World } from '../../ecs/world.ts'
import { random, runOf } from '../../game/run.ts'
import { section } from '../../game/section.ts'
import type { Tagger } from '../../game/targets.ts'
import { between, type Random } from '../../math/random.ts'
import type { Entity } from '../../schema/entity.ts'
import { refuseName } from '../../schema/faults.ts'
import { field } from '../../schema/field.ts'
import { awaitAnswer } from '../input/awaiting.ts'
import { InputState } from '../input/input.ts'
import { ASKER, CHOICE, type ChoiceData, Choices, type ChoiceValues, ODDS } from './choices.ts'

/** What a player is being asked. */
export interface Question {
  /** Who is to answer. */
  readonly player: number
  /** Its name under `choices`, if it has one. */
  readonly choice: string
  readonly text: string
  readonly speaker: string
  /** In the order that an answer counts them. A line to read has none. */
  readonly options: readonly OfferedOption[]
}

/** One of a question's options. */
export interface OfferedOption {
  readonly name: string
  readonly label: string
  readonly note: string
  /** How often it has been picked in this run. */
  readonly picks: number
}

/** A question came before the player. The run waits for the answer once this tick is over. */
export const Asked = defineEvent('ask')<{ choice: string }>({ subjects: false })

/** The player answered. For a line to read, `option` is the name of its choice. `from` is the entity that asked, if any. */
export const Answered = defineEvent('answer')<{
  choice: string
  option: string
  from: Entity
  player: number | undefined
}>({
  subjects: false,
  topic: 'option',
})

const WAITING = field.record({
  choice: field.text(),
  from: field.entity(),
  /** -1 for the first player who is still in the run. */
  player: field.int(),
  draw: field.int(),
  options: field.list(field.record(ODDS)),
})

export const Questions = defineResource(
  'questions',
  {
    queue: field.list(WAITING),
    /** Which of the first one's options are on offer, and the tick in which they were drawn. */
    offered: field.list(field.int()),
    drawnAt: field.int(),
    asker: field.entity(),
    picks: field.list(
      field.record({ option: field.text(), player: field.int(), count: field.int() }),
    ),
  },
  { scope: 'run' },
)

/** The same queue with its words, which a translation may change without changing the run. */
export const Wording = defineResource(
  'wording',
  { queue: field.list(CHOICE) },
  { scope: 'run', cosmetic: true },
)

/** No player would get through more. */
const LONGEST_QUEUE = 1000

/** How often an option has been picked in this run: by anyone, or by one player and on everyone's behalf. */
export function timesPicked(world: World, option: string, player = -1): number {
  return resource(world, Questions)
    .picks.filter(
      (each) => each.option === option && (player < 0 || each.player < 0 || each.player === player),
    )
    .reduce((sum, { count }) => sum + count, 0)
}

/** Takes some of a list's items at random, each as likely as its weight. */
function drawFrom<Item extends { weight: number }>(
  items: Item[],
  count: number,
  stream: Random,
): Item[] {
  return Array.from({ length: Math.min(count, items.length) }, () => {
    let left = between(
      stream,
      0,
      items.reduce((sum, { weight }) => sum + weight, 0),
    )
    const found = items.findIndex(({ weight }) => {
      left -= weight
      return left < 0
    })
    return items.splice(found, 1)[0]
  })
}

function dropFirst(world: World): void {
  resource(world, Questions).queue.shift()
  resource(world, Wording).queue.shift()
}

const playersLeft = (world: World): number[] =>
  runOf(world).players.filter((each) => runOf(world).verdicts[each].outcome === 'playing')

/** Puts the next question to the player. One whose options have all run out, or whose player is out, is passed over. */
function present(world: World): void {
  const state = resource(world, Questions)
  state.offered = []
  awaitAnswer(world, 0)
  for (; state.queue.length > 0; dropFirst(world)) {
    const [{ choice, draw, options, player }] = state.queue
    const asked = playersLeft(world).find((each) => player < 0 || each === player)
    if (asked === undefined) continue
    const open = options.filter(
      ({ name, most }) => most === 0 || timesPicked(world, name, player) < most,
    )
    if (options.length > 0 && open.length === 0) continue
    const offered = draw > 0 ? drawFrom(open, draw, random(world)) : open
    state.offered = offered.map((each) => options.indexOf(each))
    state.drawnAt = runOf(world).tick
    awaitAnswer(world, Math.max(1, offered.length), asked)
    emit(world, Asked, { choice })
    return
  }
}

function declaredChoice(world: World, name: string): ChoiceValues {
  const all = section(world, Choices)
  const found = all.find((each) => each.name === name)
  if (found) return found.value
  const names = all.map((each) => each.name)
  return refuseName('choice', name, names)
}

/** Asks a player, by default the first, one of the game's `choices`, or one that is written out. It waits behind any that were asked before. */
export function ask(
  world: World,
  what: string | ChoiceData,
  from = 0 as Entity,
  player = -1,
): void {
  const choice = typeof what === 'string' ? what : ''
  if (typeof what !== 'string') checkData(world, 'The question', CHOICE, what)
  const values = typeof what === 'string' ? declaredChoice(world, what) : CHOICE.complete(what)
  const { queue } = resource(world, Questions)
  if (queue.length === LONGEST_QUEUE)
    throw new Error(`At most ${LONGEST_QUEUE} questions can be waiting at once.`)
  const options = values.options.map(({ name, weight, most }) => ({ name, weight, most }))
  queue.push({ choice, from, player, draw: values.draw, options })
  resource(world, Wording).queue.push(values)
  if (queue.length === 1) present(world)
}

/** What the run is waiting for an answer to, if anything. */
export function question(world: World): Question | undefined {
  const { queue, offered } = resource(world, Questions)
  if (queue.length === 0 || runOf(world).outcome !== 'playing') return undefined
  const [{ text, speaker, options }] = resource(world, Wording).queue
  return {
    player: runOf(world).asked,
    choice: queue[0].choice,
    text,
    speaker,
    options: offered.map((index) => {
      const { name, label, note } = options[index]
      return { name, label: label || name, note, picks: timesPicked(world, name, queue[0].player) }
    }),
  }
}

function notePick(world: World, option: string, player: number): void {
  const { picks } = resource(world, Questions)
  const known = picks.find((each) => each.option === option && each.player === player)
  if (known) known.count++
  else picks.push({ option, player, count: 1 })
}

function accept(world: World, index: number): void {
  const state = resource(world, Questions)
  const [{ choice, from, options, player }] = state.queue
  const option = options[index]?.name ?? choice
  if (option) notePick(world, option, player)
  state.asker = from
  emit(world, Answered, { choice, option, from, player: player < 0 ? undefined : player })
  dropFirst(world)
  present(world)
}

/** The system: reports this tick's answer, and moves on to the next question. */
export function takeAnswer(world: World): void {
  const { asked, tick } = runOf(world)
  const { answer } = resource(world, InputState, asked)
  const { queue, offered, drawnAt } = resource(world, Questions)
  if (queue.length === 0) return
  if (!playersLeft(world).includes(asked)) present(world)
  // A question of this very tick has not been seen yet.
  else if (answer > 0 && drawnAt !== tick) accept(world, offered[answer - 1])
}

export const askerTagger: Tagger = {
  gives: (_, name) => name === ASKER,
  entityHas: (world, entity) => entity === resource(world, Questions).asker,
  entitiesWith: (world) =>
    [resource(world, Questions).asker].filter((each) => isAlive(world, each)),
  runHas: () => false,
}
