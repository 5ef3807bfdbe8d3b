import { checkData, namesOf } from '../../ecs/data.ts'
import { defineResource, resource } from '../../ecs/resource.ts'
import { refuseUnlisted } from '../../ecs/unlisted.ts'
import type { World } from '../../ecs/world.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { endRun, runOf } from '../../game/run.ts'
import { defineTrigger } from '../../game/trigger.ts'
import { clamp, length, type Vector } from '../../math/vector.ts'
import { field } from '../../schema/field.ts'
import type { Values } from '../../schema/field-types.ts'
import { type Action, Actions } from './actions.ts'

/** What a player does in one tick. */
export interface Input {
  /** The actions that are down. One that was not down a tick ago also counts as pressed. */
  readonly held?: readonly string[]
  /** The actions pressed since the last tick, even if they are up again. */
  readonly pressed?: readonly string[]
  /** A stick, each axis from -1 to 1. */
  readonly axes?: Readonly<Partial<Vector>>
  /** The mouse, pen or finger, in arena coordinates. */
  readonly pointer?: Readonly<Vector & { down?: boolean }>
  /** The way that the player aims. Only its direction counts. */
  readonly aim?: Readonly<Partial<Vector>>
  /** The option that answers a question, counted from 0. A line to read has only that one. */
  readonly answer?: number
  /** Gives up the run, as a player who leaves an online match does. */
  readonly quit?: boolean
}

/** An input for each player, in order. A lone input is player 0's. */
export type EachInput = Input | readonly (Input | undefined)[]

/** The pointer as systems see it. It stays where it last was until input moves it. */
export interface Pointer extends Vector {
  /** Whether this tick's input had a pointer at all. */
  active: boolean
  down: boolean
  /** Whether it went down in this tick. */
  pressed: boolean
}

/** This tick's input, quantised. Actions are one bit each. */
export const InputState = defineResource(
  'input',
  {
    held: field.int(),
    pressed: field.int(),
    axisX: field.float(),
    axisY: field.float(),
    aimX: field.int(),
    aimY: field.int(),
    answer: field.int(),
    quit: field.int(),
    pointer: field.record({
      x: field.float(),
      y: field.float(),
      active: field.boolean(),
      down: field.boolean(),
      pressed: field.boolean(),
    }),
  },
  { scope: 'run', perPlayer: true },
)

export const AXIS_STEPS = 127
const POINTER_STEPS = 8

const STICK = field.record({ x: field.float(), y: field.float() })

const INPUT = field.record({
  held: field.list(field.name('action')),
  pressed: field.list(field.name('action')),
  axes: STICK,
  aim: STICK,
  answer: field.int(0, { min: 0 }),
  quit: field.boolean(),
  pointer: field.record({
    x: field.required(field.float()),
    y: field.required(field.float()),
    down: field.boolean(),
  }),
})

function bitOf(world: World, name: string): number {
  const index = namesOf(world, 'action').indexOf(name)
  return index < 0 ? refuseUnlisted(world, 'action', name) : 1 << index
}

function maskOf(world: World, names: readonly string[] | undefined): number {
  let mask = 0
  if (names) for (const name of names) mask |= bitOf(world, name)
  return mask
}

/** A player's input as whole numbers: action bits, the axes, the pointer, the aim, one more than the answer, and 1 to quit. */
export type PlayerInput = readonly [
  held: number,
  pressed: number,
  axisX: number,
  axisY: number,
  pointer: PointerState,
  pointerX: number,
  pointerY: number,
  aimX: number,
  aimY: number,
  answer: number,
  quit: number,
]

/** Every player's input for a tick, end to end. */
export type TickInput = readonly number[]

/** What may keep a step from running its tick. `awaiting.ts` fills it in. */
export const gate: { isHeldUp?: (world: World, input: TickInput) => boolean } = {}

/** Where some parts are in a player's input, and how many numbers that has. */
export const PRESSED = 1
export const ANSWER = 9
export const QUIT = 10
export const INPUT_SIZE = 11

export enum PointerState {
  Absent,
  Up,
  Down,
}

// Adding zero turns -0 into 0, so that equal input has an equal hash.
const inSteps = (value: number, steps: number): number => Math.round(value * steps) + 0

/** Checks input and rounds it to what a replay can hold. `heldBefore` has the last tick's action bits. */
export function quantiseOne(
  world: World,
  input: Input | undefined,
  heldBefore: number,
): PlayerInput {
  if (input !== undefined) checkData(world, 'The input', INPUT, input)
  const {
    held,
    pressed,
    axes,
    pointer,
    aim: { x = 0, y = 0 } = {},
    answer = -1,
    quit,
  } = input ?? {}
  const aimSteps = AXIS_STEPS / (length(x, y) || 1)
  const heldMask = maskOf(world, held)
  return [
    heldMask,
    // A press that comes with a new hold follows from it, and need not be kept.
    maskOf(world, pressed) & ~(heldMask & ~heldBefore),
    inSteps(clamp(axes?.x ?? 0, -1, 1), AXIS_STEPS),
    inSteps(clamp(axes?.y ?? 0, -1, 1), AXIS_STEPS),
    !pointer ? PointerState.Absent : pointer.down ? PointerState.Down : PointerState.Up,
    inSteps(pointer?.x ?? 0, POINTER_STEPS),
    inSteps(pointer?.y ?? 0, POINTER_STEPS),
    inSteps(x, aimSteps),
    inSteps(y, aimSteps),
    answer + 1,
    quit ? 1 : 0,
  ]
}

/** The same for every player. It does not change the world. */
export function quantise(world: World, inputs?: EachInput): TickInput {
  const given: readonly (Input | undefined)[] = Array.isArray(inputs) ? inputs : [inputs]
  const { verdicts } = runOf(world)
  if (given.length > verdicts.length)
    throw new Error(
      `Expected an input for each player, at most ${verdicts.length}, got ${given.length}.`,
    )
  const all: TickInput[] = verdicts.map((_, each) =>
    quantiseOne(world, given[each], resource(world, InputState, each).held),
  )
  // Unlike `flat`, this copies nothing for one player.
  return all.reduce((joined, each) => joined.concat(each))
}

function storeOne(state: Values<typeof InputState.fields>, input: TickInput): void {
  const [held, pressed, axisX, axisY, pointerState, x, y, aimX, aimY, answer, quit] = input
  const { pointer } = state
  state.pressed = pressed | (held & ~state.held)
  state.held = held
  state.aimX = aimX
  state.aimY = aimY
  state.answer = answer
  state.quit = quit
  state.axisX = axisX / AXIS_STEPS
  state.axisY = axisY / AXIS_STEPS
  pointer.pressed = pointerState === PointerState.Down && !pointer.down
  pointer.down = pointerState === PointerState.Down
  pointer.active = pointerState !== PointerState.Absent
  if (!pointer.active) return
  pointer.x = x / POINTER_STEPS
  pointer.y = y / POINTER_STEPS
}

export function storeInput(world: World, input: TickInput): void {
  for (let each = 0; each < runOf(world).verdicts.length; each++)
    storeOne(resource(world, InputState, each), each ? input.slice(each * INPUT_SIZE) : input)
}

/** Gives a world a tick's input without running the tick, for a test of a lone system. */
export function setInput(world: World, input?: EachInput): void {
  storeInput(world, quantise(world, input))
}

/** Whether an action is down in this tick. A tap between two ticks counts for one. */
export function isHeld(world: World, action: Pick<Action, 'name'>, player?: number): boolean {
  const { held, pressed } = resource(world, InputState, player)
  return ((held | pressed) & bitOf(world, action.name)) !== 0
}

/** Whether an action went down in this tick. */
export function wasPressed(world: World, action: Pick<Action, 'name'>, player?: number): boolean {
  return (resource(world, InputState, player).pressed & bitOf(world, action.name)) !== 0
}

/** The stick and the four directions together, each axis from -1 to 1. */
export function axes(world: World, player?: number): Vector {
  const { axisX, axisY, held, pressed } = resource(world, InputState, player)
  // The directions are every game's first four actions: left, right, up and down.
  const push = (direction: number): number => ((held | pressed) >> direction) & 1
  return {
    x: clamp(axisX + push(1) - push(0), -1, 1),
    y: clamp(axisY + push(3) - push(2), -1, 1),
  }
}

/** The same, but never longer than 1, so that a diagonal is no faster. */
export function direction(world: World, player?: number): Vector {
  const { x, y } = axes(world, player)
  const excess = Math.max(1, length(x, y))
  return { x: x / excess, y: y / excess }
}

/** The way that a player aims, with a length of 1. Undefined while they do not. */
export function aim(world: World, player?: number): Vector | undefined {
  const { aimX, aimY } = resource(world, InputState, player)
  const size = length(aimX, aimY)
  return size > 0 ? { x: aimX / size, y: aimY / size } : undefined
}

/** The pointer in this tick. */
export function pointer(world: World, player?: number): Readonly<Pointer> {
  return resource(world, InputState, player).pointer
}

function letGo(world: World): void {
  const { players } = runOf(world)
  for (let i = 0; i < players.length; i++)
    if (resource(world, InputState, players[i]).quit) endRun(world, 'lost', 'quit', players[i])
}

const Press = defineTrigger('press', field.name('action'), {
  per: InputState,
  times: (world, name, player) => Number(wasPressed(world, { name }, player)),
})

export const inputMechanic = defineMechanic({
  name: 'input',
  triggers: [Press],
  sections: [Actions],
  state: [InputState],
  systems: { input: [letGo] },
})
