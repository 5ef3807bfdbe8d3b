import type { Game } from '../systems/defaults.ts'
import { type Action, DIRECTIONS } from '../systems/input/actions.ts'

/** How devices are offered to the player. Keys and buttons come from the game's actions. */
export interface Controls {
  /** The on-screen control for the directions: a stick (the default), two buttons, or none. */
  readonly move?: 'stick' | 'sides' | 'none'
  /** What the help screen calls the directions. */
  readonly moveLabel?: string
  /** Turns on aiming by the right stick, a second on-screen stick, and the mouse from this prefab or tag. */
  readonly aim?: string
  /** The actions that get an on-screen button. By default, all of the game's own. */
  readonly buttons?: readonly string[]
  /** What to call actions whose labels name a direction, while the field is turned. */
  readonly turnedLabels?: Readonly<Record<string, string>>
  /** Whether a swipe on or beside the field presses a direction, once. It is then no press of the pointer. */
  readonly swipes?: boolean
  /** Whether the mouse, a pen or a finger is the game's pointer, and what the help screen says of it. */
  readonly pointer?: string
  /** An action that any key, button or tap presses. */
  readonly any?: string
  /** For two on one keyboard: an action's keys on each half, in place of those that the engine picks. */
  readonly halves?: { readonly [Side in Half]?: Bindings }
}

/** The physical keys of each action. */
export type Bindings = Readonly<Record<string, readonly string[]>>

export const HALVES = ['left', 'right'] as const

/** The part of a keyboard that one of two players has. */
export type Half = (typeof HALVES)[number]

/** The kind of device that the player used last. */
export type Device = 'keyboard' | 'gamepad' | 'touch'

/** Whether an action is one of the four directions. */
export function isDirection(name: string): boolean {
  return DIRECTIONS.some((direction) => direction.name === name)
}

/** What to call an action, on a field that is turned or not. */
export function labelOf(action: Action, controls: Controls, turned: boolean): string {
  return (turned && controls.turnedLabels?.[action.name]) || action.label
}

/** The game's own actions that a player can see and rebind. */
export function ownActions(game: Game): Action[] {
  return game.actions.slice(DIRECTIONS.length).filter((action) => action.keys.length > 0)
}

/** The directions of the control for moving: left and right, and as a rule up and down. */
export function movingDirections(game: Game, controls: Controls): Action[] {
  return game.actions.slice(0, controls.move === 'sides' ? 2 : DIRECTIONS.length)
}

/** The directions that the game uses: those of its control, and any that has a button. */
export function usedDirections(game: Game, controls: Controls): Action[] {
  const moving = movingDirections(game, controls)
  return game.actions
    .slice(0, DIRECTIONS.length)
    .filter((action) => moving.includes(action) || controls.buttons?.includes(action.name))
}
