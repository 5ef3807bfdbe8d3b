// A guest calls the host, and then each guest who came earlier. It takes calls only from those on the roster.
import { ADDRESS, createGuestAddress } from './addresses.ts'
import { type Failure, failureOf } from './failures.ts'
import type { Link } from './link.ts'
import { createMesh } from './mesh.ts'
import type { Message, Roster } from './messages.ts'
import { tidyName } from './names.ts'
import { type Room, type RoomSetup, rulesOf } from './room.ts'
import type { Connection, Dial } from './transport.ts'

/** How long a host may take to answer a greeting. */
const ANSWER_MILLISECONDS = 10_000

/** A host could otherwise have a guest dial without end. */
const MOST_DIALS = 16

export function joinRoom(setup: RoomSetup, code: string): Room {
  const { signal } = setup
  const address = createGuestAddress(code)
  const mesh = createMesh(setup, { onMessage, onLoss })
  const dialled = new Set<string>()
  let dial: Dial
  let roster: Roster = { members: [], terms: { level: 0, options: {} } }
  let round = 0
  let hasFailed = false
  /** Whether the player is ready, what the host was last told, and whether it was ever told yes this round. */
  let readiness = { isWanted: false, isTold: false, hasAgreed: false }

  const seatOf = (wanted: string): number =>
    roster.members.findIndex((member) => member.address === wanted)

  function fail(failure: Failure): void {
    if (hasFailed || signal.aborted) return
    hasFailed = true
    setup.onFailure(failure)
  }

  function tellReadiness(): void {
    const isReady =
      readiness.isWanted &&
      roster.members.every((each) => each.address === address || mesh.links.has(each.address))
    if (isReady !== readiness.isTold) mesh.links.get(code)?.send({ type: 'ready', isReady, round })
    readiness = { ...readiness, isTold: isReady, hasAgreed: readiness.hasAgreed || isReady }
    setup.onChange()
  }

  /** Brings the links in line with the roster. A call may come before the roster that names its caller. */
  function reconcile(): void {
    for (const link of mesh.strangers) if (round === 0 && seatOf(link.address) > 0) mesh.admit(link)
    for (const link of mesh.links.values())
      if (link.address !== code && seatOf(link.address) < 0) link.close()
    for (const earlier of roster.members.slice(1, Math.max(0, seatOf(address))))
      if (!dialled.has(earlier.address) && dialled.size < MOST_DIALS) callGuest(earlier.address)
    tellReadiness()
  }

  function onCall(connection: Connection): void {
    if (round > 0) connection.close()
    else if (mesh.take(connection)) reconcile()
  }

  function callGuest(earlier: string): void {
    dialled.add(earlier)
    dial(earlier).then(onCall, () => seatOf(earlier) > 0 && fail('no-route'))
  }

  function setRoster({ members, terms }: Roster): void {
    roster = { terms, members: members.map((each) => ({ ...each, name: tidyName(each.name) })) }
  }

  const hasBoth = ({ members }: Roster): boolean =>
    members[0]?.address === code && members.some((each) => each.address === address)

  function onMessage(link: Link, message: Message): void {
    if (link !== mesh.links.get(code) || hasFailed) return
    if (message.type === 'refusal' && roster.members.length === 0) fail(message.reason)
    else if (message.type === 'roster' && hasBoth(message)) {
      setRoster(message)
      reconcile()
    } else if (message.type === 'start' && hasBoth(message) && readiness.hasAgreed) {
      round++
      readiness = { isWanted: false, isTold: false, hasAgreed: false }
      setRoster(message)
      setup.onStart({ ...roster, seed: message.seed })
    }
  }

  function onLoss(link: Link): void {
    if (link.address === code) fail('host-left')
    else tellReadiness()
  }

  function greet(connection: Connection): void {
    const link = mesh.take(connection)
    if (!link) return
    mesh.admit(link)
    link.send({ type: 'hello', rules: rulesOf(setup.game), name: tidyName(setup.name) })
    setTimeout(() => roster.members.length === 0 && fail('timeout'), ANSWER_MILLISECONDS)
  }

  function callHost(opened: Dial): void {
    dial = opened
    if (!signal.aborted) dial(code).then(greet, (error) => fail(failureOf(error, 'no-route')))
  }

  if (!ADDRESS.test(code)) queueMicrotask(() => fail('absent'))
  else
    setup.transport
      .listen(address, onCall, signal)
      .then(callHost, (error) => fail(failureOf(error, 'no-server')))

  return {
    code,
    address,
    links: mesh.links,
    get members() {
      return roster.members
    },
    get terms() {
      return roster.terms
    },
    get hasBegun() {
      return round > 0
    },
    get isReady() {
      return readiness.isWanted
    },
    setReady(isWanted) {
      readiness = { ...readiness, isWanted }
      tellReadiness()
    },
  }
}
