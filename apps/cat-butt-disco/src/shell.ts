import { resource, status } from '@orrery/engine'
import { type Controls, formatNumber, type Shell } from '@orrery/engine/browser'
import { art } from './art.ts'
import { RECORDS_TO_WIN } from './road.ts'
import { isWalking, Options } from './systems/groove.ts'
import { Style, totalPoints } from './systems/style.ts'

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

export const shell: Shell = {
  title: 'Cat Butt Disco',
  tagline: 'Six golden records stand between you and the dance floor. Turn the volume up!',
  playLabel: 'Start',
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
      text: 'Collect six golden records. Each adds a layer to the song, and speeds it up.',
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
        resource(world, Options).encore ? undefined : [status(world).score, RECORDS_TO_WIN],
      announce: true,
    },
    {
      label: 'Records',
      icon: art('hud-record'),
      text: (world) => (resource(world, Options).encore ? status(world).score : undefined),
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
  ending(world) {
    const { outcome, score } = status(world)
    const lost = resource(world, Options).encore ? 'The lights come up' : 'No disco tonight'
    const text = `${score} ${score === 1 ? 'record' : 'records'} and ${formatNumber(resource(world, Style).points)} style.`
    return {
      heading: outcome === 'won' ? 'Welcome to the kitty disco!' : lost,
      text,
      score: totalPoints(world),
    }
  },
  credits: ['Fonts: Righteous and Nunito, under the SIL Open Font License.'],
}
