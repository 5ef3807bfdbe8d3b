import { resource, status, type World } from '@orrery/engine'
import { type Controls, defineShell, type Ending, formatNumber } from '@orrery/engine/browser'
import { art } from './art.ts'
import { game } from './game.ts'
import type { Names } from './names.ts'
import { RECORDS_TO_WIN } from './road.ts'
import { isWalking, Options } from './systems/groove.ts'
import { recordsOf } from './systems/playlist.ts'
import { Style } from './systems/style.ts'

export const controls: Controls = {
  move: 'sides',
  moveLabel: 'Change lane',
  swipes: true,
  any: 'go',
}

const PROMPTS = {
  keyboard: 'Press any key to strut',
  gamepad: 'Press any button to strut',
  touch: 'Tap to strut',
}

function ending(world: World<Names>): Ending {
  const records = recordsOf(world)
  const style = formatNumber(resource(world, Style).points)
  const text = `${records} ${records === 1 ? 'record' : 'records'} and ${style} style.`
  if (status(world).outcome === 'won')
    return {
      heading: 'Welcome to the kitty disco!',
      text: `${text} The endless Encore is open: pick it on the main menu.`,
    }
  const heading = resource(world, Options).encore ? 'The lights come up' : 'No disco tonight'
  return { heading, text }
}

export const shell = defineShell(game, {
  title: 'Cat Butt Disco',
  tagline: 'Six golden records stand between you and the dance floor. Turn the volume up!',
  playLabel: 'Start',
  daily: true,
  theme: {
    font: 'Nunito, sans-serif',
    displayFont: 'Righteous, sans-serif',
    background: '#0b0426',
    panel: '#220b4a',
    text: '#e8fcff',
    accent: '#ff6cc6',
    onAccent: '#1a0828',
    outline: '#0b7f96',
    radius: '1.2em',
  },
  art: {
    title: art('title'),
    won: { src: art('dance'), fps: 4.3 },
    lost: { src: art('sad'), fps: 2.4 },
  },
  help: [
    {
      icon: art('hud-record'),
      text: 'Collect six golden records. Each scores 1,000, adds a layer to the song, and speeds it up.',
    },
    {
      icon: art('hud-life'),
      text: 'Cucumbers, puddles, vacuums and dogs cost one of three lives, also from the side.',
    },
    {
      icon: art('hud-style'),
      text: 'Step on the beat, or dodge at the last moment, for style points.',
    },
    { icon: art('icon'), text: 'A win opens the Encore, which never ends.' },
  ],
  choices: [
    {
      option: 'encore',
      label: 'Set',
      screen: 'title',
      values: [
        { value: false, label: 'Six records' },
        {
          value: true,
          label: 'Encore',
          locked: ({ results }) =>
            results[0]?.won ? undefined : 'Collect six records to open the Encore.',
        },
      ],
    },
  ],
  hud: [
    {
      label: 'Lives',
      icon: art('hud-life'),
      pips: (world) => [status(world).lives, 3],
      announce: true,
    },
    {
      label: 'Records',
      icon: art('hud-record'),
      pips: (world) =>
        resource(world, Options).encore ? undefined : [recordsOf(world), RECORDS_TO_WIN],
      announce: true,
    },
    {
      label: 'Records',
      icon: art('hud-record'),
      text: (world) => (resource(world, Options).encore ? recordsOf(world) : undefined),
      announce: true,
    },
    {
      label: 'Style',
      icon: art('hud-style'),
      corner: 'top-right',
      text: (world) => formatNumber(resource(world, Style).points),
    },
  ],
  banner: (world, { device }) => (isWalking(world) ? undefined : PROMPTS[device]),
  ending,
  credits: ['Fonts: Righteous and Nunito, under the SIL Open Font License.'],
})
