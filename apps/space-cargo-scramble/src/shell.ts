import {
  type Entity,
  find,
  get,
  hasStatus,
  Lifetime,
  levelTime,
  ownerOf,
  resource,
  runOf,
  status,
  type World,
} from '@orrery/engine'
import { type Controls, defineShell } from '@orrery/engine/browser'
import { contactLeft, dashCharge, timeLeft } from '@orrery/engine/mechanics'
import { art } from './art.ts'
import { CREW } from './crew.ts'
import { game } from './game.ts'
import type { Names } from './names.ts'
import { CRATES, Hold, shieldLeft, starsFor } from './systems/cargo.ts'
import { AIR, craftOf } from './systems/rescue.ts'

export const controls: Controls = {
  turnedLabels: { dashLeft: 'Dash up', dashRight: 'Dash down' },
}

const LOSSES: Readonly<Record<string, string>> = {
  shield: 'The pirates wore your shield through.',
  asteroid: 'You flew into an asteroid. No shield stops those.',
  time: 'Time ran out before you had all three crates.',
  crew: 'Both ships were wrecked, with nobody left to come for you.',
  air: 'The lifeboat ran out of air. Fly to it sooner.',
}

const HEADINGS: Readonly<Record<string, string>> = { crew: 'Both pilots lost', air: 'Left adrift' }

/** What the first levels each bring in. */
const HINTS = [
  'Get all three crates, and stay alive until the pod comes.',
  'Walls block red pirates. Dash when you are cornered.',
  'One touch of an asteroid ends it.',
  'Cyan pirates keep gaining speed. A dash shakes them off.',
  'Portals cross the screen. Pirates can use them too.',
  'Green pirates fly through walls.',
]

function mayday(world: World<Names>, lifeboat: Entity): string {
  const [lost, other] = ownerOf(world, lifeboat) === 0 ? CREW : [CREW[1], CREW[0]]
  return `${other.name}, fly to ${lost.name}'s lifeboat!${hasStatus(world, 'escaping') ? ' The pod takes both or none.' : ''}`
}

/** Makes a reading of a ship or a lifeboat into one of a player, who may have none just now. */
function readingOf(
  name: 'ship' | 'lifeboat',
  read: (world: World, craft: Entity) => number,
): (world: World, player: number) => number | undefined {
  return (world, player) => {
    const craft = craftOf(world, name, player)
    return craft === undefined ? undefined : read(world, craft)
  }
}

const shieldOf = readingOf('ship', contactLeft)

function shieldsInWords(world: World<Names>): string {
  const { players } = runOf(world)
  const percent = (player: number): string => `${Math.round((shieldOf(world, player) ?? 0) * 100)}%`
  if (players.length === 1) return `${percent(players[0])} of your shield left`
  return `${players.map((each) => `${percent(each)} of ${CREW[each].name}'s shield`).join(' and ')} left`
}

function banner(world: World<Names>): string | undefined {
  const lifeboat = find(world, 'lifeboat')
  if (lifeboat !== undefined) return mayday(world, lifeboat)
  const { level } = status(world)
  if (levelTime(world) < 3.5)
    return `${level + 1}. ${game.levels[level]}${HINTS[level] ? `: ${HINTS[level]}` : ''}`
  const waiting = level === 0 && hasStatus(world, 'laden') && find(world, 'pod') === undefined
  return waiting ? 'Keep away from pirates until the pod comes.' : undefined
}

export const shell = defineShell(game, {
  title: 'Space Cargo Scramble',
  tagline: 'Three lost crates, no guns, and pirates on your tail.',
  daily: true,
  theme: {
    font: 'DotGothic16, sans-serif',
    displayFont: '"Press Start 2P", monospace',
    background: '#0b0a1a',
    panel: '#191e42',
    text: '#f7fbff',
    accent: '#ffd452',
    onAccent: '#0b0a1a',
    outline: '#861c3c',
    radius: '0px',
  },
  art: { title: art('title'), won: art('won'), lost: art('lost') },
  levels: 'separate',
  players: [
    { ...CREW[0], icon: art('hud-ship') },
    { ...CREW[1], icon: art('hud-tug') },
  ],
  markers: { over: 'crewed', above: 30 },
  help: [
    {
      icon: art('hud-crate'),
      text: 'Gather all three crates before the time runs out. Brackets mark where one will come.',
    },
    { icon: art('hud-time'), text: 'At zero the escape pod arrives. Reach it to win.' },
    {
      icon: art('hud-shield'),
      text: 'Pirates wear your shield down, and drag on you. An asteroid ends it at once.',
    },
    {
      icon: art('hud-dash'),
      text: 'Dash toward either end of the field, once every five seconds.',
    },
    { icon: art('hud-star'), text: 'The more shield you keep, the more stars you earn.' },
    {
      icon: art('hud-rescue'),
      text: 'With two, fly to a lifeboat before its air runs out. You share your shield.',
    },
  ],
  hud: [
    {
      label: 'Shield',
      icon: art('hud-shield'),
      perPlayer: true,
      meter: shieldOf,
      urgent: (world, player) => starsFor(shieldOf(world, player) ?? 1) === 1,
      announce: true,
    },
    {
      label: 'Dash',
      icon: art('hud-dash'),
      perPlayer: true,
      meter: readingOf('ship', dashCharge),
    },
    {
      label: 'Air',
      icon: art('hud-rescue'),
      perPlayer: true,
      meter: readingOf('lifeboat', (world, boat) => get(world, boat, Lifetime).seconds / AIR),
      urgent: () => true,
      announce: true,
    },
    {
      label: 'Seconds left',
      icon: art('hud-time'),
      corner: 'top',
      text: (world) => (hasStatus(world, 'escaping') ? 'GO!' : Math.ceil(timeLeft(world))),
      urgent: (world) => timeLeft(world) <= 5 && !hasStatus(world, 'laden'),
    },
    {
      label: 'Crates',
      icon: art('hud-crate'),
      corner: 'top-right',
      pips: (world) => [resource(world, Hold).crates, CRATES],
      announce: true,
    },
  ],
  banner,
  ending(world) {
    const { outcome, reason, level } = status(world)
    const picture = runOf(world).players.length > 1 && {
      art: art(outcome === 'lost' ? 'lost-two' : 'won-two'),
    }
    if (outcome === 'lost')
      return { heading: HEADINGS[reason] ?? 'Cargo lost', text: LOSSES[reason], ...picture }
    const heading = level === game.levels.length - 1 ? 'All cargo home!' : 'Cargo delivered!'
    return {
      heading,
      text: `${game.levels[level]}, with ${shieldsInWords(world)}.`,
      stars: starsFor(shieldLeft(world)),
      ...picture,
    }
  },
  credits: ['Fonts: Press Start 2P and DotGothic16, under the SIL Open Font License.'],
})
