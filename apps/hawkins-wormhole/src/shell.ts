import {
  find,
  get,
  hasStatus,
  Lifetime,
  playerCount,
  resource,
  status,
  statusTime,
  type World,
} from '@orrery/engine'
import {
  type Controls,
  defineShell,
  formatNumber,
  type HudItem,
  scoreItem,
} from '@orrery/engine/browser'
import { art } from './art.ts'
import { game } from './game.ts'
import type { Names } from './names.ts'
import { hint } from './shell/hints.ts'
import {
  ABOUT_ATTRACTORS,
  ABOUT_CONTAINERS,
  explainPower,
  PLAYER_NAMES,
  POWER_NAMES,
} from './shell/words.ts'
import { Guard, isCrew, type Role, roleOf } from './systems/crew.ts'
import { Bonus, POWERS, type Power } from './systems/powers.ts'
import { Basket, Voyage, WORMHOLE_POINTS } from './systems/voyage.ts'

export const controls: Controls = {
  move: 'none',
  moveLabel: 'Cursor',
  buttons: [],
  pointer: 'lead the cord, or drag to draw',
}

const atomsOf = (world: World<Names>): number =>
  resource(world, Voyage).safeAtoms + resource(world, Basket).atoms

const secondsOf = (name: Names['status']) => (world: World<Names>) =>
  hasStatus(world, name) ? Math.ceil(statusTime(world, name)) : undefined

const timer = (power: Power): HudItem<Names> => ({
  label: POWER_NAMES[power],
  icon: art(`power-${power}`),
  corner: 'bottom-right',
  text: secondsOf(power),
})

/** It fills toward the next wormhole, and empties while one is open. */
function wormholeMeter(world: World<Names>): number {
  const hole = find(world, 'wormhole')
  if (hole !== undefined) return get(world, hole, Lifetime).seconds / 20
  return Math.max(0, 1 - (resource(world, Voyage).opensAt - status(world).score) / WORMHOLE_POINTS)
}

/** A reading that only one of two players has. */
function forRole(
  role: Role,
  label: string,
  read: (world: World) => string | number,
): HudItem<Names> {
  return {
    label,
    perPlayer: true,
    text: (world, player) =>
      isCrew(world) && roleOf(world, player) === role ? read(world) : undefined,
  }
}

const FATES: Readonly<Record<string, string>> = {
  fire: 'The fire reached the boiler.',
  edge: 'The edge of the universe is harder than it looks.',
  shard: 'A small rock did it.',
  asteroid: 'An asteroid had the right of way.',
  shot: 'The aliens were not friendly.',
  worm: 'The worm had the last bite.',
  radiation: 'The green glow was not healthy.',
  'charged enemy': 'Lightning struck.',
  quit: 'The crew went home.',
}

export const shell = defineShell(game, {
  title: 'Hawkins Wormhole',
  tagline:
    "The Royal Science Academy has sent Professor Hawkins out in a time capsule, to gather Newton's atoms that the Big Bang scattered.",
  daily: true,
  theme: {
    font: 'Nunito, sans-serif',
    displayFont: 'Limelight, serif',
    background: '#070818',
    panel: '#1b1242',
    text: '#fff6dc',
    accent: '#f2bd4e',
    onAccent: '#160d26',
    outline: '#5a3010',
    radius: '0.45em',
  },
  art: { title: art('title'), lost: art('lost') },
  players: [
    { name: PLAYER_NAMES[0], color: '#f2bd4e', icon: art('cursor') },
    { name: PLAYER_NAMES[1], color: '#4dffc8', icon: art('cursor-star') },
  ],
  choices: [
    {
      option: 'mode',
      label: 'Steer by',
      screen: 'title',
      values: [
        { value: 'cord', label: 'Cord' },
        { value: 'lines', label: 'Lines' },
      ],
    },
  ],
  help: [
    {
      icon: art('icon'),
      text: 'Cord: the orb follows your pointer. Lines: it never stops, and bounces off what you draw.',
    },
    {
      icon: art('cursor-star'),
      text: 'For two: the first player steers as chosen, and the second the other way. Lines then also turn rocks and stop shots, and more rocks come.',
    },
    {
      icon: art('hud-score'),
      text: 'Gather atoms, which look like apples. Stay alive: your trail is your health, and wrenches mend it.',
    },
    {
      icon: art('power-acceleration'),
      text: 'Charged, you smash rocks and worms. Edges, shots, radiation and lightning still hurt.',
    },
    {
      icon: art('hud-map'),
      text: 'Every 100,000 points a wormhole opens to a new map, and a worm comes out.',
    },
    { icon: art('help-attractor'), text: ABOUT_ATTRACTORS },
    { icon: art('help-container'), text: ABOUT_CONTAINERS },
    {
      text: 'Ram an alien for one of ten powers. All but Bonus last ten seconds.',
    },
    ...POWERS.map((power) => ({ icon: art(`power-${power}`), text: explainPower(power) })),
  ],
  hud: [
    { label: 'Atoms', icon: art('hud-score'), text: atomsOf },
    { label: 'Map', text: (world) => resource(world, Voyage).jumps + 1, announce: true },
    { label: 'Wormhole', icon: art('hud-map'), corner: 'top', meter: wormholeMeter },
    forRole('cord', 'Leads', () => 'Orb'),
    forRole('lines', 'Parries', (world) => resource(world, Guard).parries),
    scoreItem,
    {
      label: 'Bonus',
      icon: art('power-bonus'),
      corner: 'bottom-left',
      text: (world) =>
        hasStatus(world, 'bonus') ? formatNumber(resource(world, Bonus).points) : undefined,
    },
    { label: 'Charged', corner: 'bottom-right', text: secondsOf('charged') },
    ...POWERS.filter((power) => power !== 'bonus').map(timer),
  ],
  banner: (world, { device }) => hint(world, device),
  endDelay: 1.8,
  ending(world) {
    const { reason, level } = status(world)
    const maps = resource(world, Voyage).jumps + 1
    const parries =
      playerCount(world) > 1 ? ` Rocks and shots parried: ${resource(world, Guard).parries}.` : ''
    return {
      heading: 'The orb is lost',
      text: `${FATES[reason]} ${atomsOf(world)} atoms, and map ${maps}: ${game.levels[level]}.${parries}`,
    }
  },
  credits: ['Fonts: Limelight and Nunito, under the SIL Open Font License.'],
})
