import { playerCount, resource, status, statusTime, type World } from '@orrery/engine'
import { defineShell, type Ending, scoreItem } from '@orrery/engine/browser'
import { timeLeft } from '@orrery/engine/mechanics'
import { art } from './art.ts'
import { badges } from './badges.ts'
import { HURRY_AT, NEEDED_HOME, ROUND_SECONDS } from './field.ts'
import { game } from './game.ts'
import { isPair } from './systems/pincers.ts'
import { Belly, Tally } from './systems/tally.ts'

const areTwo = (world: World): boolean => playerCount(world) > 1

function banner(world: World): string | undefined {
  if (status(world).tick >= 200) return undefined
  return isPair(world)
    ? 'They come in pairs. Guard half of the path each!'
    : 'Chomp the monsters before they reach the path!'
}

function verdict(world: World): Ending {
  const { home } = resource(world, Tally)
  const { outcome, reason } = status(world)
  if (outcome === 'won')
    return { heading: 'Marshland is safe!', text: `${home} marshmallows are home for tea.` }
  return {
    heading: reason === 'quit' ? 'Nobody is on guard!' : 'A marshmallow was caught!',
    text: `${home} got home, with ${Math.ceil(timeLeft(world))} seconds to go.`,
  }
}

function ending(world: World): Ending {
  const { heading, text } = verdict(world)
  if (!areTwo(world)) return { heading, text }
  const [croc, toffee] = [0, 1].map((player) => resource(world, Belly, player).chomps)
  return {
    heading,
    text: `${text} Croc chomped ${croc}, and Toffee ${toffee}.`,
    art: art(status(world).outcome === 'won' ? 'won-two' : 'lost-two'),
  }
}

export const shell = defineShell(game, {
  title: 'Croc saves Marshland',
  tagline: 'The marshmallows are walking home. Keep the monsters off them for one minute.',
  daily: true,
  theme: {
    font: 'Nunito, sans-serif',
    displayFont: '"Lilita One", sans-serif',
    background: '#2a4a36',
    panel: '#4a2630',
    text: '#fff6e6',
    accent: '#ffd04a',
    onAccent: '#3b2027',
    outline: '#26121a',
    radius: '0.9em',
  },
  art: { title: art('title'), won: art('won'), lost: art('lost') },
  players: [
    { name: 'Croc', color: '#a5e566', icon: art('icon') },
    { name: 'Toffee', color: '#ffa23e', icon: art('toffee-icon') },
  ],
  markers: { above: 44 },
  help: [
    {
      icon: art('hud-home'),
      text: 'Ten marshmallows must get home. If a monster touches one, you lose.',
    },
    {
      icon: art('icon'),
      text: 'Touch a monster to chomp it. It pays more far from the path, and in a quick run.',
    },
    {
      icon: art('badge-sweet-tooth'),
      text: 'White candies pay 250, but they lead you from the path.',
    },
    { icon: art('badge-snail'), text: 'A snail slows the monsters for five seconds.' },
    {
      icon: art('badge-close-call'),
      text: 'Lunge for a last-moment rescue. It takes a moment to come back.',
    },
    { icon: art('hud-time'), text: 'For the last twenty seconds the monsters run.' },
    {
      icon: art('toffee-icon'),
      text: 'With Toffee as the second player, over twice as many come. Guard half of the path each, for one score.',
    },
  ],
  hud: [
    {
      label: 'Seconds left',
      icon: art('hud-time'),
      text: (world) => Math.ceil(timeLeft(world)),
      urgent: (world) => timeLeft(world) <= ROUND_SECONDS - HURRY_AT,
    },
    {
      label: 'Home',
      icon: art('hud-home'),
      text(world) {
        const { home } = resource(world, Tally)
        return home > NEEDED_HOME ? home : `${home} / ${NEEDED_HOME}`
      },
      announce: true,
    },
    {
      label: 'Slow',
      icon: art('badge-snail'),
      meter: (world) => statusTime(world, 'slow') / 5 || undefined,
    },
    {
      label: 'Chomps',
      perPlayer: true,
      text: (world, player) => (areTwo(world) ? resource(world, Belly, player).chomps : undefined),
    },
    { ...scoreItem, icon: art('hud-score') },
  ],
  banner,
  endDelay: 2,
  ending,
  badges: badges.map((badge) => ({ ...badge, icon: art(`badge-${badge.id}`) })),
  credits: ['Fonts: Lilita One and Nunito, under the SIL Open Font License.'],
})
