// Each player's input, frame by frame, as far as it is known.
import { isSameInput, noInput } from '../replay/tick-input.ts'
import { ANSWER, PRESSED, QUIT, type TickInput } from '../systems/input/input.ts'
import { LONGEST_DELAY, WINDOW } from './limits.ts'
import type { Stretch } from './packet.ts'

/** It only grows, and ends with a quit if the player leaves. */
export type InputLog = TickInput[]

const IDLE = noInput()

export const QUITTING: TickInput = IDLE.map((_, i) => Number(i === QUIT))

export const hasQuit = (log: InputLog): boolean => log.at(-1)?.[QUIT] === 1

export function append(log: InputLog, input: TickInput): void {
  const last = log.at(-1)
  // Most frames repeat the last, and can share its array.
  if (!hasQuit(log)) log.push(last && isSameInput(last, input) ? last : input)
}

/** Adds the part of a stretch that is new. What is already known is never changed. */
export function extend(log: InputLog, { start, inputs }: Stretch): void {
  if (start > log.length) return
  for (const input of inputs.slice(log.length - start)) append(log, input)
}

/** How many frames of a player's input need no predicting. */
export const knownFrames = (log: InputLog): number => (hasQuit(log) ? Infinity : log.length)

/** The same input a frame later: what is held stays held, and what happens once does not happen again. */
export function carryOn(input: TickInput): TickInput {
  return input.map((value, i) => (i === PRESSED || i === ANSWER ? 0 : value))
}

/** A player's input in a frame, or else the prediction that they carry on as they were. */
export function inputIn(log: InputLog, frame: number): TickInput {
  return log[frame] ?? (hasQuit(log) ? IDLE : carryOn(log.at(-1) ?? IDLE))
}

/** Frees the input that is too long before a confirmed frame for any peer to lack it. Call it for each frame in turn. */
export function forgetBefore(log: InputLog, confirmed: number): void {
  const old = confirmed - 4 * (WINDOW + LONGEST_DELAY)
  if (old >= 0 && old < log.length - 1) log[old] = IDLE
}
