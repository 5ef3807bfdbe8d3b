// What the players in a room say to one another. Each message comes from a stranger.
import { MAX_PLAYERS } from '../game/players.ts'
import {
  booleanSchema,
  entriesSchema,
  listSchema,
  nameSchema,
  objectSchema,
  textSchema,
} from '../schema/checks.ts'
import { numberSchema } from '../schema/column-fields.ts'
import { isRecord } from '../schema/faults.ts'
import { anySchema, refine, type Schemas } from '../schema/schema.ts'
import type { RunSetup } from '../systems/defaults.ts'
import { ADDRESS } from './addresses.ts'
import { REFUSALS, type Refusal } from './failures.ts'

/** It rises whenever a message's meaning changes. `hello` and `refusal` never change, so that any two versions can tell. */
export const PROTOCOL = 1

/** In characters. */
const LONGEST_MESSAGE = 4096

/** Someone in a room. */
export interface Member {
  readonly address: string
  readonly name: string
  readonly isReady: boolean
}

/** What the host has chosen to play. */
export interface Terms {
  readonly level: number
  readonly options: NonNullable<RunSetup['options']>
}

/** How a room stands. The host is its first member, and each member's place is their seat. */
export interface Roster {
  readonly members: readonly Member[]
  readonly terms: Terms
}

export type Message =
  | { readonly type: 'hello'; readonly rules: string; readonly name: string }
  | { readonly type: 'refusal'; readonly reason: Refusal }
  | ({ readonly type: 'roster' } & Roster)
  /** `round` is how many matches the sender has seen begin, so a late word counts for no rematch. */
  | { readonly type: 'ready'; readonly isReady: boolean; readonly round: number }
  | ({ readonly type: 'start'; readonly seed: number } & Roster)
  | { readonly type: 'ping' | 'pong'; readonly id: number }

const text = textSchema('a text')
const count = numberSchema({ min: 0, max: 2 ** 31 - 1 }, true)
const member = objectSchema({
  address: textSchema('an address', ADDRESS),
  name: text,
  isReady: booleanSchema,
})
const roster = {
  members: refine<Member[]>(listSchema(member), (members) =>
    members.length > MAX_PLAYERS ||
    new Set(members.map(({ address }) => address)).size < members.length
      ? 'expected a few different members'
      : undefined,
  ),
  // The game checks its own options when the match is made.
  terms: objectSchema({ level: count, options: entriesSchema(anySchema) }),
}

const FIELDS: Record<Message['type'], Schemas> = {
  hello: { rules: text, name: text },
  refusal: { reason: nameSchema('a reason', REFUSALS) },
  roster,
  ready: { isReady: booleanSchema, round: count },
  start: { ...roster, seed: count },
  ping: { id: count },
  pong: { id: count },
}

const SCHEMAS = new Map<unknown, ReturnType<typeof objectSchema>>(
  Object.entries(FIELDS).map(([type, fields]) => [type, objectSchema({ type: text, ...fields })]),
)

/** Undefined for anything but a sound message. */
export function parseMessage(received: string): Message | undefined {
  if (received.length > LONGEST_MESSAGE) return undefined
  try {
    const message: unknown = JSON.parse(received)
    const issues = isRecord(message) ? SCHEMAS.get(message.type)?.check(message) : undefined
    return issues?.length === 0 ? (message as Message) : undefined
  } catch {
    return undefined
  }
}
