// A level's three rounds: showing a pattern, and judging the answer.
import {
  addScore,
  applyStatus,
  defineComponent,
  defineEffect,
  defineEvent,
  defineMechanic,
  defineOptions,
  defineResource,
  type Entity,
  emit,
  field,
  findAll,
  get,
  pointer,
  random,
  resource,
  type Subject,
  subject,
  TICKS_PER_SECOND,
  the,
  toTicks,
  type World,
} from '@orrery/engine'
import { FACE_NAMES, faceAt } from '../box.ts'
import { drawPattern, rhythmOf } from './pattern.ts'

export const ROUNDS = 3

export const Options = defineOptions({ cheat: field.boolean() })

/** `index` counts round the shape, and picks the button's colour and note. */
export const Button = defineComponent('button', {
  index: field.int(0, { min: 0, max: 5 }),
  count: field.int(2, { min: 2, max: 6 }),
})

const PHASES = [
  'arriving',
  'waiting',
  'showing',
  'answering',
  'matched',
  'fallen',
  'breaking',
] as const
type Phase = (typeof PHASES)[number]

export const Round = defineResource('round', {
  face: field.enum(FACE_NAMES),
  buttons: field.int(2, { min: 2, max: 6 }),
  stepSeconds: field.float(1, { above: 0 }),
  stepPoints: field.float(),
  phase: field.enum(PHASES),
  /** Ticks since the phase began. */
  ticks: field.int(),
  /** The rounds won so far. */
  won: field.int(),
  pattern: field.list(field.int()),
  /** How many steps have been answered, and the most that have ever been, which are paid for. */
  answered: field.int(),
  paidSteps: field.int(),
  earned: field.float(),
  missed: field.boolean(),
  halved: field.boolean(),
})

/** How long the phases that only take time last. */
export const PHASE_SECONDS = { arriving: 3, matched: 1.3, fallen: 2.4, breaking: 3 }
const FACING_SECONDS = 0.7
/** The share of a step for which its button is lit. The dark between tells a repeat from one long step. */
const LIT_SHARE = 0.6

export const Sang = defineEvent('sing')<Subject & { index: number }>()
export const Matched = defineEvent('match')<Subject>()
export const Missed = defineEvent('miss')<Subject>()
export const PhaseBegan = defineEvent('phase')<{ phase: Phase }>()
export const BoxTicked = defineEvent('boxTick')<{ isTock: boolean }>()
const SealOpened = defineEvent('sealOpen')()

function begin(world: World, phase: Phase): void {
  Object.assign(resource(world, Round), { phase, ticks: 0, answered: 0 })
  emit(world, PhaseBegan, { phase })
}

function liveButton(world: World, index: number): Entity | undefined {
  return findAll(world, 'liveButton').find((each) => get(world, each, Button).index === index)
}

function sing(world: World, index: number, seconds: number): void {
  const button = liveButton(world, index)
  if (button === undefined) return
  applyStatus(world, 'lit', button, seconds)
  emit(world, Sang, { ...subject(world, button), index })
}

export function isFacing(world: World): boolean {
  return pointer(world).active && faceAt(pointer(world)) === resource(world, Round).face
}

/** The button that the cheat layer marks, if it is on. */
export function markedButton(world: World): Entity | undefined {
  const { phase, pattern, answered } = resource(world, Round)
  return resource(world, Options).cheat && phase === 'answering'
    ? liveButton(world, pattern[answered])
    : undefined
}

function newPattern(world: World): void {
  const round = resource(world, Round)
  const pattern = drawPattern(random(world), round.buttons, 2 * round.buttons - 1 + round.won)
  Object.assign(round, { pattern, paidSteps: 0, earned: 0, missed: false, halved: false })
  begin(world, 'waiting')
}

function show(world: World): void {
  const { pattern, ticks, stepSeconds } = resource(world, Round)
  const times = rhythmOf(pattern.length).map(
    (steps) => 1 + Math.round(steps * stepSeconds * TICKS_PER_SECOND),
  )
  if (times.includes(ticks)) sing(world, pattern[times.indexOf(ticks)], stepSeconds * LIT_SHARE)
  if (ticks >= times[times.length - 1] + toTicks(stepSeconds * LIT_SHARE)) begin(world, 'answering')
}

function advance(world: World): void {
  const round = resource(world, Round)
  const { phase } = round
  round.ticks = phase === 'waiting' && !isFacing(world) ? 0 : round.ticks + 1
  if (phase === 'arriving' && round.ticks === 1) emit(world, PhaseBegan, { phase })
  if (phase === 'showing') show(world)
  else if (phase === 'waiting' && round.ticks >= toTicks(FACING_SECONDS)) begin(world, 'showing')
  else if (
    phase === 'waiting' ||
    phase === 'answering' ||
    round.ticks < toTicks(PHASE_SECONDS[phase])
  )
    return
  else if (phase === 'fallen') begin(world, 'waiting')
  else if (phase === 'breaking') emit(world, SealOpened, {})
  else if (round.won === ROUNDS) begin(world, 'breaking')
  else newPattern(world)
}

function pay(world: World, points: number, at: Subject): void {
  const round = resource(world, Round)
  round.earned += addScore(world, round.halved ? points / 2 : points, { at })
}

function winRound(world: World): void {
  const round = resource(world, Round)
  const seal = subject(world, the(world, 'liveSeal'))
  if (!round.missed) pay(world, round.stepPoints * round.pattern.length, seal)
  round.won++
  emit(world, Matched, seal)
  begin(world, 'matched')
}

const Answer = defineEffect(
  'answer',
  {},
  {
    run(world, _, cause) {
      const round = resource(world, Round)
      if (round.phase !== 'answering') return
      const button = subject(world, cause.entities('liveButton')[0])
      const { index } = get(world, button.entity, Button)
      if (index !== round.pattern[round.answered]) {
        round.missed = true
        emit(world, Missed, button)
        return begin(world, 'fallen')
      }
      sing(world, index, 0.22)
      if (++round.answered > round.paidSteps) pay(world, round.stepPoints, button)
      round.paidSteps = Math.max(round.paidSteps, round.answered)
      if (round.answered === round.pattern.length) winRound(world)
    },
  },
)

/** Halves all of the round's points, those already won too. Asking twice costs no more. */
const ShowAgain = defineEffect(
  'showAgain',
  {},
  {
    run(world) {
      const round = resource(world, Round)
      if (round.phase !== 'answering') return
      if (!round.halved && round.earned > 0)
        addScore(world, -round.earned / 2, { at: subject(world, the(world, 'liveSeal')) })
      round.halved = true
      begin(world, 'waiting')
    },
  },
)

function tickTock(world: World): void {
  const { phase, ticks } = resource(world, Round)
  const seconds = ticks / TICKS_PER_SECOND
  if (phase === 'answering' && ticks > 0 && Number.isInteger(seconds))
    emit(world, BoxTicked, { isTock: seconds % 2 === 0 })
}

export const rounds = defineMechanic({
  components: [Button],
  resources: [Options, Round],
  events: [Sang, Matched, Missed, PhaseBegan, BoxTicked, SealOpened],
  effects: [Answer, ShowAgain],
  systems: { control: [advance, tickTock] },
})
