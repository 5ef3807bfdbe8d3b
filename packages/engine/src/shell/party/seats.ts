// Who sits where, and with which device.
import { HALVES, type Half } from '../../input/controls.ts'
import type { App } from '../app.ts'

/** A player's place at this screen. */
export type Seat =
  /** Half of the keyboard, and perhaps the mouse as well. */
  | { readonly kind: 'keys'; readonly half: Half; hasMouse: boolean }
  /** A pad by its number. It has none while it waits for one. */
  | { readonly kind: 'pad'; pad: number | undefined; wasUnplugged?: boolean }
  | { readonly kind: 'mouse' | 'touch' | 'bot' }

/** By player. The screen for joining leaves gaps, which close when a run starts. */
export type Seats = (Seat | undefined)[]

export const keysSeat = (half: Half): Seat => ({ kind: 'keys', half, hasMouse: false })

/** The player with half of the keyboard, or -1. */
export function playerWithHalf(seats: Seats, half: Half): number {
  return seats.findIndex((seat) => seat?.kind === 'keys' && seat.half === half)
}

/** The player with a pad, or -1. */
export function playerWithPad(seats: Seats, pad: number | undefined): number {
  return seats.findIndex((seat) => seat?.kind === 'pad' && seat.pad === pad)
}

export const hasMouse = (seat: Seat | undefined): boolean =>
  seat?.kind === 'mouse' || (seat?.kind === 'keys' && seat.hasMouse)

/** The player with the mouse or the touch screen, or -1. Of two who touch, it is the first. */
export function playerWithPointer(seats: Seats): number {
  return seats.findIndex((seat) => hasMouse(seat) || seat?.kind === 'touch')
}

/** Whether the mouse does anything in a game. */
export function usesMouse({ controls, game }: App): boolean {
  const isClicked = game.actions.some(({ keys }) => keys.some((key) => key.startsWith('Mouse')))
  return Boolean(controls.pointer || controls.aim) || isClicked
}

/** Seats for a run that starts without joining: those already taken, then the keyboard's halves, then pads. */
export function fillSeats(app: App, count: number, pads: readonly number[]): Seat[] {
  const { seats } = app
  const taken = seats.filter((seat) => seat !== undefined)
  const free: Seat[] = [
    ...HALVES.filter((half) => playerWithHalf(seats, half) < 0).map(keysSeat),
    ...pads
      .filter((pad) => playerWithPad(seats, pad) < 0)
      .map((pad): Seat => ({ kind: 'pad', pad })),
  ]
  if (taken.length === 0) {
    if (app.device === 'touch') free.unshift({ kind: 'touch' })
    else Object.assign(free[0], { hasMouse: usesMouse(app) })
  }
  const all = [...taken, ...free]
  return Array.from({ length: count }, (_, i) => all[i] ?? { kind: 'pad', pad: undefined })
}
