// What the page and the sandbox say to each other. It is plain data, since the sandbox is not trusted.
import type { RunReport, Summary } from '@orrery/engine/testing'
import type { Assets } from '../project.ts'

/** A file as CommonJS. */
export interface Module {
  readonly code: string
  readonly imports: readonly string[]
}

export interface Program {
  /** It counts up with each edit, and tells this program's errors from an older one's. */
  readonly edition: number
  readonly modules: Readonly<Record<string, Module>>
  readonly assets: Assets
}

/** An error, with the faults that it lists if it is a `DataError`. */
export interface Thrown {
  readonly message: string
  readonly stack: string
  readonly faults: readonly { readonly path: string; readonly message: string }[]
}

export type GameOrder = { kind: 'run'; program: Program } | { kind: 'inspect' }

export type GameNews =
  /** A game that `play` shows can be replaced where it stands. Any other program needs a new frame. */
  { kind: 'ran'; isReplaceable: boolean } | { kind: 'threw'; thrown: Thrown }

export interface PlaytestOrder {
  readonly program: Program
  readonly seeds: number
  readonly seconds: number
}

export type PlaytestNews =
  | { kind: 'played'; run: RunReport; summary: Summary }
  | { kind: 'failed'; message: string }
  | { kind: 'finished' }
  | { kind: 'threw'; thrown: Thrown }

/** The name that a module goes by in a stack trace. */
export const addressOf = (edition: number, file: string): string => `draft://${edition}/${file}`

/** The calls of a stack trace that are in a program's modules, innermost first. Columns count from 0. */
export function framesOf(
  stack: string,
): { edition: number; file: string; line: number; column: number }[] {
  return [...stack.matchAll(/draft:\/\/(\d+)\/([\w-]+\.ts):([1-9]\d*):([1-9]\d*)/g)].map(
    ([, edition, file, line, column]) => ({
      edition: Number(edition),
      file,
      line: Number(line),
      column: Number(column) - 1,
    }),
  )
}
