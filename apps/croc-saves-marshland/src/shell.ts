import { resource, status, statusTime } from '@orrery/engine'
import { defineShell, scoreItem } from '@orrery/engine/browser'
import { timeLeft } from '@orrery/engine/mechanics'
import { art } from './art.ts'
import { badges } from './badges.ts'
import { HURRY_AT, NEEDED_HOME, ROUND_SECONDS } from './field.ts'
import { game } from './game.ts'
import { Tally } from './systems/tally.ts'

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
    { ...scoreItem, icon: art('hud-score') },
  ],
  banner: (world) =>
    status(world).tick < 200 ? 'Chomp the monsters before they reach the path!' : undefined,
  endDelay: 2,
  ending(world) {
    const { home } = resource(world, Tally)
    if (status(world).outcome === 'won')
      return { heading: 'Marshland is safe!', text: `${home} marshmallows are home for tea.` }
    return {
      heading: 'A marshmallow was caught!',
      text: `${home} got home, with ${Math.ceil(timeLeft(world))} seconds to go.`,
    }
  },
  badges: badges.map((badge) => ({ ...badge, icon: art(`badge-${badge.id}`) })),
  credits: ['Fonts: Lilita One and Nunito, under the SIL Open Font License.'],
})
