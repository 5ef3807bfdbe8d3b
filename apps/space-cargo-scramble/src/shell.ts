import { find, hasStatus, levelTime, resource, status, the, type World } from '@orrery/engine'
import { type Controls, defineShell } from '@orrery/engine/browser'
import { dashCharge, timeLeft } from '@orrery/engine/mechanics'
import { art } from './art.ts'
import { game } from './game.ts'
import type { Names } from './names.ts'
import { CRATES, Hold, shieldLeft, starsFor } from './systems/cargo.ts'

export const controls: Controls = {
  turnedLabels: { dashLeft: 'Dash up', dashRight: 'Dash down' },
}

const LOSSES: Readonly<Record<string, string>> = {
  shield: 'The pirates wore your shield through.',
  asteroid: 'You flew into an asteroid. No shield stops those.',
  time: 'Time ran out before you had all three crates.',
}

/** What the first levels each bring in. */
const HINTS = [
  'Get all three crates, and stay alive until the pod comes.',
  'Walls block red pirates. Dash when you are cornered.',
  'One touch of an asteroid ends it.',
  'Cyan pirates keep gaining speed. A dash shakes them off.',
  'Portals cross the screen. Pirates can use them too.',
  'Green pirates fly through walls.',
]

function banner(world: World<Names>): string | undefined {
  const { level } = status(world)
  if (levelTime(world) < 3.5)
    return `${level + 1}. ${game.levels[level]}${HINTS[level] ? `: ${HINTS[level]}` : ''}`
  const waiting = level === 0 && hasStatus(world, 'laden') && find(world, 'pod') === undefined
  return waiting ? 'Keep away from the pirate until the pod comes.' : undefined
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
  ],
  hud: [
    {
      label: 'Shield',
      icon: art('hud-shield'),
      meter: shieldLeft,
      urgent: (world) => starsFor(world) === 1,
      announce: true,
    },
    {
      label: 'Dash',
      icon: art('hud-dash'),
      meter: (world) => dashCharge(world, the(world, 'ship')),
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
    if (outcome === 'lost') return { heading: 'Cargo lost', text: LOSSES[reason] }
    const heading = level === game.levels.length - 1 ? 'All cargo home!' : 'Cargo delivered!'
    return {
      heading,
      text: `${game.levels[level]}, with ${Math.round(shieldLeft(world) * 100)}% of your shield left.`,
      stars: starsFor(world),
    }
  },
  credits: ['Fonts: Press Start 2P and DotGothic16, under the SIL Open Font License.'],
})
