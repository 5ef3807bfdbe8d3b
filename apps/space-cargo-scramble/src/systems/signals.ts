// Events that only the look and the sound need.
import {
  DT,
  defineEvent,
  defineMechanic,
  emit,
  get,
  hasStatus,
  type Subject,
  subject,
  the,
  type World,
} from '@orrery/engine'
import { ContactTimer, Dash, dashCharge } from '@orrery/engine/mechanics'
import { SHIELD_STAGES, shieldLeft } from './cargo.ts'

/** Comes several times a second while pirates wear the shield down. `cracked` marks a new crack. */
export const Scraped = defineEvent('scrape')<Subject & { cracked: boolean }>()

export const DashReady = defineEvent('dashReady')()

const SCRAPE_TICKS = 8

function signal(world: World): void {
  const ship = the(world, 'ship')
  const { ticks, seconds } = get(world, ship, ContactTimer)
  const left = shieldLeft(world)
  const cracked = SHIELD_STAGES.some((stage) => left < stage && left + DT / seconds >= stage)
  if (hasStatus(world, 'dragged', ship) && (cracked || ticks % SCRAPE_TICKS === 1))
    emit(world, Scraped, { ...subject(world, ship), cracked })
  const ticksToCharge = Math.round(
    ((1 - dashCharge(world, ship)) * get(world, ship, Dash).cooldown) / DT,
  )
  if (ticksToCharge === 1) emit(world, DashReady, {})
}

export const signalling = defineMechanic({
  events: [Scraped, DashReady],
  systems: { cleanup: [signal] },
})
