import type { Game } from '../systems/defaults.ts'
import type { Controls, Device } from './controls.ts'
import type { InputHub } from './hub.ts'

/** What a menu can be told to do. */
export type MenuCommand = 'up' | 'down' | 'left' | 'right' | 'accept' | 'back' | 'pause'

/** What every device is plugged into. */
export interface DeviceSetting {
  readonly game: Game
  readonly controls: Controls
  readonly hub: InputHub
  /** The game's element. It hears keys only while the focus is in it. */
  readonly root: HTMLElement
  readonly signal: AbortSignal
  /** Whether input goes to the run. If not, it goes to the menus. */
  isPlaying(): boolean
  command(command: MenuCommand): void
  /** Notes that the player has just pressed something on this kind of device. */
  used(device: Device): void
}

/** The focused element in the same document or shadow root as a game. */
export function focusNear(root: HTMLElement): Element | null {
  return (root.getRootNode() as Document | ShadowRoot).activeElement
}
