// The host keeps the roster, admits guests and starts each match. In the match it is a peer like any other.
import { ADDRESS, createAddress } from './addresses.ts'
import { failureOf, type Refusal } from './failures.ts'
import type { Link } from './link.ts'
import { createMesh } from './mesh.ts'
import type { Member, Message, Terms } from './messages.ts'
import { tidyName } from './names.ts'
import { fewestPlayers, type Room, type RoomSetup, rulesOf } from './room.ts'

/** Changes are gathered for so long, so that no guest can make the host flood the others. */
const GATHERING_MILLISECONDS = 50

const createSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0] >>> 1

export function hostRoom(setup: RoomSetup, firstTerms: Terms): Room {
  const { game, signal } = setup
  const code = createAddress()
  const mesh = createMesh(setup, { onMessage, onLoss })
  let members: readonly Member[] = []
  let terms = firstTerms
  let round = 0
  let isGathering = false

  function tellAll(message: Message): void {
    for (const link of mesh.links.values()) link.send(message)
  }

  function publish(): void {
    isGathering = false
    if (signal.aborted) return
    if (members.length < fewestPlayers(game) || !members.every(({ isReady }) => isReady)) {
      tellAll({ type: 'roster', members, terms })
      return
    }
    round++
    members = members.map((member) => ({ ...member, isReady: false }))
    const start = { seed: createSeed(), members, terms }
    tellAll({ type: 'start', ...start })
    setup.onStart(start)
  }

  function change(changed: readonly Member[]): void {
    members = changed
    if (!isGathering) setTimeout(publish, GATHERING_MILLISECONDS)
    isGathering = true
    setup.onChange()
  }

  function setReady(address: string, isReady: boolean): void {
    change(members.map((each) => (each.address === address ? { ...each, isReady } : each)))
  }

  function refusalOf(rules: string): Refusal | undefined {
    if (rules !== rulesOf(game)) return 'rules'
    if (round > 0) return 'begun'
    return members.length >= game.players.max ? 'full' : undefined
  }

  function greet(link: Link, rules: string, name: string): void {
    const reason = refusalOf(rules)
    // Closing now could lose the refusal. The guest closes, or else their time as a stranger runs out.
    if (reason) link.send({ type: 'refusal', reason })
    else {
      mesh.admit(link)
      change([...members, { address: link.address, name: tidyName(name), isReady: false }])
    }
  }

  function onMessage(link: Link, message: Message): void {
    if (mesh.strangers.has(link)) {
      // Every guest would refuse a roster with an address of another form.
      if (!ADDRESS.test(link.address)) link.close()
      else if (message.type === 'hello') greet(link, message.rules, message.name)
    } else if (message.type === 'ready' && message.round === round)
      setReady(link.address, message.isReady)
  }

  function onLoss(link: Link): void {
    change(members.filter(({ address }) => address !== link.address))
  }

  setup.transport.listen(code, mesh.take, signal).then(
    () => signal.aborted || change([{ address: code, name: tidyName(setup.name), isReady: false }]),
    (error) => signal.aborted || setup.onFailure(failureOf(error, 'no-server')),
  )

  return {
    code,
    address: code,
    links: mesh.links,
    get members() {
      return members
    },
    get terms() {
      return terms
    },
    get hasBegun() {
      return round > 0
    },
    get isReady() {
      return members[0]?.isReady ?? false
    },
    setReady: (isReady) => setReady(code, isReady),
    setTerms(chosen) {
      terms = chosen
      change(members)
    },
  }
}
