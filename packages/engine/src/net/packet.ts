// What peers send one another. Each packet says all that its sender has to say, so the newest is enough.
import { digest } from '../math/hash.ts'
import { noInput } from '../replay/tick-input.ts'
import { AXIS_STEPS, PointerState, type TickInput } from '../systems/input/input.ts'
import { LONGEST_STRETCH, MAX_PACKET_BYTES } from './limits.ts'
import { fromVarints, toVarints } from './varints.ts'

/** One player's input for some frames in a row. */
export interface Stretch {
  readonly player: number
  readonly start: number
  readonly inputs: readonly TickInput[]
}

export enum Progress {
  Playing,
  Ended,
  Desynced,
}

const HEADER = [
  /** How many updates the sender has had, and the receiver's count as last heard, plus the time since. */
  'clock',
  'echo',
  /** The frame that the sender is at, and how far ahead of the receiver it seems to be, in eighths. */
  'frame',
  'lead',
  /** How much the sender has slowed down for the others' clocks. */
  'drift',
  /** A bit for each player whom the sender no longer listens to. */
  'gone',
  'progress',
  /** The sender's latest hash of a confirmed frame. */
  'hashedFrame',
  'hash',
] as const

export interface Packet extends Readonly<Record<(typeof HEADER)[number], number>> {
  /** How many frames of each player's input the sender has. */
  readonly acknowledged: readonly number[]
  readonly stretches: readonly Stretch[]
}

/** What a packet is for. Only the rules are sent: the rest go into its checksum. */
export interface Address {
  readonly match: number
  readonly rules: number
  readonly players: number
  readonly from: number
  readonly to: number
}

function checksum({ match, from, to }: Address, body: readonly number[]): number {
  return digest(Int32Array.from([match, from, to, ...body]))[1] | 0
}

/** Each input is a mask of the numbers that differ from the last input's, and then their changes. */
function writeInputs(inputs: readonly TickInput[], out: number[]): void {
  let last = noInput()
  for (const input of inputs) {
    const changes = input.map((value, i) => (value - last[i]) | 0)
    out.push(changes.reduce((mask, change, i) => mask | (Number(change !== 0) << i), 0))
    out.push(...changes.filter(Boolean))
    last = input
  }
}

export function encodePacket(address: Address, packet: Packet): Uint8Array {
  const body = [address.rules, ...HEADER.map((key) => packet[key]), ...packet.acknowledged]
  for (const { player, start, inputs } of packet.stretches) {
    body.push(player, start, inputs.length)
    writeInputs(inputs, body)
  }
  return toVarints([...body, checksum(address, body)])
}

const isIn = (value: number, min: number, max: number): boolean => value >= min && value <= max

function isPossible(input: TickInput): boolean {
  const [, , axisX, axisY, pointer, , , aimX, aimY, answer, quit] = input
  const areAxes = [axisX, axisY, aimX, aimY].every((each) => Math.abs(each) <= AXIS_STEPS)
  return areAxes && isIn(pointer, 0, PointerState.Down) && answer >= 0 && isIn(quit, 0, 1)
}

function readStretch(next: () => number, players: number): Stretch | undefined {
  const [player, start, length] = [next(), next(), next()]
  if (!isIn(player, 0, players - 1) || start < 0 || !isIn(length, 1, LONGEST_STRETCH))
    return undefined
  let last = noInput()
  const inputs = Array.from({ length }, () => {
    const mask = next()
    if (mask !== 0) last = last.map((value, i) => (mask & (1 << i) ? (value + next()) | 0 : value))
    return last
  })
  return inputs.every(isPossible) ? { player, start, inputs } : undefined
}

function readPacket(body: readonly number[], players: number): Packet | undefined {
  let at = 0
  const next = (): number => body[at++]
  const header = Object.fromEntries(HEADER.map((key) => [key, next()]))
  const acknowledged = Array.from({ length: players }, next)
  const stretches: Stretch[] = []
  while (at < body.length) {
    const stretch = readStretch(next, players)
    if (!stretch || stretches.push(stretch) > players) return undefined
  }
  return at === body.length
    ? ({ ...header, acknowledged, stretches } as unknown as Packet)
    : undefined
}

/** Undefined for anything but a whole, well-formed packet of this match, between these two players. */
export function decodePacket(address: Address, bytes: unknown): Packet | 'other rules' | undefined {
  if (!ArrayBuffer.isView(bytes) || bytes.byteLength > MAX_PACKET_BYTES) return undefined
  const body = fromVarints(new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength))
  if (body.pop() !== checksum(address, body)) return undefined
  return body.shift() === address.rules ? readPacket(body, address.players) : 'other rules'
}
