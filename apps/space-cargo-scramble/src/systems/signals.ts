// Events that only the look and the sound need.
import {
  borrowColumns,
  DT,
  defineEvent,
  defineMechanic,
  type Entity,
  emit,
  findAll,
  get,
  hasStatus,
  Lifetime,
  type Subject,
  slotOf,
  subject,
  TICKS_PER_SECOND,
  toTicks,
  type World,
} from '@orrery/engine'
import { ContactTimer, contactLeft, Dash, dashCharge } from '@orrery/engine/mechanics'
import { SHIELD_STAGES } from './cargo.ts'

/** Comes several times a second while pirates wear the shield down. `cracked` marks a new crack. */
export const Scraped = defineEvent('scrape')<Subject & { cracked: boolean }>()

export const DashReady = defineEvent('dashReady')<Subject>()

/** Comes from a lifeboat once a second, with the seconds of air that it has left. */
export const Beeped = defineEvent('beep')<Subject & { seconds: number }>()

const SCRAPE_TICKS = 8

function signalScrape(world: World, ship: Entity): void {
  if (!hasStatus(world, 'dragged', ship)) return
  const { ticks, seconds } = get(world, ship, ContactTimer)
  const left = contactLeft(world, ship)
  const cracked = SHIELD_STAGES.some((stage) => left < stage && left + DT / seconds >= stage)
  if (cracked || ticks % SCRAPE_TICKS === 1)
    emit(world, Scraped, { ...subject(world, ship), cracked })
}

function signalCharge(world: World, ship: Entity): void {
  const cooldown = borrowColumns(world, Dash).cooldown[slotOf(world, ship)]
  const ticksToCharge = Math.round(((1 - dashCharge(world, ship)) * cooldown) / DT)
  if (ticksToCharge === 1) emit(world, DashReady, subject(world, ship))
}

function signalAir(world: World, lifeboat: Entity): void {
  const seconds = toTicks(get(world, lifeboat, Lifetime).seconds) / TICKS_PER_SECOND
  if (Number.isInteger(seconds) && !hasStatus(world, 'tumbling', lifeboat))
    emit(world, Beeped, { ...subject(world, lifeboat), seconds })
}

function signal(world: World): void {
  for (const lifeboat of findAll(world, 'lifeboat')) signalAir(world, lifeboat)
  for (const ship of findAll(world, 'ship')) {
    signalScrape(world, ship)
    signalCharge(world, ship)
  }
}

export const signalling = defineMechanic({
  events: [Scraped, DashReady, Beeped],
  systems: { cleanup: [signal] },
})
