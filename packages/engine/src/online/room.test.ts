import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { defineGame } from '../index.ts'
import { createAddress } from './addresses.ts'
import { joinRoom } from './guest.ts'
import { hostRoom } from './host.ts'
import { rulesOf } from './room.ts'
import { parseSetting } from './setting.ts'
import { createSwitchboard } from './switchboard.fixture.ts'

const define = (more) =>
  defineGame({
    id: 'room',
    arena: { width: 100, height: 100 },
    players: { min: 1, max: 3 },
    prefabs: {},
    levels: [{}, {}],
    ...more,
  })
const game = define()
const TERMS = { level: 1, options: {} }
const pass = (seconds = 0.3) => vi.advanceTimersByTimeAsync(seconds * 1000)
let board = createSwitchboard()

beforeEach(() => {
  vi.useFakeTimers()
  board = createSwitchboard()
  board.delay = 20
})
afterEach(() => vi.useRealTimers())

/** A player who makes a room, or joins the one with a code. */
async function arrive(name, code, more = {}) {
  const life = new AbortController()
  const heard = { starts: [], packets: [], failures: [] }
  const setup = {
    game,
    name,
    transport: board,
    signal: life.signal,
    onChange() {},
    onStart: (start) => heard.starts.push(start),
    onPacket: (from, bytes) => heard.packets.push([from, ...bytes]),
    onFailure: (failure) => heard.failures.push(failure),
    ...more,
  }
  const room = code === undefined ? hostRoom(setup, TERMS) : joinRoom(setup, code)
  await pass()
  return Object.assign(room, heard, { leave: () => life.abort() })
}

async function gather(...names) {
  const all = []
  for (const name of names) all.push(await arrive(name, all[0]?.code))
  return all
}

async function getReady(all) {
  for (const each of all) each.setReady(true)
  await pass()
}

/** A caller that says whatever the test likes. */
async function callRaw(address, from = createAddress()) {
  const end = await board.connect(from, address)
  return Object.assign(end, {
    say: (message) => end.send(JSON.stringify(message)),
    onClose: () => Object.assign(end, { isOpen: false }),
  })
}

const hello = (name) => ({ type: 'hello', rules: rulesOf(game), name })
const namesIn = ({ members }) => members.map(({ name }) => name)

test("three meet, measure the delay to each other, and start on the host's terms once all are ready", async () => {
  const all = await gather('Ann', 'Bo', 'Cy')
  await pass(1.1)
  expect(all[0].code).toMatch(/^[0-9a-f]{32}$/)
  for (const each of all) {
    expect(namesIn(each)).toEqual(['Ann', 'Bo', 'Cy'])
    expect(each.address.slice(0, 2)).toBe(each.code.slice(0, 2))
    expect([...each.links.values()].map(({ roundTrip }) => roundTrip)).toEqual([0.04, 0.04])
  }
  await getReady(all.slice(0, 2))
  expect(all[0].starts).toEqual([])
  await getReady(all.slice(2))
  expect(all[0].starts).toMatchObject([{ terms: TERMS }])
  for (const each of all) expect(each.starts).toEqual(all[0].starts)
  all[2].links.get(all[1].address).sendPacket(Uint8Array.of(7))
  await pass()
  expect(all[1].packets).toEqual([[all[2].address, 7]])
})

test('a rematch needs everyone to be ready again, and has a new seed', async () => {
  const all = await gather('Ann', 'Bo')
  await getReady(all)
  all[1].links.get(all[0].code).send({ type: 'ready', isReady: true, round: 0 })
  await getReady(all.slice(0, 1))
  expect(all[0].starts).toHaveLength(1)
  await getReady(all.slice(1))
  expect(new Set(all[1].starts.map(({ seed }) => seed)).size).toBe(2)
})

test('a guest is told why they are not let in', async () => {
  const all = await gather('Ann', 'Bo', 'Cy')
  const why = async (code, more) => (await arrive('Di', code, more)).failures
  const { code } = all[0]
  expect(await why(code)).toEqual(['full'])
  all.pop().leave()
  expect(await why(code, { game: define({ version: 2 }) })).toEqual(['rules'])
  expect(await why(createAddress())).toEqual(['absent'])
  expect(await why(code.slice(1))).toEqual(['absent'])
  const transport = { listen: () => Promise.reject(new Error('Down.')) }
  expect(await why(code, { transport })).toEqual(['no-server'])
  await getReady(all)
  expect(await why(code)).toEqual(['begun'])
  expect(namesIn(all[0])).toEqual(['Ann', 'Bo'])
})

test('a guest with no route to another guest is told, and cannot be ready', async () => {
  const all = await gather('Ann', 'Bo')
  board.isCut = (_, to) => to === all[1].address
  const late = await arrive('Cy', all[0].code)
  await getReady([...all, late])
  expect(late.failures).toEqual(['no-route'])
  expect(all[0].starts).toEqual([])
})

test('a host that never answers is a timeout', async () => {
  const code = createAddress()
  await board.listen(code, () => {}, new AbortController().signal)
  const guest = await arrive('Bo', code)
  await pass(10)
  expect(guest.failures).toEqual(['timeout'])
})

test('when the host leaves the guests are told, and keep their link for the match', async () => {
  const [host, ...guests] = await gather('Ann', 'Bo', 'Cy')
  await getReady([host, ...guests])
  host.leave()
  await pass()
  expect(guests.map(({ failures, links }) => [failures, links.size])).toEqual([
    [['host-left'], 1],
    [['host-left'], 1],
  ])
})

test("nobody gets in by calling a guest, or by giving a member's address", async () => {
  const all = await gather('Ann', 'Bo', 'Cy')
  const [host, second, third] = all
  const callers = [
    await callRaw(second.address),
    await callRaw(second.address, third.address),
    await callRaw(second.address, host.code),
    await callRaw(host.code, third.address),
  ]
  for (const caller of callers) {
    caller.say(hello('Mal'))
    caller.sendPacket(Uint8Array.of(1))
  }
  const members = third.members.map((each) => ({ ...each, name: 'Mal' }))
  third.links.get(second.address).send({ type: 'roster', members, terms: TERMS })
  await pass(11)
  expect(callers.map(({ isOpen }) => isOpen)).toEqual([false, false, false, false])
  for (const each of all) expect([namesIn(each), each.packets]).toEqual([['Ann', 'Bo', 'Cy'], []])
})

test('a host cannot start a guest who has not said that they are ready', async () => {
  const [host, guest] = await gather('Ann', 'Bo')
  host.links
    .get(guest.address)
    .send({ type: 'start', seed: 1, members: host.members, terms: TERMS })
  await pass()
  expect(guest.starts).toEqual([])
})

test.each([
  ['is not JSON', ['{']],
  ['is of no known type', ['{"type":"constructor"}']],
  ['has a field of the wrong type', ['{"type":"ready","isReady":"yes","round":0}']],
  ['is too long', [JSON.stringify(hello('x'.repeat(5000)))]],
  ['is one of a flood', Array(300).fill('{"type":"ready","isReady":false,"round":0}')],
])('a guest whose message %s is put out, and the rest stay', async (_, texts) => {
  const all = await gather('Ann', 'Bo')
  const caller = await callRaw(all[0].code)
  caller.say(hello('Mal'))
  await pass()
  expect(namesIn(all[1])).toEqual(['Ann', 'Bo', 'Mal'])
  for (const text of texts) caller.send(text)
  await pass()
  expect([caller.isOpen, namesIn(all[1]), all[1].failures]).toEqual([false, ['Ann', 'Bo'], []])
})

test('a name is cut short and loses its control characters, and a silent guest loses the seat', async () => {
  const [host] = await gather('Ann')
  const caller = await callRaw(host.code)
  caller.say(hello(` \u202e<b>\n${'x'.repeat(100)}`))
  await pass()
  expect(namesIn(host)).toEqual(['Ann', '<b> xxxxxxxxxxxx'])
  await pass(62)
  expect(namesIn(host)).toEqual(['Ann'])
})

test('a faulty setting is refused, saying where', () => {
  expect(() => parseSetting('example.com')).toThrow(/expected an object/)
  expect(() => parseSetting('{"signalling":"example.com"}')).toThrow(/signalling/)
  expect(() => parseSetting('{"signalling":"/","iceServers":[{"urls":"x"}]}')).toThrow(/urls/)
})
