import type { Game } from '../systems/defaults.ts'
import type { Controls, Device } from './controls.ts'
import type { InputHub } from './hub.ts'

/** What a menu can be told to do. */
export type MenuCommand = 'up' | 'down' | 'left' | 'right' | 'accept' | 'back' | 'pause'

/** Where a key's input goes, and what it does there. */
export interface Route {
  readonly hub: InputHub
  readonly actions: readonly string[]
}

/** Shares the devices out among several players. Undefined leaves one as it is for a lone player. */
export interface Seating {
  routeOfKey(code: string): Route | undefined
  hubOfPad(index: number): InputHub | undefined
  /** Is offered each press of a pad first. True if nothing else is to hear of it. */
  takesButton(index: number, button: number, isStick: boolean): boolean
}

/** What every device is plugged into. */
export interface DeviceSetting {
  readonly game: Game
  readonly controls: Controls
  readonly hub: InputHub
  /** That hub, and those of the other seats. */
  readonly hubs: readonly InputHub[]
  seating(): Seating | undefined
  /** The game's element. It hears keys only while the focus is in it. */
  readonly root: HTMLElement
  readonly signal: AbortSignal
  /** Whether input goes to the run. If not, it goes to the menus. */
  isPlaying(): boolean
  command(command: MenuCommand): void
  /** Notes a press that would have been for these actions, had input gone to the run. */
  pressedOutOfPlay(actions: readonly string[]): void
  /** Notes that the player has just pressed something on this kind of device. */
  used(device: Device): void
}

/** The focused element in the same document or shadow root as a game. */
export function focusNear(root: HTMLElement): Element | null {
  return (root.getRootNode() as Document | ShadowRoot).activeElement
}
