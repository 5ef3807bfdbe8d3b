import { DT } from '../ecs/time.ts'
import { between, createRandom } from '../math/random.ts'
import { createMatch } from '../net/match.ts'
import type { Match } from '../net/match-types.ts'
import type { MatchSetup } from '../net/setup.ts'
import { objectSchema } from '../schema/checks.ts'
import { numberSchema } from '../schema/column-fields.ts'
import { refuse } from '../schema/faults.ts'
import { allOptional, findFaults } from '../schema/schema.ts'
import type { Game } from '../systems/defaults.ts'

/** How bad the links are. Times are in seconds, and all are 0 by default. */
export interface Conditions {
  readonly roundTrip?: number
  /** Each packet is early or late by up to this much, so some overtake others. */
  readonly jitter?: number
  /** The shares of packets that are lost, and that arrive twice. */
  readonly loss?: number
  readonly repeats?: number
}

/** A network that exists only in a test. The same seed loses and delays the same packets. */
export interface Network {
  /** They may be changed at any time. */
  conditions: Conditions
  /** The players from whom and to whom nothing gets through. */
  readonly offline: Set<number>
  /** The bytes and the packets that have been sent so far. */
  readonly sent: { readonly bytes: number; readonly packets: number }
  /** Makes a peer of a match, and puts it on the network. */
  join(game: Game, setup: Omit<MatchSetup, 'send'>): Match
  /** Lets time pass, by default a tick's, and delivers what is due. */
  advance(seconds?: number): void
}

interface InFlight {
  readonly due: number
  readonly from: number
  readonly to: number
  readonly bytes: Uint8Array
}

function checkConditions(conditions: Conditions): void {
  const [time, share] = [numberSchema({ min: 0, max: 10 }), numberSchema({ min: 0, max: 1 })]
  const schema = objectSchema(
    allOptional({ roundTrip: time, jitter: time, loss: share, repeats: share }),
  )
  refuse("The network's conditions", findFaults(schema, conditions))
}

/** A simulated network for the peers of one match. */
export function createNetwork(seed: number, conditions: Conditions = {}): Network {
  checkConditions(conditions)
  const random = createRandom(seed, -2)
  const peers = new Map<number, Match>()
  const offline = new Set<number>()
  const sent = { bytes: 0, packets: 0 }
  let inFlight: InFlight[] = []
  let now = 0

  function send(from: number, to: number, bytes: Uint8Array): void {
    const { roundTrip = 0, jitter = 0, loss = 0, repeats = 0 } = network.conditions
    sent.bytes += bytes.length
    sent.packets++
    if (offline.has(from) || offline.has(to) || between(random, 0, 1) < loss) return
    for (let copies = between(random, 0, 1) < repeats ? 2 : 1; copies > 0; copies--)
      inFlight.push({
        due: now + roundTrip / 2 + between(random, -jitter, jitter),
        from,
        to,
        bytes,
      })
  }

  const network: Network = {
    conditions,
    offline,
    sent,
    join(game, setup) {
      const match = createMatch(game, {
        ...setup,
        send: (to, bytes) => send(setup.player, to, bytes),
      })
      peers.set(setup.player, match)
      return match
    },
    advance(seconds = DT) {
      now += seconds
      const due = inFlight.filter((each) => each.due <= now).sort((a, b) => a.due - b.due)
      inFlight = inFlight.filter((each) => each.due > now)
      for (const { from, to, bytes } of due) peers.get(to)?.receive(from, bytes)
    },
  }
  return network
}
